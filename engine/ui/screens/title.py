"""The first screen, and the way to everything else."""

from engine.art import EDGE, GOLD, PANEL, PINK, Font
from engine.device.controls import NO_PRESS, START, A
from engine.loader import borrow
from engine.rules.cards import HEARTS, card_at
from engine.save import games, history
from engine.save.settings import LEARNED
from engine.texts import Section, next_language
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.cardface import draw_card
from engine.ui.kit.menu import Menu
from engine.ui.screen import NO_ANSWER, YES, Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.savedgame import SavedGame
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination

_OTHERS = ("quick", "rules", "progress", "settings", "language")


class Title(Screen):
    TEXTS = "title"

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        parts.session, parts.puzzle_index = None, []
        parts.lights.clear()
        self.menu = Menu(parts, 68, 25, 89, 11, 9)
        self._keys: "tuple[str, ...]" = ()
        self._extras: "list[tuple[str, Destination]]" = []
        self._notice = ""
        self._games: "list[SavedGame]" = []  # the unfinished ones
        self._report_save()

    def draw(self) -> None:
        parts, canvas = self.parts, self.canvas
        canvas.clear()
        canvas.box(0, 0, 160, 21, PANEL)
        logo = Font("logo")
        canvas.text("TWO·TEN·JACK", 81, 5, EDGE, CENTRED, logo)
        canvas.text("TWO·TEN·JACK", 80, 4, GOLD, CENTRED, logo)
        for index, rank in enumerate((0, 8, 9)):
            draw_card(canvas, 2 + 19 * index, 29 + 23 * index, card_at(HEARTS, rank))
        self._games = games.unfinished(parts.save)
        first = ("continue", "learn", "new") if self._games else ("play", "learn")
        self._extras = parts.extras.title_rows() if parts.extras else []
        last = _OTHERS + (("leave",) if parts.leave else ())
        self._keys = first + ("extra",) * len(self._extras) + last
        labels = [self._label(key) for key in first] + [label for label, _ in self._extras]
        self.menu.pitch = 11 if len(self._keys) < 9 else 10
        self.menu.draw(labels + [self._label(key) for key in last])
        self._show_notice()

    def show_battery(self) -> None:
        self.canvas.battery(145, 119, self.parts.power.bars)

    def describe(self, out: "Description") -> None:
        out.heading("Two-Ten-Jack")
        if self._warning() or self._is_newcomer():
            out.words(self.say(self._warning() or "newcomer"))
        out.menu(self.menu)
        out.way_out = NO_PRESS

    def press(self, button: int) -> None:
        parts = self.parts
        if self.menu.press(button) or button not in (A, START):
            return
        key = self._keys[self.menu.at]
        self._notice = ""
        if key == "continue" and len(self._games) > 1:
            self.push(to(routes.CONFIRM, "which"), self._choose_game)
        elif key == "continue":
            self._continue(self._games[0])
        elif key == "extra":
            self.go(self._extras[self.menu.at - self._keys.index(key)][1])
        elif key == "language":
            parts.set_language(next_language(parts.language))
            parts.store.came_to_rest()
            self.redraw()
        elif key == "leave" and parts.leave:
            parts.leave()
        elif key == "learn":
            self.go(to(routes.LESSON, None))
        elif key in ("play", "new"):
            self.push(to(routes.SETUP, False))
        elif key == "quick":
            self.push(to(routes.QUICK, ""))
        elif key == "progress":
            self.go(to(routes.PROGRESS))
        else:
            self.push(to(routes.RULES, "goal") if key == "rules" else to(routes.SETTINGS))

    def _label(self, key: str) -> str:
        if key == "language":
            # It names the language that it changes to, for someone who cannot read this one.
            return "◍ " + Section(next_language(self.parts.language), "common")("language")
        if key == "learn" and self._is_newcomer():
            return "★ " + self.say(key) + " ★"
        return self.say(key)

    def _is_newcomer(self) -> bool:
        store = self.parts.store
        return not (store.settings[LEARNED] or history.last_deal(self.parts.save))

    def _warning(self) -> str:
        store = self.parts.store
        return "failed" if store.failed else "locked" if store.locked else self._notice

    def _show_notice(self) -> None:
        notice = self._warning()
        key = notice or ("newcomer" if self._is_newcomer() else "keys")
        self.canvas.footer("")
        self.canvas.text(self.say(key), 72, 119, PINK if notice else GOLD, CENTRED)
        self.show_battery()

    def _report_save(self) -> None:
        """Say or ask, once, what there is to know about the save that was found."""
        store = self.parts.store
        if "newer" in store.notices:
            self.push(to(routes.CONFIRM, "newer"), self._settle_newer)
            store.notices_seen()
        elif store.notices:
            self.push(to(routes.FOUND))

    def _settle_newer(self, answer: int) -> None:
        if answer == YES:
            self.parts.store.newer_given_up()

    def _choose_game(self, answer: int) -> None:
        if answer != NO_ANSWER:
            match, one_deal = self._games
            self._continue(match if answer == YES else one_deal)

    def _continue(self, game: "SavedGame") -> None:
        from engine.ui.starting import table_of  # not at the top: the title shows before it

        session = borrow("engine.ui.resuming").resume_game(self.parts, game)
        if session:
            self.go(table_of(session))
        else:
            self._notice = "bad_match"
            self.redraw()


SCREEN = Title
