"""Takes up a saved game. Only Continue needs this, so it is borrowed."""

from engine.play.match import resumed
from engine.rules.deal import IllegalMoveError
from engine.save import games
from engine.ui.starting import seat_players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.match import MatchSession
    from engine.save.savedgame import SavedGame
    from engine.ui.parts import Parts


def resume_game(parts: "Parts", game: "SavedGame") -> "MatchSession | None":
    """If the saved moves are no game in progress, they are dropped."""
    try:
        session = seat_players(parts, resumed(game))
    except IllegalMoveError:
        games.ended(parts.save, game.terms)
        return None
    session.helped, session.deal_helped = game.helped, game.deal_helped
    return session
