"""Where a link leads."""

from engine.play.session import Session
from engine.save import seen
from engine.save.games import unfinished
from engine.save.savedgame import SavedGame
from engine.ui.screen import to
from engine.ui.starting import start_game
from extras.duels import routes
from extras.duels.attempt import Attempt, attempt_of
from extras.duels.link import CHALLENGE, DUEL_LINK, RECORD, REPLY
from extras.duels.results import accept, kept_tries, waiting
from extras.duels.screens.deals import review
from extras.duels.screens.pair import Pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.sections import Sections
    from engine.ui.routes import Destination
    from engine.ui.screen import Screen
    from extras.duels.parts import PageParts

_DEAL_MOVES = 52


def follow(title: "Screen", page: "PageParts", kind: str, attempts: "list[Attempt]") -> None:
    """Go from the title to what a link holds. A record must have a trick."""
    save, attempt = title.parts.save, attempts[0]
    if kind == CHALLENGE:
        # It would deal an open duel's cards, with hints.
        found = [duel for duel in waiting(save) if duel.terms.seed == attempt.terms.seed]
        if found:
            theirs = attempt_of(found[-1].terms, found[-1].theirs, found[-1].name)
            title.go(to(routes.INVITATION, page, theirs))
        else:
            start_game(title, attempt.terms)
    elif kind == DUEL_LINK:
        title.go(to(routes.INVITATION, page, attempt))
    else:
        there = _comparison(save, page, attempts) if kind == REPLY else _review(attempt)
        to_come = [SavedGame(duel.terms, 1, b"") for duel in waiting(save)]
        games = [game for game in unfinished(save) + to_come if _spoils(attempt, game)]
        if kind == RECORD and attempt.first == 1 and not games:
            seen.add(save, [attempt.terms.seed])
        title.go(to(routes.PEEK, games, there) if games else there)


def _comparison(save: "Sections", page: "PageParts", attempts: "list[Attempt]") -> "Destination":
    """Keep a reply under Duels if the player had a part in it. Anyone may open one."""
    terms = attempts[0].terms
    own = [one.moves for one in kept_tries(save, terms)]
    sides = [side for side, attempt in enumerate(attempts) if attempt.moves in own]
    if not own and seen.has(save, terms.seed, seen.SENT):  # it has left the last ten deals
        sides = [0]
    if sides:
        accept(save, attempts[1 - sides[0]], attempts[sides[0]])
    return to(routes.COMPARISON, page, Pair(attempts, sides[0] if sides else None))


def _review(attempt: Attempt) -> "Destination":
    deals = [deal for deal in attempt.deals() if len(deal.moves) > 1]
    sessions = [Session(attempt.terms, deal, attempt.first + at) for at, deal in enumerate(deals)]
    return review(sessions, len(sessions) - 1)


def _spoils(attempt: Attempt, game: SavedGame) -> bool:
    """Whether it shows a deal that this game has yet to finish, or to deal."""
    last_shown = attempt.first + (len(attempt.moves) - 2) // _DEAL_MOVES
    last_finished = len(game.moves) // _DEAL_MOVES
    within = attempt.first == 1 or not game.terms.single
    return attempt.terms.seed == game.terms.seed and within and last_shown > last_finished
