"""What a page may add to the game, as `parts.extras`. Only mypy reads this."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from engine.play.match import MatchSession
from engine.ui.routes import Destination
from engine.ui.screen import Screen

# A row of a menu: its label, and what choosing it does, given the screen that it is on.
Row: TypeAlias = tuple[str, Callable[[Screen], None]]

class Extras(Protocol):
    def title_rows(self) -> list[Row]: ...
    def result_rows(self, session: MatchSession) -> list[Row]: ...
    def own_result(self, session: MatchSession) -> Destination | None:
        """A screen that takes the place of the usual result."""
