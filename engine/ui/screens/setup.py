"""Starts a match or one deal: the opponent, and if the player likes, the number of the cards."""

from engine.art import FELT, GOLD, PAPER, SHADE
from engine.device.controls import START, A, B
from engine.play.seats import CHARACTERS
from engine.rules.terms import OPPONENTS, PEOPLE, TYPED, Terms
from engine.save.settings import LEVEL
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.faces import draw_face
from engine.ui.kit.menu import Menu
from engine.ui.screen import NO_ANSWER, Screen, to
from engine.ui.starting import draw_seed, start_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts

_NUMBER = PEOPLE + 1  # the row after the opponents'


class Setup(Screen):
    TEXTS = "setup"

    def __init__(self, parts: "Parts", single: bool) -> None:
        super().__init__(parts)
        self._single = single
        self._seed: "int | None" = None
        self.menu = Menu(parts, 4, 16, 112, 12)
        self.menu.at = parts.store.settings[LEVEL]

    def draw(self) -> None:
        common, say = self.parts.say, self.say
        self.canvas.clear(say("one_deal" if self._single else "heading"))
        labels = [common(CHARACTERS[level]) + "\t" + common(OPPONENTS[level]) for level in range(4)]
        number = say("random") if self._seed is None else f"{self._seed:06d}"
        self.menu.draw(labels + [say("two") + "\t", say("number") + "\t" + number])
        self.canvas.footer(common("choose"))
        self._explain()

    def describe(self, out: "Description") -> None:
        for at, row in enumerate(out.menu(self.menu)):
            row.detail = self.say("share" if at == _NUMBER else OPPONENTS[at])
            row.looks_first = at != _NUMBER  # so that the face and the habits can be read

    def press(self, button: int) -> None:
        if self.menu.press(button):
            self._explain()
        elif button == B:
            self.close()
        elif button in (A, START):
            if self.menu.at == _NUMBER:
                self.push(to(routes.NUMBER, self._seed or 0), self._set_seed)
            elif self._seed is None:
                start_game(self, Terms(draw_seed(self.parts), self.menu.at, self._single))
            else:
                start_game(self, Terms(self._seed, self.menu.at, self._single, TYPED))

    def _explain(self) -> None:
        canvas, at = self.canvas, self.menu.at
        canvas.box(0, 93, 160, 20, FELT)
        canvas.text(self.say("share" if at == _NUMBER else OPPONENTS[at]), 80, 93, PAPER, CENTRED)
        canvas.box(120, 21, 36, 36, FELT)
        if at != _NUMBER:
            canvas.framed(120, 21, 36, 36, GOLD, SHADE)
            draw_face(canvas, 122, 24, at)

    def _set_seed(self, seed: int) -> None:
        if seed != NO_ANSWER:
            self._seed = seed
            self.menu.at = self.parts.store.settings[LEVEL]


SCREEN = Setup
