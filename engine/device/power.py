"""Spares the battery: dims an idle screen, watches the charge, and tells the save of both."""

from micropython import const

from engine.save.settings import BRIGHTNESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.device.clock import Clock
    from engine.ports import Handheld
    from engine.save.store import Store

_DIM_AFTER = const(30000)
_DARK_AFTER = const(120000)
_MEASURE_EVERY = const(5000)
_BACKLIGHT = (0.12, 0.25, 0.45, 0.7, 1.0)
_BARS = (3500, 3700, 3850)  # the millivolts at which a LiPo cell earns each bar
_SLACK = const(40)  # millivolts: the speaker pulls the reading about, and the mark must not flicker

AWAKE, DIM, DARK = range(3)
UNMEASURED = -1  # in place of the bars


class Power:
    def __init__(self, handheld: "Handheld", clock: "Clock", store: "Store") -> None:
        self._handheld = handheld
        self._clock = clock
        self._store = store
        self.state = AWAKE
        millivolts = handheld.millivolts()
        self.bars = UNMEASURED if millivolts is None else _bars(millivolts)  # 0 is low
        self._saved_low = False
        self._pressed_at = 0
        self._measure_at = _MEASURE_EVERY
        self.light()

    def light(self) -> None:
        """Set the backlight for the state and the player's setting."""
        full = _BACKLIGHT[self._store.settings[BRIGHTNESS]]
        self._handheld.display.brightness = (full, full / 4, 0.0)[self.state]

    def wake(self) -> bool:
        """Note a press. True if it woke the screen, and so must do nothing else."""
        self._pressed_at = self._clock.now
        if self.state == AWAKE:
            return False
        self.state = AWAKE
        self.light()
        return True

    def tick(self) -> bool:
        """True if the battery mark has changed."""
        now, store = self._clock.now, self._store
        quiet = now - self._pressed_at
        idle = DARK if quiet >= _DARK_AFTER else DIM if quiet >= _DIM_AFTER else AWAKE
        state = idle if idle and self._handheld.on_battery() else AWAKE
        if state != self.state:
            if state == DARK:
                store.going_dark()
            self.state = state
            self.light()
        if now < self._measure_at:
            return False
        self._measure_at = now + _MEASURE_EVERY
        millivolts, before = self._handheld.millivolts(), self.bars
        if millivolts is None:
            return False
        if not _bars(millivolts) <= before <= _bars(millivolts + _SLACK):
            self.bars = _bars(millivolts)
        if self.bars > 1:
            self._saved_low = False
        elif not self.bars and not self._saved_low:
            self._saved_low = True
            store.came_to_rest()
        return self.bars != before


def _bars(millivolts: int) -> int:
    return (millivolts >= _BARS[0]) + (millivolts >= _BARS[1]) + (millivolts >= _BARS[2])
