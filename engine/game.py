"""The one loop. It owns the clock, the refresh and the sleep, and knows which screen is open."""

import gc
import traceback

from micropython import const

from engine import sound
from engine.art import GOLD, PANEL
from engine.controls import NO_PRESS, Controls
from engine.keeper import Keeper
from engine.lights import Lights
from engine.loader import borrow
from engine.power import DARK, Power
from engine.save import VOLUME
from engine.texts import Section, languages
from engine.ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ports import Handheld, Speaker
    from engine.session import MatchSession
    from engine.ui.screen import Screen
    from engine.ui.stage import Stage

_TICKS_MASK = const((1 << 29) - 1)
_NAP = const(5)
_DARK_NAP = const(50)
_RESIDENT = (
    "engine.session",
    "engine.ai.opponent",
    "adafruit_display_text.label",
    "engine.ui.stage",
    "engine.ui.table",
)
_LOADS = len(_RESIDENT) + 3  # then the network, the speaker and the stage


class Game:
    def __init__(self, handheld: "Handheld", started: int) -> None:
        self.handheld = handheld
        self.now = 0  # milliseconds since `started`; unlike the ticks, it never wraps
        self._ticks = started
        self.start_up_time = 0
        self.slowest_move = 0
        self.keeper = Keeper(handheld)
        self.record = self.keeper.record
        self.session: "MatchSession | None" = None
        self.speaker: "Speaker | None" = None
        self.controls = Controls(handheld.buttons)
        self.power = Power(self)
        self.lights = Lights(self)
        self.page = Page(handheld.display)
        self._stage: "Stage | None" = None  # made once the title shows
        self.screens: "list[Screen]" = []  # the last one is open
        self._next: "tuple[int, str, tuple[object, ...]] | None" = None
        self._loaded = 0
        self.set_language(self.record.language if self.record.language in languages() else "en")

    @property
    def stage(self) -> "Stage":
        assert self._stage
        return self._stage

    def run(self) -> None:
        self.go("Title")
        while True:
            try:
                self._step()
            except Exception as error:
                self._crash(error)

    # A change of screen waits for the loop, so that the old one is freed before the new one loads.

    def go(self, name: str, *arguments: object) -> None:
        """Close every screen, and open the class `name` of the file engine/ui/name.py."""
        self._next = (0, name, arguments)

    def push(self, name: str, *arguments: object) -> None:
        """Open a screen on top of this one."""
        self._next = (len(self.screens), name, arguments)

    def back(self) -> None:
        self._next = (len(self.screens) - 1, "", ())

    def redraw(self) -> None:
        """Draw the open screen afresh, as if it were a new one."""
        self._next = (len(self.screens), "", ())

    def set_language(self, language: str) -> None:
        self.record.language = language
        self.say = Section(language, "common")

    def save(self) -> None:
        if self.session:
            self.session.store()
        self.keeper.write()
        if self.session:
            self.record.moves = b""  # the session has them, and a second copy can take 700 bytes

    def sound(self, tune: bytes) -> None:
        volume = self.record.settings[VOLUME]
        if self.speaker and volume:
            self.speaker.play(tune, sound.LOUDNESS[volume])

    def _step(self) -> None:
        self._read_clock()
        busy = False
        if not self._next:
            button = self.controls.poll(self.now)
            if button != NO_PRESS:
                busy = True
                if self.power.wake():
                    self.controls.forget(self.now)
                else:
                    self.screens[-1].press(button)
        if not self._next and self.screens[-1].tick():
            busy = True
        if self._next:
            self._change_screen()
            return
        if self.power.tick():
            self.screens[-1].show_battery()
            busy = True
        self.lights.tick()
        if self.speaker:
            self.speaker.tick()
        if busy:
            self.handheld.display.refresh()
        elif not self._load_more():
            self.handheld.sleep(_DARK_NAP if self.power.state == DARK else _NAP)

    def _read_clock(self) -> None:
        ticks = self.handheld.ticks()
        self.now += (ticks - self._ticks) & _TICKS_MASK
        self._ticks = ticks

    def _change_screen(self) -> None:
        if self.start_up_time:
            self._show_progress()
        while self._next:  # a screen may pass straight on to another, and is then never seen
            keep, name, arguments = self._next
            self._next = None
            if self.screens:
                self.screens[-1].hide()
            del self.screens[keep:]
            if name:
                self._open(name, arguments)
            self.screens[-1].show()
        self.handheld.display.refresh()
        self._read_clock()
        self.start_up_time = self.start_up_time or max(1, self.now)
        self.controls.forget(self.now)
        self.screens[-1].shown_at = self.now

    def _open(self, name: str, arguments: "tuple[object, ...]") -> None:
        if name in ("Table", "Lesson"):
            while self._load_more():
                self._show_progress()
        if self._stage:
            self._stage.tell("")  # a Label holds 3 KB for a line that is about to be covered
        gc.collect()
        kind = getattr(borrow("engine.ui", name.lower()), name)
        self.screens.append(kind(self, *arguments))

    def _show_progress(self) -> None:
        """A screen takes a tenth of a second to load. A line along the top says it is coming."""
        width = 160 * (1 + self._loaded) // (1 + _LOADS)
        self.page.box(0, 0, width, 1, GOLD)
        self.handheld.display.refresh()
        self.page.box(0, 0, width, 1, PANEL)

    def _load_more(self) -> bool:
        """Make one of the things that stay: after the title shows, before the heap is in pieces."""
        step = self._loaded
        if step == _LOADS:
            return False
        if step < len(_RESIDENT):
            __import__(_RESIDENT[step])
        elif step == _LOADS - 3:
            borrow("engine.ai", "opponent").load()
        elif step == _LOADS - 2:
            self.speaker = self.handheld.open_speaker()
        else:
            self._stage = borrow("engine.ui", "stage").Stage(self.page)
        self._loaded += 1
        return True

    def _crash(self, error: Exception) -> None:
        if self.speaker:
            self.speaker.stop()
        self.lights.clear()
        self.keeper.locked = True  # what went wrong may be in the record
        self._loaded = _LOADS  # so that a step that failed is not tried again
        # The error may be a lack of memory, so make room for the screen that reports it.
        self.screens.clear()
        self.page.clear()
        self._stage = None
        traceback.print_exception(error)
        if self.session:
            self.session.print_record()
        self.go("Crash", error)
        self._change_screen()  # if even this fails, CircuitPython shows the traceback itself
