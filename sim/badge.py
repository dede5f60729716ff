"""A whole handheld, switched on, for a script, a test or a window to drive."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from PIL import Image

from sim import script
from sim.blinka.drive import Drive
from sim.blinka.hardware import Hardware
from sim.blinka.runtime import Runtime
from sim.buttons import BUTTONS
from sim.chips.clock import MS, Clock
from sim.chips.cpu import Cpu
from sim.chips.speaker import Sound
from sim.console import Console
from sim.errors import SimulatorError
from sim.hardware import MODELS
from sim.script import GAP_MS, Mash, Press, Shot, Step

LONGEST_BOOT_MS = 10_000
SHOT_SCALE = 4


class Badge:
    """Boots a drive and returns at its first frame. Board time passes only inside its methods.

    The hooks are called as things happen: `on_frame` after each refresh that sent pixels,
    `on_print` with the console's text, and `on_save` with the nvm after each write.
    """

    def __init__(
        self,
        drive: Path | str,
        *,
        seed: int = 0,
        nvm: bytes | None = None,
        board: str = "pybadge",
        render_all: bool = False,
        held: Iterable[str] = (),
        battery_volts: float = 3.9,
        on_frame: Callable[["Badge"], object] | None = None,
        on_print: Callable[[str], object] | None = None,
        on_save: Callable[[bytes], None] | None = None,
    ) -> None:
        if board not in MODELS:
            raise SimulatorError(f"there is no board {board!r}, only {', '.join(MODELS)}")
        self.model = MODELS[board]
        self.on_frame, self._on_print = on_frame, on_print
        self._clock = Clock()
        self._cpu = Cpu(lambda: self._runtime.run(), self._clock)
        self._console = Console(self._printed)
        self._waits: Iterator[int] | None = None
        self._booting = True
        try:
            self._hardware = Hardware(self.model, self._clock, self._cpu, seed, nvm, render_all)
            self._hardware.screen.on_frame = self._drawn
            self._hardware.battery_volts = battery_volts
            if on_save:
                self._hardware.flash.on_write = on_save
            files = Drive(Path(drive))
            self._runtime = Runtime(self._hardware, files, self._console, self._give_up)
            for button in held:
                self.press(button)
            self.wait(LONGEST_BOOT_MS)
        except BaseException:
            self.power_off()
            raise
        self._booting = False

    def __enter__(self) -> "Badge":
        return self

    def __exit__(self, *_error: object) -> None:
        self.power_off()

    # What a person can do

    def press(self, button: str) -> None:
        """Push a button and keep it down. No time passes."""
        self._hardware.buttons.set(_checked(button), True)

    def release(self, button: str) -> None:
        self._hardware.buttons.set(_checked(button), False)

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
        self._play(self._perform(steps, Path(out)))

    def power_off(self) -> None:
        """Slide the switch: the program gets no warning. What it left can still be read."""
        self._cpu.power_off()

    def cut_next_write(self, stage: str, written: int | None = None) -> None:
        """Lose power at a stage of the next nvm write: before, erased, partial or complete.

        A partial write leaves the first `written` bytes of the nvm, by default half of the value.
        """
        self._hardware.flash.cut_next_write(stage, written)

    # What a person can see

    def screenshot(self, scale: int = 1) -> Image.Image:
        """What the panel holds, whatever the backlight."""
        picture = self._hardware.screen.picture()
        size = picture.width * scale, picture.height * scale
        return picture.resize(size, Image.Resampling.NEAREST)

    @property
    def console(self) -> str:
        return self._console.text

    @property
    def failed(self) -> bool:
        """Whether a traceback was printed, even by a program that then carried on."""
        return self._console.failed

    @property
    def running(self) -> bool:
        """False once the program has ended or the power has gone."""
        return self._cpu.running

    @property
    def now(self) -> int:
        """Milliseconds since power-on."""
        return self._clock.now // MS

    @property
    def nvm(self) -> bytes:
        return self._hardware.flash.data

    @property
    def nvm_writes(self) -> int:
        return self._hardware.flash.writes

    @property
    def brightness(self) -> float:
        return float(self._hardware.screen.display.brightness)

    @property
    def lights(self) -> list[tuple[int, int, int]]:
        """Red, green and blue for each NeoPixel that this board has."""
        return list(self._hardware.lights)

    @property
    def amplifier_on(self) -> bool:
        return self._hardware.speaker.amplifier.level

    @property
    def sounds(self) -> list[Sound]:
        return self._hardware.speaker.sounds

    @property
    def playing(self) -> bool:
        """Whether the last sound is still going."""
        return self._hardware.speaker.playing

    @property
    def battery_volts(self) -> float:
        return self._hardware.battery_volts

    @battery_volts.setter
    def battery_volts(self, volts: float) -> None:
        self._hardware.battery_volts = volts

    @property
    def refreshes(self) -> int:
        return self._hardware.screen.refreshes

    @property
    def pixels_sent(self) -> int:
        return self._hardware.screen.pixels_sent

    @property
    def globals(self) -> dict[str, Any]:
        """The variables of code.py."""
        return vars(self._runtime.importer.main)

    @property
    def modules(self) -> dict[str, ModuleType]:
        """The board's own sys.modules."""
        return self._runtime.importer.modules

    # A script is played by timers on the board's thread, so it costs one hand-over in all.

    def _perform(self, steps: Sequence[Step], out: Path) -> Iterator[int]:
        """Do each step, and yield each time to wait."""
        watched = script.before_shots(steps)
        for place, step in enumerate(steps):
            self._hardware.screen.watch(place in watched)
            if isinstance(step, (Press, Mash)):
                for button, ms in step.presses() if isinstance(step, Mash) else [step]:
                    self._hardware.buttons.set(button, True)
                    yield ms
                    self._hardware.buttons.set(button, False)
                    yield GAP_MS
            elif isinstance(step, Shot):
                with self._cpu.as_host():
                    self._save_shot(out / step.name)
            else:
                yield step.ms

    def _save_shot(self, file: Path) -> None:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            self.screenshot(SHOT_SCALE).save(file, "PNG")
        except OSError as error:
            raise SimulatorError(f"cannot write {file}: {error.strerror}") from None

    def _play(self, waits: Iterator[int]) -> None:
        self._waits = waits
        self._clock.at(self._clock.now, self._next_wait)
        try:
            self._cpu.resume()
            # With no program left to spend the time, the rest of the script still plays.
            while self._waits is not None and not self._booting:
                self._clock.spend(max(self._clock.due - self._clock.now, 0))
        finally:
            self._waits = None
            self._clock.cancel(self._next_wait)

    def _next_wait(self) -> None:
        ms = next(self._waits, None) if self._waits else None
        if ms is None:
            self._waits = None
            self._cpu.pause()
        else:
            self._clock.at(self._clock.now + round(ms * MS), self._next_wait)

    def _drawn(self, ends: int) -> None:
        if self.on_frame:
            with self._cpu.as_host():
                self.on_frame(self)
        if self._booting and self._hardware.screen.display.root_group is not None:
            self._clock.cancel(self._next_wait)
            self._waits = iter(())
            self._clock.at(ends, self._next_wait)

    def _printed(self, text: str) -> None:
        if not self._cpu.powered:
            self._cpu.cut_power()
        self._clock.poll()  # so that time passes for a loop that only prints
        if self._on_print:
            with self._cpu.as_host():
                self._on_print(text)

    def _give_up(self, error: SimulatorError) -> None:
        with self._cpu.as_host():
            raise error


def _checked(button: str) -> str:
    if button.upper() not in BUTTONS:
        raise SimulatorError(f"there is no button {button!r}, only {', '.join(BUTTONS)}")
    return button.upper()
