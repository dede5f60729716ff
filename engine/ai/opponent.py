"""The four levels. Each is a pure function of a seat's view.

Master plays the best move that it can find. The others keep to the plays that look sensible in
the trick at hand, and are weak as people are: they forget, look less far ahead, and have habits.
"""

from engine.ai.endgame import Solver
from engine.ai.network import FOLDER, POINT, Network
from engine.rules.cards import ACE, FIRST_TRUMP, NO_CARD, POINTS, RANK, follows, reply_wins
from engine.rules.view import UNSEEN, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

EASY = 0
NORMAL = 1
MASTER = 3
SOLVED = (2, 2, 5, 6)  # by level, the last tricks that it plays exactly

_parts: "tuple[Network, Solver] | None" = None


def load() -> "tuple[Network, Solver]":
    """Open the weights and make the buffers, the first time. Raises WeightsError."""
    global _parts
    if _parts is None:
        _parts = Network(FOLDER), Solver()
    return _parts


def check() -> "Generator[None, None, None]":
    """Look for damage in the weights, in spare time. The first thought does whatever is left."""
    network = load()[0]
    yield from network.master.check()
    yield from network.coach.check()


def choose(view: View, level: int) -> "Generator[None, None, int]":
    """Think, yielding often, and return the move. Starting a new thought spoils an earlier one."""
    network, solver = load()
    moves = view.legal_moves()
    solved = not view.stock and len(view.hand) <= SOLVED[level]
    sensible = [] if solved or level == MASTER else _sensible_moves(view)
    if len(sensible or moves) == 1:
        return (sensible or moves)[0]
    if not sensible:
        if view.stock:
            return max((yield from network.rate(view, moves)))[2]
        return (yield from solver.solve(view, plainest_first(view, moves)))[0]
    if level == EASY:
        ratings = [(0, 0, move) for move in sensible]
    else:
        ratings = yield from network.rate(_recall(view, level), sensible)
    return max(
        [(worth * 100 // POINT + _habit(view, level, move), move) for _, worth, move in ratings]
    )[1]


def gain(lead: int, reply: int) -> int:
    """The trick's points as the follower sees them: those that the leader takes count against."""
    stake = POINTS[lead] + POINTS[reply]
    return stake if reply_wins(lead, reply) else -stake


def plainest_first(view: View, moves: list[int]) -> list[int]:
    """Where the solver finds moves equal, it should play the one that a person would expect."""
    lead = view.lead
    if lead == NO_CARD:
        return sorted(moves, key=lambda move: abs(POINTS[move]) * 64 + move)
    return sorted(moves, key=lambda move: move - gain(lead, move) * 64)


def can_be_beaten(view: View, lead: int) -> bool:
    return any(view.places[card] == UNSEEN and reply_wins(lead, card) for card in range(ACE + 1))


def _sensible_moves(view: View) -> list[int]:
    """The plays that no onlooker would frown at. Where there is none, master's is the safest."""
    moves, lead = view.legal_moves(), view.lead
    if lead == NO_CARD:
        return [move for move in moves if not _is_rash(view, move)]
    if ACE in moves:  # to play it may look wasteful, and to keep it leaves a point behind
        return []
    # The most points, by the lowest card. A plain trick worth nothing may be won or ducked.
    moves.sort(key=lambda move: RANK[move] * 64 + move - gain(lead, move) * 1024)
    lowest = moves[0]
    if lead < FIRST_TRUMP and not reply_wins(lead, lowest):
        for move in moves:
            if reply_wins(lead, move) and gain(lead, move) == gain(lead, lowest):
                return [lowest, move]
    return [lowest]


def _is_rash(view: View, lead: int) -> bool:
    """Points that may be beaten, or a -5 that they can duck or that nothing beats."""
    if POINTS[lead] >= 0:
        return POINTS[lead] > 0 and can_be_beaten(view, lead)
    return min(view.places[: lead + 1]) == UNSEEN or not can_be_beaten(view, lead)


def _recall(view: View, level: int) -> View:
    """The position as this level remembers it: with nothing of how they have played."""
    recalled = View(view.hand, b"", False)
    recalled.lead, recalled.stock, recalled.places = view.lead, view.stock, view.places[:]
    if level == NORMAL:
        for move in view.moves[:-6]:
            if move < FIRST_TRUMP and not POINTS[move]:
                recalled.places[move] = UNSEEN
    return recalled


def _habit(view: View, level: int, move: int) -> int:
    """How much this level likes a move, whatever it is worth, in hundredths of a point."""
    if level > NORMAL:
        return 0
    if view.lead != NO_CARD:
        return 100 * reply_wins(view.lead, move)
    trump, rank = move >= FIRST_TRUMP, RANK[move]
    if level == NORMAL:
        return trump * (100 + 4 * rank) + 100 * (abs(POINTS[move]) == 5)
    # The longest suit, from the bottom. But it clings to good cards.
    length = sum([follows(move, card) for card in view.hand])
    return 32 * length - rank - 50 * trump - 300 * (POINTS[move] != 0)
