"""What a page may add to the game, as `parts.extras`. Only mypy reads this."""

from collections.abc import Callable
from typing import Protocol

from engine.play.match import MatchSession
from engine.save.savedgame import SavedGame
from engine.ui.routes import Destination

class Extras(Protocol):
    def title_rows(self) -> list[tuple[str, Destination]]:
        """Each is a label, and where it leads."""

    def result_rows(self, session: MatchSession) -> list[tuple[str, Callable[[], None]]]:
        """Each is a label, and what choosing it does."""

    def own_result(self, session: MatchSession) -> Destination | None:
        """A screen that takes the place of the usual result."""

    def last_deal(self, deal: SavedGame, review: Destination, home: Destination) -> Destination:
        """Where one of the last ten deals leads: to its review, or to a screen that offers more."""
