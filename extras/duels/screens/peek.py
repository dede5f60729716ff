"""Asks before a link shows the hands of a game that the player has not finished."""

from engine.save.games import helped
from extras.duels.screens.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.savedgame import SavedGame
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination


class Peek(Sheet):
    SECTION = "peek"

    def __init__(self, parts: "Parts", games: "list[SavedGame]", there: "Destination") -> None:
        super().__init__(parts)
        self._games = games
        self._there = there

    def draw(self) -> None:
        allowed = all(game.terms.allows_help() for game in self._games)
        self.begin(self.words("heading"))
        self.write(self.words("counts" if allowed else "duel"), 30)
        choices = [(self.words("leave"), lambda: self.go(self.home))]
        self.offer(choices + [(self.words("look"), self._look)] if allowed else choices, 80)

    def _look(self) -> None:
        for game in self._games:
            helped(self.parts.save, game)
        self.go(self._there)


SCREEN = Peek
