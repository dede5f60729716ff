"""Starts a match, for the screens that do."""

from engine.play.match import new_match, random_seed
from engine.ui import routes
from engine.ui.screen import to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts
    from engine.ui.routes import Place


def start_match(parts: "Parts", opponent: int, seed: "int | None" = None) -> "Place":
    """Returns its table."""
    if seed is None:
        seed = random_seed(parts.handheld.random_bytes)
    session = parts.match = new_match(seed, opponent, parts.store, parts.console)
    return to(routes.TABLE, session, to(routes.SCORE_SHEET, session))
