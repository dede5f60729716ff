"""The first screen, and the way to everything else."""

from engine.art import EDGE, GOLD, PANEL, PINK, Font
from engine.device.controls import START, A
from engine.rules.cards import HEARTS, card_at
from engine.texts import Section, next_language
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.cardface import draw_card
from engine.ui.kit.menu import Menu
from engine.ui.screen import NO, NO_ANSWER, YES, Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts

_OTHERS = ("quick", "rules", "progress", "settings", "language")


class Title(Screen):
    TEXTS = "title"

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        parts.match, parts.puzzle_index = None, []
        parts.lights.clear()
        self.menu = Menu(parts, 68, 25, 89, 11)
        self._keys: "tuple[str, ...]" = ()
        self._notice = "damaged" if parts.store.damaged else ""
        parts.store.damaged = False

    def draw(self) -> None:
        parts, canvas = self.parts, self.canvas
        if parts.store.locked and not parts.clock.start_up_time and not self._notice:
            self._notice = "locked"
            self.push(to(routes.CONFIRM, "newer"), self._unlock)
            return
        canvas.clear()
        canvas.box(0, 0, 160, 21, PANEL)
        logo = Font("logo")
        canvas.text("TWO·TEN·JACK", 81, 5, EDGE, CENTRED, logo)
        canvas.text("TWO·TEN·JACK", 80, 4, GOLD, CENTRED, logo)
        for index, rank in enumerate((0, 8, 9)):
            draw_card(canvas, 2 + 19 * index, 29 + 23 * index, card_at(HEARTS, rank))
        unfinished = parts.record.deals or parts.record.one_deal
        first = ("continue", "learn", "new") if unfinished else ("play", "learn")
        self._keys = first + _OTHERS
        self.menu.draw([self._label(key) for key in self._keys])
        self._show_notice()

    def show_battery(self) -> None:
        self.canvas.battery(145, 119, self.parts.power.bars)

    def press(self, button: int) -> None:
        parts = self.parts
        if self.menu.press(button) or button not in (A, START):
            return
        key = self._keys[self.menu.at]
        self._notice = "locked" if parts.store.locked else ""
        if key == "continue" and parts.record.deals and parts.record.one_deal:
            self.push(to(routes.CONFIRM, "which"), self._continue)
        elif key == "continue":
            self._continue(YES if parts.record.deals else NO)
        elif key == "language":
            parts.set_language(next_language(parts.record.language))
            parts.store.due = True
            self.redraw()
        elif key == "learn":
            self.go(to(routes.LESSON))
        elif key in ("play", "new"):
            self.push(to(routes.SETUP, False))
        elif key == "quick":
            self.push(to(routes.QUICK))
        elif key == "progress":
            self.go(to(routes.PROGRESS))
        else:
            self.push(to(routes.RULES if key == "rules" else routes.SETTINGS))

    def _label(self, key: str) -> str:
        record = self.parts.record
        if key == "language":
            # It names the language that it changes to, for someone who cannot read this one.
            return "◍ " + Section(next_language(record.language), "common")("language")
        if key == "learn" and not record.learned:
            return "★ " + self.say(key) + " ★"
        return self.say(key)

    def _show_notice(self) -> None:
        if self._notice == "locked" and not self.parts.store.locked:
            self._notice = ""
        if self.parts.store.failed:
            self._notice = "failed"
        key = self._notice or ("keys" if self.parts.record.learned else "newcomer")
        self.canvas.footer("")
        self.canvas.text(self.say(key), 72, 119, PINK if self._notice else GOLD, CENTRED)
        self.show_battery()

    def _unlock(self, answer: int) -> None:
        if answer == YES:
            self.parts.store.unlock()

    def _continue(self, the_match: int) -> None:
        from engine.ui.starting import resume_match  # not at the top: the title shows before it

        if the_match != NO_ANSWER:
            table = resume_match(self.parts, the_match == NO)
            if table:
                self.go(table)
            else:
                self._notice = "bad_match"
                self.redraw()


SCREEN = Title
