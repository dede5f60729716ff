"""How well the player chooses, beside the four opponents."""

from engine.ai import LEVELS
from engine.ai.skill import FEWEST, LOSSES, earned, level_like, mean
from engine.art import FELT, GOLD, MINT, MUTED, PANEL, PAPER
from engine.device.controls import START, A, B
from engine.save.settings import LEVEL
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.decimal import decimal
from engine.ui.kit.menu import Menu
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts


class Progress(Screen):
    TEXTS = "progress"

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.menu = Menu(parts, 30, 93, 100, 12)

    def draw(self) -> None:
        canvas, say, common = self.canvas, self.say, self.parts.say
        canvas.clear(say("heading"))
        self._draw_chart(self.parts.store.games.losses())
        for row, words in enumerate(self._verdict()):
            canvas.text(words, 80, 71 + 10 * row, GOLD if row else PAPER, CENTRED)
        self.menu.draw([say("history"), say("stats")])
        canvas.footer(common("choose"))

    def describe(self, out: "Description") -> None:
        out.words(*self._verdict())
        out.menu(self.menu)

    def press(self, button: int) -> None:
        if self.menu.press(button):
            return
        if button == A and self.menu.at:
            self.push(to(routes.STATS))
        elif button == A:
            self.go(to(routes.HISTORY, 0, None))
        elif button in (B, START):
            self.go(to(routes.TITLE))

    def _verdict(self) -> "list[str]":
        say, common, store = self.say, self.parts.say, self.parts.store
        losses = store.games.losses()
        level = level_like(losses)
        if level is None:
            return [say("too_few", number=FEWEST - len(losses))]
        key = "ready" if earned(losses, store.settings[LEVEL]) else "like"
        figure = say("figure", cost=decimal(common, 10 * mean(losses)))
        return [figure, say(key, level=common(LEVELS[level]))]

    def _draw_chart(self, losses: bytes) -> None:
        """A dot for each deal, and a line for the figure as it stood then. Higher is better."""
        canvas = self.canvas
        canvas.box(2, 14, 156, 54, PANEL)
        for level, loss in enumerate(LOSSES):
            canvas.box(4, _height(loss), 104, 1, FELT)
            canvas.text(self.parts.say(LEVELS[level]), 112, _height(loss) - 3, MUTED)
        before = total = 0
        for index, loss in enumerate(losses):
            total += loss
            x, y = 6 + 5 * index, _height(total // (index + 1))
            canvas.box(x + 2, _height(loss), 2, 2, MINT)
            if index >= FEWEST - 1:
                before = before or y
                canvas.box(x, min(before, y), 1, abs(y - before) + 1, GOLD)
                canvas.box(x, y, 5, 2, GOLD)
                before = y


def _height(loss: int) -> int:
    return 18 + min(loss * 8 // 10, 47)


SCREEN = Progress
