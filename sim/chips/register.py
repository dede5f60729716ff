"""The 74HC165 that the buttons are behind."""

from collections.abc import Callable

from sim.chips.pins import Pin


class ShiftRegister:
    """Copies the buttons while the latch is low. After that, each rising clock shifts them."""

    def __init__(self, pins: dict[str, Pin], wired: tuple[str, ...]) -> None:
        self.down: set[str] = set()
        self.listeners: list[Callable[[], None]] = []
        self._wired = wired
        self._latch, self._clock = pins["BUTTON_LATCH"], pins["BUTTON_CLOCK"]
        self._out = pins["BUTTON_OUT"]
        self._inputs = self._bits = 0
        self._latch.on_change = self._load
        self._clock.on_change = self._shift

    def set(self, button: str, down: bool) -> None:
        (self.down.add if down else self.down.discard)(button)
        self._inputs = sum(1 << n for n, name in enumerate(self._wired) if name in self.down)
        self._load()
        for listener in self.listeners:
            listener()

    def _load(self) -> None:
        if not self._latch.level:
            self._bits = self._inputs
            self._out.level = bool(self._bits & 1)

    def _shift(self) -> None:
        if self._latch.level and self._clock.level:
            self._bits >>= 1
            self._out.level = bool(self._bits & 1)
