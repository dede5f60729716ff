"""Which plays the page's Copy buttons put into a link."""

from engine.rules.terms import ARRANGED, Terms
from engine.save.games import unfinished
from engine.save.history import last_deal
from extras.duels.attempt import Attempt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.match import MatchSession
    from engine.play.session import Session
    from engine.save.sections import Sections


def attempt_to_share(
    on_show: "Session | None", latest: "MatchSession | None", save: "Sections"
) -> "Attempt | None":
    """The deal on the screen, or else the game last played, or else what the save has."""
    if on_show and on_show is not latest:
        if on_show.terms.seed == ARRANGED:
            return None
        return _one_deal(on_show.terms, bytes(on_show.deal.moves), on_show.deal_number)
    if latest:
        return Attempt(latest.terms, latest.match.moves())
    saved, deal = [Attempt(game.terms, game.moves) for game in unfinished(save)], last_deal(save)
    if deal:
        saved.append(_one_deal(deal.terms, deal.moves, deal.number))
    legal = [attempt for attempt in saved if attempt.is_legal()]
    return legal[0] if legal else None


def _one_deal(terms: Terms, moves: bytes, number: int) -> Attempt:
    """One deal of a game, without those before it."""
    alone = Terms(terms.seed, terms.opponent, terms.single or number > 1)
    return Attempt(alone, moves, first=number)
