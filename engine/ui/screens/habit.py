"""The habit that costs the player most, and the way to the strategy page that cures it."""

from engine.ai.habits import HABITS
from engine.art import GOLD, PAPER
from engine.device.controls import START, A, B
from engine.save import history
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.decimal import decimal
from engine.ui.kit.menu import Menu
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts


class Habit(Screen):
    TEXTS = "progress"

    def __init__(self, parts: "Parts", habit: int) -> None:
        super().__init__(parts)
        self._habit = habit
        self.menu = Menu(parts, 10, 92, 140)

    def draw(self) -> None:
        canvas, (name, cost) = self.canvas, self._words()
        canvas.clear(self.say("habit"))
        canvas.text(name, 80, 28, GOLD, CENTRED)
        canvas.text(cost, 80, 46, PAPER, CENTRED)
        canvas.text(self.say("cure"), 80, 79, PAPER, CENTRED)
        self.menu.draw([self.parts.texts("strategy")(HABITS[self._habit] + "_heading")])
        canvas.footer(self.parts.say("choose"))

    def describe(self, out: "Description") -> None:
        out.words(*self._words())
        out.words(self.say("cure"))
        out.menu(self.menu)

    def press(self, button: int) -> None:
        if button == A:
            self.push(to(routes.RULES, HABITS[self._habit]))
        elif button in (B, START):
            self.close()

    def _words(self) -> "tuple[str, str]":
        tenths = [deal[self._habit] for deal in history.habit_losses(self.parts.save)]
        cost = decimal(self.parts.say, 10 * sum(tenths) // len(tenths))
        name = self.parts.texts("habits")(HABITS[self._habit])
        return name, self.say("habit_cost", cost=cost, number=len(tenths))


SCREEN = Habit
