"""What both boards are to a script, a test or a window: buttons, time, and things to look at."""

import itertools
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from sim import script
from sim.buttons import BUTTONS
from sim.chips.files import Changes, WrittenFiles
from sim.chips.sensors import Sensors
from sim.chips.speaker import Played
from sim.errors import NotPrinted, SimulatorError
from sim.hardware import MODELS
from sim.script import GAP_MS, Light, Mash, Power, Press, Shot, Step, Tilt, Type, Until, Usb

LONGEST_BOOT_MS = 10_000
SHOT_SCALE = 4
LOOK_MS = 10  # between looks at the console, while waiting for a text
CTRL_C = b"\x03"

Self = TypeVar("Self", bound="Board")


class Board(ABC):
    """Boots a drive and returns at its first frame, or after `boot_ms` without one.

    Board time passes only inside its methods.

    A board's hooks are called as things happen: `on_frame` after each refresh that sent pixels,
    `on_print` with the console's text, and `on_save` with the nvm at each write. If `on_save`
    raises WriteFailed, the nvm stays as it was. With `usb`, a laptop is plugged in.

    `files` is what the program wrote to its drive in an earlier run, and `on_files` is called with
    all of that after each change.
    """

    def __init__(
        self,
        *,
        board: str = "pybadge",
        seed: int = 0,
        files: Changes | None = None,
        usb: bool = False,
        boot_ms: int = LONGEST_BOOT_MS,
        battery_volts: float = 3.9,
        on_frame: Callable[[Any], object] | None = None,
        on_print: Callable[[str], object] | None = None,
        on_save: Callable[[bytes], None] | None = None,
        on_files: Callable[[Changes], None] | None = None,
    ) -> None:
        if board not in MODELS:
            raise SimulatorError(f"there is no board {board!r}, only {', '.join(MODELS)}")
        self.model = MODELS[board]
        self.usb, self.boot_ms, self._seed = usb, boot_ms, seed
        self.on_frame, self._on_print = on_frame, on_print
        self._on_save, self._on_files = on_save, on_files
        self.drew = False  # whether the program has shown a frame of its own
        self.not_modelled: set[str] = set()  # a board adds what the program touches and it lacks
        self.sensors = Sensors(self.model, self.not_modelled.add)
        self.sensors.battery_volts = battery_volts
        self.written = WrittenFiles(files or {}, self._files_written)
        self._console_read = 0  # as far as the last text that was waited for

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.power_off()

    # What a person can do

    def press(self, button: str) -> None:
        """Push a button and keep it down. No time passes."""
        self._set_buttons(_checked(button), True)

    def release(self, button: str) -> None:
        self._set_buttons(_checked(button), False)

    def tap(self, *buttons: str) -> None:
        """One after another, each 80 ms down and 170 ms up."""
        self.run([Press(_checked(button)) for button in buttons])

    def hold(self, button: str, ms: int) -> None:
        """Down for so long, then 170 ms up. "A+LEFT" is two buttons at once."""
        self.run([Press(_checked(button), _duration(ms))])

    def wait(self, ms: int) -> None:
        self._play(iter([_duration(ms)]))

    def wait_for(self, text: str, ms: int) -> None:
        """Wait until the console shows a text, after the last one that was waited for.

        It raises NotPrinted if so many milliseconds pass first.
        """
        if not isinstance(text, str):
            raise SimulatorError(f"the text to wait for must be a string, not {text!r}")
        ms = round(_duration(ms))

        def waits() -> Iterator[int]:
            for waited in range(0, ms, LOOK_MS):
                if self.console.find(text, self._console_read) >= 0:
                    return
                yield min(LOOK_MS, ms - waited)

        self._play(waits())
        place = self.console.find(text, self._console_read)
        if place < 0:
            raise NotPrinted(f"the program did not print {text!r} within {ms:,} ms")
        self._console_read = place + len(text)

    def tilt(self, right: float, down: float) -> None:
        """Lower the right edge and the bottom edge by so many degrees. No time passes.

        (0, 0) lies flat on its back, and (0, 90) stands upright.
        """
        if not (abs(right) <= script.MOST_DEGREES and abs(down) <= script.MOST_DEGREES):
            raise SimulatorError(f"a tilt is at most {script.MOST_DEGREES} degrees either way")
        self.sensors.tilt = right, down

    def shine(self, percent: float) -> None:
        """Set the light on the sensor, from 0 for darkness to 100. No time passes."""
        if not 0 <= percent <= 100:
            raise SimulatorError(f"the light is from 0 to 100 percent, not {percent}")
        self.sensors.light = percent

    def run(self, words: str | Sequence[Step], out: Path | str = ".") -> None:
        """Play a script. Its screenshots go in the folder `out`."""
        steps = script.parse(words) if isinstance(words, str) else words
        if not isinstance(steps, Sequence) or not all(isinstance(one, Step) for one in steps):
            raise SimulatorError(f'a script is one string of words, such as "A B", not {words!r}')
        if script.needs_usb(steps):
            self._need_laptop()
        watched = script.before_shots(steps)
        # Blinka plays a run of steps on the program's own thread, where these cannot be done.
        for apart, run in itertools.groupby(
            enumerate(steps), lambda placed: isinstance(placed[1], (Until, Power, Type))
        ):
            if not apart:
                self._play(self._perform(list(run), watched, Path(out)))
                continue
            for place, step in run:
                self._watch(place in watched)
                if isinstance(step, Until):
                    self.wait_for(*step)
                elif isinstance(step, Type):
                    self.type_line(step.line)
                elif isinstance(step, Power):
                    (self.power_on if step.on else self.power_off)()

    def type(self, data: bytes) -> None:
        """Send bytes from the laptop to the serial console. No time passes."""
        self._need_laptop()
        self._receive(data)

    def type_line(self, line: str) -> None:
        """Type a line on the laptop and press Enter, as `type:` does."""
        if not isinstance(line, str):
            raise SimulatorError(f"the line to type must be a string, not {line!r}")
        self.type(line.removesuffix("\n").replace("\n", "\r").encode() + b"\r")
        self.wait(script.USB_MS)

    def interrupt(self) -> None:
        """Type Ctrl-C on the laptop, as `usb:ctrl-c` does."""
        self.run([Usb("ctrl-c")])

    def stop(self, ms: int) -> None:
        """Type Ctrl-C, and give the program at most so long to save and end."""
        if self.running:
            self.type(CTRL_C)
            self._play(LOOK_MS for _ in range(0, ms, LOOK_MS) if self.running)

    @abstractmethod
    def power_off(self) -> None:
        """Slide the switch: the program gets no warning. What it left can still be read."""

    @abstractmethod
    def power_on(self) -> None:
        """Slide the switch back, and return at the first frame. If it is on, nothing happens.

        A board keeps its nvm, `written`, `sensors`, the buttons that are down, the console's text
        and `failed`. It calls `sensors.power_on()`, and all else starts afresh, `now` included.
        """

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
    def files(self) -> dict[str, bytes]:
        """The files that the program has written, by paths such as "scores/best.txt"."""
        return {
            path: data for path, data in self.written.changes.items() if isinstance(data, bytes)
        }

    @property
    @abstractmethod
    def sounds(self) -> Sequence[Played]:
        """What the program has played."""

    @property
    @abstractmethod
    def playing(self) -> bool:
        """Whether the last sound is still going."""

    @property
    @abstractmethod
    def amplifier_on(self) -> bool: ...

    @property
    def lowest_free_heap(self) -> int | None:
        """In bytes, or None where it is not measured."""
        return None

    @property
    @abstractmethod
    def refused_write(self) -> bool:
        """Whether the program has tried to write to its drive while that was read-only."""

    @abstractmethod
    def report(self) -> list[str]:
        """The lines that end a run: what was measured, and what was not."""

    # What each kind of board does in its own way

    @abstractmethod
    def _set_button(self, button: str, down: bool) -> None: ...

    @abstractmethod
    def _receive(self, data: bytes) -> None:
        """Take what the laptop has typed."""

    @abstractmethod
    def _set_reading(self, reading: bool) -> None:
        """Say whether the laptop reads the console."""

    @abstractmethod
    def _picture(self) -> Image.Image: ...

    @abstractmethod
    def _play(self, waits: Iterator[int]) -> None:
        """Let each number of milliseconds pass in turn, even after the program has ended."""

    def _watch(self, watched: bool) -> None:  # noqa: B027
        """Told before each step whether it leads to a screenshot."""

    def _files_written(self, changes: Changes) -> None:
        if self._on_files:
            self._on_files(changes)

    def _need_laptop(self) -> None:
        if not self.usb:
            raise SimulatorError("no laptop is plugged in: switch the badge on with usb=True")

    def _set_buttons(self, buttons: str, down: bool) -> None:
        for button in buttons.split("+"):
            self._set_button(button, down)

    def _perform(
        self, steps: list[tuple[int, Step]], watched: set[int], out: Path
    ) -> Iterator[int]:
        """Do each step, and yield each time to wait."""
        for place, step in steps:
            self._watch(place in watched)
            if isinstance(step, (Press, Mash)):
                for button, ms in step.presses() if isinstance(step, Mash) else [step]:
                    self._set_buttons(button, True)
                    yield ms
                    self._set_buttons(button, False)
                    yield GAP_MS
            elif isinstance(step, Shot):
                self._save_shot(out / step.name)
            elif isinstance(step, Usb):
                if step.action == "ctrl-c":
                    self._receive(CTRL_C)
                else:
                    self._set_reading(step.action == "read")
                yield script.USB_MS
            elif isinstance(step, Tilt):
                self.tilt(*step)
                yield script.SETTLE_MS
            elif isinstance(step, Light):
                self.shine(step.percent)
                yield script.SETTLE_MS
            elif isinstance(step, script.Wait):
                yield step.ms

    def _save_shot(self, file: Path) -> None:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            self.screenshot(SHOT_SCALE).save(file, "PNG")
        except OSError as error:
            raise SimulatorError(f"cannot write {file}: {error.strerror}") from None


def _checked(button: str) -> str:
    if not isinstance(button, str) or not set(button.upper().split("+")) <= set(BUTTONS):
        raise SimulatorError(f"there is no button {button!r}, only {', '.join(BUTTONS)}")
    return button.upper()


def _duration(ms: int) -> int:
    if not (isinstance(ms, (int, float)) and 0 <= ms < math.inf):
        raise SimulatorError(f"a time is a number of milliseconds, from 0 up, not {ms!r}")
    return ms
