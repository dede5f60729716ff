"""How well the player chooses, beside the four opponents."""

from engine.ai.habits import HABITS, costliest
from engine.ai.skill import FEWEST, earned, level_like, mean, trend
from engine.art import GOLD, PAPER
from engine.device.controls import START, A, B
from engine.play.seats import CHARACTERS
from engine.save import history
from engine.save.settings import LEVEL
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.decimal import decimal
from engine.ui.kit.menu import Menu
from engine.ui.screen import Screen, to
from engine.ui.screens.losschart import draw_loss_chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts

_TRENDS = ("slipping", "steady", "improving")


class Progress(Screen):
    TEXTS = "progress"

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.menu = Menu(parts, 20, 84, 120, 11)
        by_deal = history.habit_losses(parts.save)
        sums = [sum([deal[habit] for deal in by_deal]) for habit in range(len(HABITS))]
        self._habit = costliest(sums, len(by_deal))
        self._keys = ("history", "stats") + (() if self._habit is None else ("habit",))

    def draw(self) -> None:
        canvas, say, common = self.canvas, self.say, self.parts.say
        canvas.clear(say("heading"))
        draw_loss_chart(canvas, common, history.losses(self.parts.save), self._note())
        for row, words in enumerate(self._verdict()):
            canvas.text(words, 80, 56 + 9 * row, PAPER if row == 1 else GOLD, CENTRED)
        self.menu.draw([say(key) for key in self._keys])
        canvas.footer(common("choose"))

    def describe(self, out: "Description") -> None:
        out.words(*self._verdict())
        out.words(self._note())
        out.menu(self.menu)

    def press(self, button: int) -> None:
        if self.menu.press(button):
            return
        key = self._keys[self.menu.at] if button == A else ""
        if key == "history":
            self.go(to(routes.HISTORY, 0, None))
        elif key == "stats":
            self.push(to(routes.STATS))
        elif key and self._habit is not None:
            self.push(to(routes.HABIT, self._habit))
        elif button in (B, START):
            self.go(to(routes.TITLE))

    def _verdict(self) -> "list[str]":
        say, common, store = self.say, self.parts.say, self.parts.store
        losses = history.losses(self.parts.save)
        level = level_like(losses)
        if level is None:
            return [say("too_few", number=FEWEST - len(losses))]
        key = "ready" if earned(losses, store.settings[LEVEL]) else "like"
        figure = say("figure", cost=decimal(common, 10 * mean(losses)))
        return [say(_TRENDS[trend(losses) + 1]), figure, say(key, who=common(CHARACTERS[level]))]

    def _note(self) -> str:
        """Why the last deal is not on the chart, if it was against a level."""
        deal = history.last_deal(self.parts.save)
        if not deal or history.counts_for_skill(deal) or not deal.terms.has_level():
            return ""
        return self.say("helped" if deal.terms.is_fair() else "typed")


SCREEN = Progress
