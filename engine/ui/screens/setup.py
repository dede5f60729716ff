"""Starts a match: the opponent, and if the player likes, the match's number."""

from engine.art import PAPER
from engine.device.controls import START, A, B
from engine.rules.line import OPPONENTS
from engine.save import PEOPLE
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.menu import Menu
from engine.ui.screen import NO_ANSWER, YES, Screen, to
from engine.ui.screens.starting import start_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts


class Setup(Screen):
    TEXTS = "setup"

    def __init__(self, parts: "Parts", people: bool) -> None:
        super().__init__(parts)
        opponents = self._opponents = (PEOPLE,) if people else (0, 1, 2, 3)
        self._seed: "int | None" = None
        self.menu = Menu(parts, 20, 18 if len(opponents) > 1 else 40, 120, 14)
        self._open_on_usual()

    def draw(self) -> None:
        parts, say = self.parts, self.say
        self.canvas.clear(say("two" if PEOPLE in self._opponents else "heading"))
        labels = [
            say("begin") if one == PEOPLE else parts.say(OPPONENTS[one]) for one in self._opponents
        ]
        number = say("random") if self._seed is None else f"{self._seed:06d}"
        self.menu.draw(labels + [say("number") + "\t" + number])
        self.canvas.footer(parts.say("choose"))
        self._describe()

    def press(self, button: int) -> None:
        parts = self.parts
        if self.menu.press(button):
            self._describe()
        elif button == B:
            self.close()
        elif button in (A, START):
            if self.menu.at == len(self._opponents):
                self.push(to(routes.NUMBER, self._seed or 0), self._set_seed)
            elif parts.record.deals:
                self.push(to(routes.CONFIRM, "replace"), self._begin)
            else:
                self._begin(YES)

    def _open_on_usual(self) -> None:
        self.menu.at = 0 if PEOPLE in self._opponents else self.parts.record.level

    def _describe(self) -> None:
        at = self.menu.at
        key = OPPONENTS[self._opponents[at]] if at < len(self._opponents) else "share"
        self.canvas.box(0, 92, 160, 20, self.menu.ground)
        self.canvas.text(self.say(key), 80, 92, PAPER, CENTRED)

    def _set_seed(self, seed: int) -> None:
        if seed != NO_ANSWER:
            self._seed = seed
            self._open_on_usual()

    def _begin(self, answer: int) -> None:
        if answer == YES:
            self.go(start_match(self.parts, self._opponents[self.menu.at], self._seed))


SCREEN = Setup
