"""Blinka's BusDisplay and FourWire, kept across reloads and released as the firmware does it."""

from types import SimpleNamespace
from typing import Any

from sim.blinka import Area, busdisplay, fourwire
from sim.blinka.buses import SPI
from sim.blinka.screen import Screen
from sim.blinka.terminal import HIGH, WIDE, Terminal
from sim.chips.clock import MS, Clock
from sim.chips.panel import HEIGHT, WIDTH
from sim.chips.pins import Pin

AUTO_REFRESH_US = 16 * MS

# FourWire sleeps a microsecond after each command, which costs a laptop a thousand.
fourwire.time = SimpleNamespace(sleep=lambda seconds: None)

# A released `board.DISPLAY` prints as None and has nothing, but it is not None.
Released = type("NoneType", (), {"__repr__": lambda self: "None"})


class Displays:
    """The firmware's one place for a display and one for its bus. They outlive a program."""

    def __init__(self, screen: Screen, pins: dict[str, Pin], clock: Clock) -> None:
        self.screen, self.pins, self.clock = screen, pins, clock
        self.display: Any = Released()
        self.bus: Any = None
        self.backlight: Pin | None = None
        self.terminal = Terminal()
        # The program's classes, which know this board.
        self.SPI = type(
            "SPI", (SPI,), {"_wiring": (pins["TFT_SCK"], pins["TFT_MOSI"], screen.panel)}
        )
        self.FourWire = type("FourWire", (Bus,), {"_displays": self})
        self.BusDisplay = type("BusDisplay", (Display,), {"_displays": self})
        self.start()

    def start(self) -> None:
        """At power-on, the firmware makes `board.DISPLAY`."""
        pins, panel, reset = self.pins, self.screen.panel, self.pins["TFT_RST"]
        self._owns_spi = True
        spi = self.SPI(pins["TFT_SCK"], pins["TFT_MOSI"])
        wires = {"command": pins["TFT_DC"], "chip_select": pins["TFT_CS"], "reset": pins["TFT_RST"]}
        bus = self.FourWire(spi, **wires)
        self.BusDisplay(bus, b"", width=WIDTH, height=HEIGHT, backlight_pin=pins["TFT_LITE"])
        panel.set_up()
        reset.on_change = lambda: panel.reset() if reset.level else None

    @property
    def current(self) -> Any:
        """The display, or None once it is released."""
        return self.display if "_core" in vars(self.display) else None

    @property
    def brightness(self) -> float:
        if self.backlight is self.pins["TFT_LITE"]:
            return float(self.display._brightness)
        return float(self.pins["TFT_LITE"].level)

    @property
    def pins_kept(self) -> list[Pin | None]:
        return [self.backlight, *(self.bus._pins + self.bus._spi._pins if self.bus else ())]

    @property
    def shows_program(self) -> bool:
        """Whether the panel has had anything but the console."""
        group = self.current and self.current.root_group
        return self.screen.sent_by_hand or group not in (None, self.terminal)

    def release(self) -> None:
        self.stop()
        if self.current:
            self.display._core.release_display_core()
            vars(self.display).clear()
            self.display.__class__ = Released
        if self.backlight:
            self.backlight.in_use, self.backlight = False, None
        if self.bus:
            self.bus._free_pins(self._owns_spi)
            self.bus, self._owns_spi = None, False

    def reset(self) -> None:
        """Before each program, the screen shows a blank console."""
        self._owns_spi = bool(self.bus)
        self._show_terminal("")

    def return_to_console(self) -> None:
        """The last program has ended, and the screen shows what it printed."""
        self._show_terminal(self.terminal._text)
        self.print("\nCode done running.\n")

    def _show_terminal(self, text: str) -> None:
        """Brightness and rotation stay as they were."""
        self.terminal = Terminal(text)
        self.screen.sent_by_hand = False
        if self.current:
            self.display.__class__ = self.BusDisplay
            self.display._core.refresh_in_progress = False
            self.display._auto_refresh = True
            self.display._set_root_group(self.terminal)

    def stop(self) -> None:
        """The program has ended, and draws no more."""
        if self.current:
            self.clock.cancel(self.display._background)
        self.screen.catch_up()

    def cut(self) -> None:
        """The power has gone. The panel keeps its picture, or is still owed the console."""
        self.stop()
        self.terminal._stale &= self._shows_console()
        self.screen.panel.powered = False

    def print(self, text: str) -> None:
        self.terminal._print(text)
        if self._shows_console():
            self.screen.pixels_sent += len(text) * WIDE * HIGH

    def show_console(self) -> None:
        """Called when somebody looks, so that the console costs the program no time."""
        if self._shows_console() and self.terminal._stale:
            self.terminal._lay_out()
            self.screen.catch_up()
            panel = self.screen.panel
            powered, panel.powered = panel.powered, True
            self.display._render(self.display._core.area)
            panel.powered = powered

    def _shows_console(self) -> bool:
        display = self.current
        return bool(display and display._auto_refresh and display.root_group is self.terminal)


