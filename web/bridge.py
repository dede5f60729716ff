"""What the page's JavaScript may ask of the game. It stands where code.py does on a board."""

import json

from engine.device import controls
from engine.game import Game
from engine.save.reading import has_save, open_save
from engine.ui import routes
from extras.access.pointer import Pointer
from extras.access.reader import Reader
from extras.duels.link import is_link
from web.handheld import Handheld
from web.remote import Remote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from extras.access.description import Description
    from web.host import Host

# The browser gets its turn after so many milliseconds, or so many steps if its clock is coarse.
_TURN_MS = 8
_TURN_STEPS = 64
_LONGEST_FRAME_MS = 100


class Bridge:
    def __init__(self, host: "Host") -> None:
        self._host = host

    def power_on(self) -> None:
        self._handheld = handheld = Handheld(self._host)
        self._game = game = Game(handheld, handheld.ticks())
        self.pointer = Pointer(game)
        self._reader = Reader()
        self._sent: "Description | None" = None
        self._described: "tuple[object, int] | None" = None
        self._remote = Remote(game, self._host)
        self._status: "tuple[float, str] | None" = None
        if not handheld.read_save():
            self._remote.prefer(self._host.languages.split())
        game.start()

    def turn(self) -> int:
        """Step the game for a moment, show the result, and return the milliseconds to wait."""
        if self._handheld.restarting:
            self.power_on()
        try:
            return self._turn()
        except Exception as error:  # the game catches its own, but not those of describing it
            self._game.crash(error)
            return self._turn()

    def _turn(self) -> int:
        handheld, game = self._handheld, self._game
        began = handheld.ticks()
        for _ in range(_TURN_STEPS):
            wait = game.step()
            if wait or handheld.ticks() - began >= _TURN_MS:
                break
        handheld.screen.flush()
        if not self._sent or self._sent is not self.pointer.shown:
            self._send_description()
        self._remote.watch()
        status = handheld.screen.brightness, game.parts.language
        if status != self._status:
            self._status = status
            self._host.show_status(*status)
        return 0 if handheld.restarting or game.navigator.is_moving() else wait

    def _send_description(self) -> None:
        """Not at each frame of a slide: describing one takes three times as long as drawing it."""
        screen = self._game.navigator.screen
        sliding = screen.job and screen.wake_at - self._game.parts.clock.now < _LONGEST_FRAME_MS
        state = screen, self.pointer.presses
        if not sliding or state != self._described:
            self._described = state
            shown = self._sent = self.pointer.describe()
            self._remote.note(shown)
            self._host.show_description(json.dumps(self._reader.read(shown)))

    def set_button(self, name: str, down: bool) -> None:
        self._handheld.buttons.change(getattr(controls, name), down)

    def save(self) -> None:
        self._game.save()

    def is_at_a_break(self) -> bool:
        """Whether a notice would interrupt nothing."""
        route: object = self._game.navigator.screen.route
        return route in (routes.TITLE, routes.PAUSE, routes.RESULT)

    def at_title(self) -> bool:
        return self._remote.at_title()

    def make_link(self, kind: str) -> str:
        return self._remote.make_link(kind)

    def named_link(self, name: str) -> str:
        return self._remote.page.link(name)

    def drawn_name(self, name: str) -> str:
        """The name as a friend's screen will show it."""
        from extras.duels.screens.sheet import (
            as_drawn,  # not at the top: the title shows before this
        )

        return as_drawn(name)

    def is_link(self, kind: str) -> bool:
        return is_link(kind.lower())

    def holds_link(self) -> bool:
        return self._remote.holds_link

    def open_link(self, kind: str, text: str) -> bool:
        if self._remote.has_crashed():
            self.power_on()
        try:
            self._remote.open_link(kind.lower(), text)
        except ValueError:
            return False
        except Exception as error:
            self._game.crash(error)
        return True

    def judge_save(self, data: str) -> str:
        """Whether these bytes are "whole", "newer" or "wrong"."""
        nvm = bytes.fromhex(data)
        notices = open_save(nvm)[1]
        if "damaged" in notices or not has_save(nvm):
            return "wrong"
        return "newer" if "newer" in notices else "whole"
