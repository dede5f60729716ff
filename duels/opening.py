"""Where a link leads, and which attempt a link made from the open screen should carry."""

from duels import routes
from duels.attempt import Attempt
from duels.link import CHALLENGE, DUEL_LINK, REPLY
from duels.results import first_try
from duels.screens.deals import review
from duels.screens.pair import Pair
from engine.play.session import Session
from engine.rules.terms import OPPONENTS, PEOPLE, Terms
from engine.save import duels
from engine.save.games import unfinished
from engine.save.history import last_deals
from engine.save.savedgame import SavedGame
from engine.ui.screen import to
from engine.ui.starting import start_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from duels.parts import PageParts
    from engine.save.sections import Sections
    from engine.ui.routes import Destination
    from engine.ui.screen import Screen

_DEAL_MOVES = 52


def follow(title: "Screen", page: "PageParts", kind: str, attempts: "list[Attempt]") -> None:
    """Go from the title to what a link holds. A record must have a trick."""
    if kind == CHALLENGE:
        start_game(title, attempts[0].terms)
    elif kind == DUEL_LINK:
        title.go(to(routes.INVITATION, page, attempts[0]))
    else:
        save = title.parts.save
        there = _comparison(save, page, attempts) if kind == REPLY else _review(page, attempts[0])
        waiting = [SavedGame(duel.terms, 1, b"") for duel in duels.kept(save) if duel.mine is None]
        games = [game for game in unfinished(save) + waiting if _spoils(attempts[0], game)]
        title.go(to(routes.PEEK, games, there) if games else there)


def _comparison(save: "Sections", page: "PageParts", attempts: "list[Attempt]") -> "Destination":
    """Anyone may open a reply, so an attempt is the player's only if their save has it."""
    mine = first_try(save, attempts[0].terms)
    sides = [side for side, attempt in enumerate(attempts) if mine and attempt.moves == mine.moves]
    return to(routes.COMPARISON, page, Pair(attempts, sides[0] if sides else None))


def _review(page: "PageParts", attempt: Attempt) -> "Destination":
    page.reviewed = [attempt]
    deals = [deal for deal in attempt.deals() if len(deal.moves) > 1]
    sessions = [Session(attempt.terms, deal, attempt.first + at) for at, deal in enumerate(deals)]
    return review(attempt.terms.seed, sessions, len(sessions) - 1)


def _spoils(attempt: Attempt, game: SavedGame) -> bool:
    """Whether it shows a deal that this game has yet to finish, or to deal."""
    last_shown = attempt.first + (len(attempt.moves) - 2) // _DEAL_MOVES
    last_finished = len(game.moves) // _DEAL_MOVES
    within = attempt.first == 1 or not game.terms.single
    return attempt.terms.seed == game.terms.seed and within and last_shown > last_finished


def attempt_on_show(session: Session, known: "list[Attempt]", save: "Sections") -> "Attempt | None":
    """A session has cards and no number, so they are looked for among these and the last deals.

    A retry has the cards of a known deal and plays of its own. A lesson or a puzzle is not found.
    """
    deal, title = session.deal, session.seats[1].title
    opponent = OPPONENTS.index(title) if title in OPPONENTS else PEOPLE
    kept = [_part(one.terms, one.moves, one.number) for one in reversed(last_deals(save))]
    retried = None
    for attempt in known + kept:
        if attempt.terms.opponent == opponent and attempt.is_legal():
            for number, other in enumerate(attempt.deals(), attempt.first):
                if other.deck == deal.deck and other.moves == deal.moves:
                    return attempt
                if other.deck == deal.deck:
                    retried = _part(attempt.terms, bytes(deal.moves), number)
    return retried


def _part(terms: Terms, moves: bytes, number: int) -> Attempt:
    """One deal of a game, without those before it."""
    return Attempt(
        Terms(terms.seed, terms.opponent, terms.single or number > 1), moves, first=number
    )