class Bus(fourwire.FourWire):  # type: ignore[misc]
    _displays: Displays

    def __init__(self, spi_bus: SPI, **options: Any) -> None:
        if self._displays.bus:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        super().__init__(spi_bus, **options)
        self._pins = [options.get(name) for name in ("command", "chip_select", "reset")]
        self._displays.bus = self

    def send(self, command: int, data: Any, *, toggle_every_byte: bool = False) -> None:
        raw, send = memoryview(data).tobytes(), super().send
        self._displays.screen.send_by_hand(command, len(raw), lambda: send(command, raw))

    def _free_pins(self, spi_too: bool) -> None:
        for wire in (self._dc, self._chip_select, self._reset, self._spi if spi_too else None):
            if wire:
                wire.deinit()


class Display(busdisplay.BusDisplay):  # type: ignore[misc]
    """`board.DISPLAY`. As on the board, a new one is the very object that was released."""

    _displays: Displays

    def __new__(cls, *_args: Any, **_options: Any) -> Any:
        if cls._displays.current:
            raise RuntimeError("Too many displays")
        cls._displays.display.__class__ = cls
        return cls._displays.display

    def __init__(
        self, display_bus: Bus, init_sequence: Any, *, backlight_pin: Any = None, **options: Any
    ) -> None:
        displays = self._displays
        self._screen, self._clock = displays.screen, displays.clock
        options.pop("backlight_pwm_frequency", None)
        try:
            super().__init__(display_bus, b"", **options)
            displays.backlight = backlight_pin and backlight_pin.claim()
        except Exception:
            self._clock.cancel(self._background)
            self.__dict__.clear()
            self.__class__ = Released
            raise
        self._screen.render = self._render
        self._set_root_group(displays.terminal)
        self._start_panel(bytes(init_sequence))

    def _start_panel(self, sequence: bytes) -> None:
        """Each command is its number, a count of bytes, those bytes, and perhaps a delay."""
        while sequence:
            end = 2 + (sequence[1] & 127)
            self.bus.send(sequence[0], sequence[2:end])
            delayed = sequence[1] > 127
            ms = sequence[end] if delayed else 10
            self._clock.spend((500 if ms == 255 else ms) * MS)
            sequence = sequence[end + delayed :]

    def _set_root_group(self, root_group: Any) -> None:
        super()._set_root_group(root_group)
        self._schedule()

    @property
    def rotation(self) -> int:
        return int(self._core.rotation)

    @rotation.setter
    def rotation(self, value: int) -> None:
        self._screen.catch_up()
        busdisplay.BusDisplay.rotation.fset(self, value)

    @property
    def auto_refresh(self) -> bool:
        return bool(self._auto_refresh)

    @auto_refresh.setter
    def auto_refresh(self, value: bool) -> None:
        self._auto_refresh = bool(value)
        self._schedule()

    def _schedule(self) -> None:
        self._clock.cancel(self._background)
        if self._refreshes_itself():
            self._clock.at(self._clock.now + AUTO_REFRESH_US, self._background)

    def _refreshes_itself(self) -> bool:
        return self._auto_refresh and self.root_group not in (None, self._displays.terminal)

    def _background(self) -> None:
        if self._refreshes_itself():
            try:
                self.refresh()
            finally:  # a Ctrl-C may come meanwhile, and be caught
                self._schedule()

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        if target_frames_per_second and not self._auto_refresh:
            frame = 1000 * MS // target_frames_per_second
            self._clock.spend(frame - self._clock.now % frame)
        if self.root_group is self._displays.terminal:
            self.root_group._lay_out()
        before = self._screen.pixels_sent
        try:
            self._refresh_display()
        finally:
            self._core.refresh_in_progress = False
        self._screen.refreshed(self._screen.pixels_sent - before)
        return True

    def _refresh_area(self, area: Any) -> bool:
        clipped = Area()
        if self._core.clip_area(area, clipped):
            # The note of what is owed to the panel knows no offsets.
            self._screen.send(clipped, at_once=self._core.colstart or self._core.rowstart)
        return True

    def _render(self, area: Any) -> None:
        super()._refresh_area(area)

    def _show(self, picture: Any, left: int, top: int) -> None:
        """For `_stage`, which knows the panel's offsets but not the display's rotation."""
        self._screen.paint(picture, left + self._core.colstart, top + self._core.rowstart)
