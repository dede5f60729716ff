"""The four levels. Each is a pure function of a seat's view."""

from engine.ai.endgame import Solver
from engine.ai.network import PATH, POINT, Network
from engine.rules.cards import ACE, NO_CARD, POINTS, reply_wins
from engine.rules.view import UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.view import View

MASTER = 3
# By level: the most that one slip may cost, in hundredths of a point, and the tricks solved.
SLIPS = (150, 60, 25, 0)
SOLVED = (2, 3, 4, 6)

_parts: "tuple[Network, Solver] | None" = None


def load() -> "tuple[Network, Solver]":
    """Open the weights and make the buffers, the first time. Raises WeightsError."""
    global _parts
    if _parts is None:
        _parts = Network(PATH), Solver()
    return _parts


def check() -> "Generator[None, None, None]":
    """Look for damage in the weights, in spare time. The first thought does whatever is left."""
    return load()[0].check()


def choose(view: "View", level: int) -> "Generator[None, None, int]":
    """Think, yielding often, and return the move. Starting a new thought spoils an earlier one."""
    network, solver = load()
    moves = view.legal_moves() if level == MASTER else _sensible_moves(view)
    if len(moves) == 1:
        return moves[0]
    if not view.stock and len(view.hand) <= SOLVED[level]:
        return (yield from solver.solve(view, plainest_first(view, moves)))[0]
    ratings = yield from network.rate(view, moves)
    _, worth, choice = max(ratings)
    if level == MASTER or _is_five(choice) or _is_five(view.lead):
        return choice
    # A beginner minds the fives, and is careless with the other cards.
    floor = worth - SLIPS[level] * POINT // 100
    for _, other_worth, move in ratings:
        if floor <= other_worth < worth and not _is_five(move):
            worth, choice = other_worth, move
    return choice


def gain(lead: int, reply: int) -> int:
    """The trick's points as the follower sees them: those that the leader takes count against."""
    stake = POINTS[lead] + POINTS[reply]
    return stake if reply_wins(lead, reply) else -stake


def plainest_first(view: "View", moves: list[int]) -> list[int]:
    """Where the solver finds moves equal, it should play the one that a person would expect."""
    lead = view.lead
    if lead == NO_CARD:
        return sorted(moves, key=lambda move: abs(POINTS[move]) * 64 + move)
    return sorted(moves, key=lambda move: move - gain(lead, move) * 64)


def can_be_beaten(view: "View", lead: int) -> bool:
    return any(view.places[card] == UNSEEN and reply_wins(lead, card) for card in range(ACE + 1))


def _is_five(move: int) -> bool:
    return move != NO_CARD and abs(POINTS[move]) == 5


def _is_rash(view: "View", lead: int) -> bool:
    """A +5 that may be beaten, or a -5 that wins if they follow suit, or wins whatever they do."""
    if POINTS[lead] >= 0:
        return POINTS[lead] == 5 and can_be_beaten(view, lead)
    clubs = [card for card in range(13) if view.places[card] == UNSEEN]
    return clubs[-1] < lead if clubs else not can_be_beaten(view, lead)


def _sensible_moves(view: "View") -> list[int]:
    """Leave out what plainly throws a five away. Only master may make such a sacrifice."""
    moves, lead = view.legal_moves(), view.lead
    if lead == NO_CARD:
        return [move for move in moves if not _is_rash(view, move)] or moves
    floor = min(max(gain(lead, move) for move in moves) - 3, -3)
    return [move for move in moves if gain(lead, move) >= floor]
