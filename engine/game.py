"""The one loop. It owns the clock, the refresh and the sleep."""

from micropython import const

from engine.device.controls import NO_PRESS, RIGHT, Controls
from engine.device.power import DARK
from engine.loader import RESIDENT, borrow
from engine.texts import find_sections
from engine.ui import routes
from engine.ui.navigator import Navigator
from engine.ui.parts import Parts
from engine.ui.screen import to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.ports import Handheld

_NAP = const(5)
_DARK_NAP = const(50)
_LONG_REST = const(1000)
_SPARE_TIME = const(40)  # a shorter gap is between two frames, and no time for chores
_TRIES_ON_LEAVING = const(20)


class Game:
    def __init__(self, handheld: "Handheld", started: int) -> None:
        self.parts = Parts(handheld, started)
        self.controls = Controls(handheld.buttons)
        self._needed = self._load_needed()
        self.navigator = Navigator(self.parts, self._needed)
        self.parts.chores.loading = self._load_all()

    def start(self) -> None:
        """Open the title at the first step."""
        self.navigator.go(to(routes.TITLE))

    def step(self) -> int:
        """One turn of the loop. Returns how many milliseconds may pass if no button changes."""
        try:
            rest = 0 if self.navigator.is_moving() else self._step()
            if self.navigator.is_moving():  # not within `_step`, whose stack holds the old screen
                self._change_screen()
            return rest
        except Exception as error:
            self.crash(error)
            return 0

    def run(self) -> None:
        """Play until the program is stopped: by Ctrl-C, or by a laptop's write to the drive."""
        parts = self.parts
        self.start()
        try:
            while True:
                rest = self.step()
                if rest:
                    parts.handheld.sleep(_DARK_NAP if parts.power.state == DARK else _NAP)
        finally:
            for _ in range(_TRIES_ON_LEAVING):
                try:
                    self.save()
                    break
                except BaseException:  # a second Ctrl-C must not cost the save
                    pass
            parts.console.close()
            parts.handheld.close()

    def save(self) -> None:
        """Write the save if it has changed. It is safe between any two steps."""
        self.parts.store.write()

    def _step(self) -> int:
        parts, navigator, controls = self.parts, self.navigator, self.controls
        clock, store = parts.clock, parts.store
        clock.read()
        button = controls.poll(clock.now)
        busy = button != NO_PRESS
        if busy and parts.power.wake():
            controls.forget(clock.now)
        elif busy:
            navigator.screen.press(button)
        # An arrow that only moves a cursor has no time for a write.
        store.pressed = busy and (button < RIGHT or navigator.is_moving())
        store.answer_press()
        if not navigator.is_moving() and navigator.screen.tick():
            busy = True
            store.answer_press()  # the job that the press began may ask for it
        if navigator.is_moving():
            return 0
        if parts.power.tick():
            navigator.screen.show_battery()
            busy = True
        if busy:
            parts.chores.interrupt()
            parts.canvas.refresh()
        speaker = parts.sound.speaker
        ticking = parts.lights.tick(parts.power.state == DARK) or parts.console.is_waiting()
        if (speaker and speaker.tick()) or controls.held != NO_PRESS:
            ticking = True
        screen = navigator.screen
        rest = max(0, screen.wake_at - clock.now) if screen.job else _LONG_REST
        if busy or (rest >= _SPARE_TIME and (parts.console.step() or parts.chores.step())):
            return 0
        return min(rest, _NAP) if ticking else rest

    def _change_screen(self) -> None:
        parts = self.parts
        clock = parts.clock
        parts.chores.interrupt()
        self.navigator.move()
        parts.canvas.refresh()
        clock.read()
        clock.start_up_time = clock.start_up_time or max(1, clock.now)
        self.controls.forget(clock.now)
        self.navigator.screen.shown_at = clock.now

    def _load_needed(self) -> "Iterator[object]":
        """The things that stay: after the title shows, and before the heap is in pieces."""
        for name in RESIDENT:
            yield __import__(name)
        yield borrow("engine.ai.opponent").load()

    def _load_all(self) -> "Iterator[object]":
        parts = self.parts
        yield from self._needed
        yield from find_sections(parts.language)
        parts.sound.speaker = parts.handheld.open_speaker()
        yield from borrow("engine.ai.opponent").check()

    def crash(self, error: Exception) -> None:
        parts = self.parts
        parts.store.crashed()
        # The error may be a lack of memory, so make room for the screen that reports it.
        parts.chores.stop()
        self.navigator = Navigator(parts, iter(()))
        self.navigator.go(to(routes.CRASH, error))
        self._change_screen()  # if even this fails, CircuitPython shows the traceback itself
