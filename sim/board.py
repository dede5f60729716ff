"""What both boards are to a script, a test or a window: buttons, time, and things to look at."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from sim import script
from sim.buttons import BUTTONS
from sim.chips.speaker import Sound
from sim.errors import SimulatorError
from sim.hardware import MODELS
from sim.script import GAP_MS, Mash, Press, Shot, Step, Usb

LONGEST_BOOT_MS = 10_000
SHOT_SCALE = 4

Self = TypeVar("Self", bound="Board")


class Board(ABC):
    """Boots a drive and returns at its first frame. Board time passes only inside its methods.

    A board's hooks are called as things happen: `on_frame` after each refresh that sent pixels,
    `on_print` with the console's text, and `on_save` with the nvm at each write. If `on_save`
    raises WriteFailed, the nvm stays as it was. With `usb`, a laptop is plugged in.
    """

    def __init__(self, board: str, usb: bool, on_frame: Callable[[Any], object] | None) -> None:
        if board not in MODELS:
            raise SimulatorError(f"there is no board {board!r}, only {', '.join(MODELS)}")
        self.model = MODELS[board]
        self.usb = usb
        self.on_frame = on_frame

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.power_off()

    # What a person can do

    def press(self, button: str) -> None:
        """Push a button and keep it down. No time passes."""
        self._set_button(_checked(button), True)

    def release(self, button: str) -> None:
        self._set_button(_checked(button), False)

    def tap(self, *buttons: str) -> None:
        """One after another, each 80 ms down and 170 ms up."""
        self.run([Press(_checked(button)) for button in buttons])

    def hold(self, button: str, ms: int) -> None:
        """Down for so long, then 170 ms up."""
        self.run([Press(_checked(button), ms)])

    def wait(self, ms: int) -> None:
        self._play(iter([ms]))

    def run(self, words: str | Sequence[Step], out: Path | str = ".") -> None:
        """Play a script. Its screenshots go in the folder `out`."""
        steps = script.parse(words) if isinstance(words, str) else words
        if script.needs_usb(steps) and not self.usb:
            raise SimulatorError("the usb: words need a laptop: switch the badge on with usb=True")
        self._play(self._perform(steps, Path(out)))

    def interrupt(self) -> None:
        """Type Ctrl-C on the laptop, as `usb:ctrl-c` does."""
        self.run([Usb("ctrl-c")])

    @abstractmethod
    def power_off(self) -> None:
        """Slide the switch: the program gets no warning. What it left can still be read."""

    # What a person can see

    def screenshot(self, scale: int = 1) -> Image.Image:
        """What the panel holds, whatever the backlight."""
        picture = self._picture()
        size = picture.width * scale, picture.height * scale
        return picture.resize(size, Image.Resampling.NEAREST)

    @property
    @abstractmethod
    def console(self) -> str:
        """All that the program has printed, with plain line ends."""

    @property
    @abstractmethod
    def failed(self) -> bool:
        """Whether a traceback was printed, even by a program that then carried on.

        The KeyboardInterrupt that answers a Ctrl-C is no failure.
        """

    @property
    @abstractmethod
    def running(self) -> bool:
        """False once the program has ended or the power has gone."""

    @property
    @abstractmethod
    def now(self) -> int:
        """Milliseconds since power-on."""

    @property
    @abstractmethod
    def nvm(self) -> bytes: ...

    @property
    @abstractmethod
    def nvm_writes(self) -> int: ...

    @property
    @abstractmethod
    def brightness(self) -> float: ...

    @property
    @abstractmethod
    def lights(self) -> list[tuple[int, int, int]]:
        """Red, green and blue for each NeoPixel that this board has."""

    @property
    @abstractmethod
    def pixels_sent(self) -> int: ...

    @property
    def sounds(self) -> list[Sound]:
        """What the program has played. A board that does not listen to its speaker has none."""
        return []

    @property
    def playing(self) -> bool:
        """Whether the last sound is still going."""
        return False

    @property
    def amplifier_on(self) -> bool:
        return False

    @property
    def lowest_free_heap(self) -> int | None:
        """In bytes, or None where it is not measured."""
        return None

    @abstractmethod
    def report(self) -> list[str]:
        """The lines that end a run: what was measured, and what was not."""

    # What each kind of board does in its own way

    @abstractmethod
    def _set_button(self, button: str, down: bool) -> None: ...

    @abstractmethod
    def _use_laptop(self, action: str) -> None:
        """One of script.USB_ACTIONS."""

    @abstractmethod
    def _picture(self) -> Image.Image: ...

    @abstractmethod
    def _play(self, waits: Iterator[int]) -> None:
        """Let each number of milliseconds pass in turn, even after the program has ended."""

    def _watch(self, watched: bool) -> None:  # noqa: B027
        """Told before each step whether it leads to a screenshot."""

    def _perform(self, steps: Sequence[Step], out: Path) -> Iterator[int]:
        """Do each step, and yield each time to wait."""
        watched = script.before_shots(steps)
        for place, step in enumerate(steps):
            self._watch(place in watched)
            if isinstance(step, (Press, Mash)):
                for button, ms in step.presses() if isinstance(step, Mash) else [step]:
                    self._set_button(button, True)
                    yield ms
                    self._set_button(button, False)
                    yield GAP_MS
            elif isinstance(step, Shot):
                self._save_shot(out / step.name)
            elif isinstance(step, Usb):
                self._use_laptop(step.action)
                yield script.USB_MS
            else:
                yield step.ms

    def _save_shot(self, file: Path) -> None:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            self.screenshot(SHOT_SCALE).save(file, "PNG")
        except OSError as error:
            raise SimulatorError(f"cannot write {file}: {error.strerror}") from None


def _checked(button: str) -> str:
    if button.upper() not in BUTTONS:
        raise SimulatorError(f"there is no button {button!r}, only {', '.join(BUTTONS)}")
    return button.upper()
