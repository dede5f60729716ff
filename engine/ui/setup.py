"""Starts a match: the opponent, and if the player likes, the match's number."""

from engine.art import PAPER
from engine.controls import START, A, B
from engine.save import PEOPLE
from engine.session import OPPONENTS, start_match
from engine.ui.canvas import CENTRED
from engine.ui.menu import Menu
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game


class Setup(Screen):
    TEXTS = "setup"

    def __init__(self, game: "Game", opponents: "tuple[int, ...]") -> None:
        super().__init__(game)
        self._opponents = opponents
        self._seed: "int | None" = None
        self._menu = Menu(game, 20, 18 if len(opponents) > 1 else 40, 120, 14)
        self._open_on_usual()

    def draw(self) -> None:
        game, say = self.game, self.say
        self.page.clear(say("two" if PEOPLE in self._opponents else "heading"))
        labels = [
            say("begin") if one == PEOPLE else game.say(OPPONENTS[one]) for one in self._opponents
        ]
        number = say("random") if self._seed is None else f"{self._seed:06d}"
        self._menu.draw(labels + [say("number") + "\t" + number])
        self.page.footer(game.say("choose"))
        self._describe()

    def press(self, button: int) -> None:
        game = self.game
        if self._menu.press(button):
            self._describe()
        elif button == B:
            game.back()
        elif button in (A, START):
            if self._menu.at == len(self._opponents):
                game.push("Number", self._seed or 0, self._set_seed)
            elif game.record.deals:
                game.push("Confirm", "replace", self._begin)
            else:
                self._begin()

    def _open_on_usual(self) -> None:
        self._menu.at = 0 if PEOPLE in self._opponents else self.game.record.level

    def _describe(self) -> None:
        at = self._menu.at
        key = OPPONENTS[self._opponents[at]] if at < len(self._opponents) else "share"
        self.page.box(0, 92, 160, 20, self._menu.ground)
        self.page.text(self.say(key), 80, 92, PAPER, CENTRED)

    def _set_seed(self, seed: int) -> None:
        self._seed = seed
        self._open_on_usual()

    def _begin(self) -> None:
        start_match(self.game, self._opponents[self._menu.at], self._seed)
