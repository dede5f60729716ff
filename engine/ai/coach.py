"""What a play costs, by master's judgement and from the player's own view.

A cost is in hundredths of a point of the player's own points. With a stock it is the network's
estimate, and with none it is exact. These share the opponents' buffers: one thought at a time.
"""

from engine.ai.forecast import forecast
from engine.ai.network import POINT
from engine.ai.opponent import load, plainest_first
from engine.rules.cards import ACE, ACE_AS_TRUMP, DEAL_POINTS, NO_CARD, POINTS, SUIT, legal_moves
from engine.rules.view import GONE, UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.view import View

    Weighed = list[tuple[int, int]]

# The network's estimates run high. At this scale, and not 100, luck averages near zero.
_SCALE = 87
EVEN_SHARE = 50 * DEAL_POINTS
SLIGHT = 10  # a play that costs no more is as good as master's
DOUBTFUL = 50  # from here a review points a play out, though the estimate may be wrong
MISTAKE = 100  # from here, by both networks, it is all but surely worse than master's


def weigh(view: "View") -> "Generator[None, None, Weighed]":
    """(cost, move) for every legal move: master's choice first, and then the cheapest."""
    network, solver = load()
    moves = view.legal_moves()
    if len(moves) == 1:
        return [(0, moves[0])]
    worths: dict[int, int] = {}  # by twin, so that equal cards get one verdict
    if view.stock:
        ratings = yield from network.rate(view, moves)
        ratings.sort()
        # Once the last scoring card has gone, the network's differences are only noise.
        live = view.lead != NO_CARD and POINTS[view.lead]
        for card in range(ACE + 1):
            live = live or (POINTS[card] and view.places[card] != GONE)
        for _, worth, best in ratings:  # the most liked comes last
            worths[twin(view, best)] = worth * _SCALE // POINT if live else 0
    else:
        most = -9999
        for move in plainest_first(view, moves):
            card = twin(view, move)
            if card not in worths:
                worths[card] = 100 * (yield from solver.solve(view, [move]))[1]
                if worths[card] > most:
                    best, most = move, worths[card]
    yield
    most = worths[twin(view, best)]
    moves.remove(best)
    return [(0, best)] + sorted([(max(0, most - worths[twin(view, move)]), move) for move in moves])


def judge(
    view: "View", played: int, weighed: "Weighed | None" = None
) -> "Generator[None, None, tuple[Weighed, bool]]":
    """The moves as `weigh` gives them, and whether the one that was played is a mistake.

    A play that master's network faults is priced by the coach's too. Its cost is then the mean of
    the two, and it is a mistake only if both say so. Pass `weighed` if it is known already.
    """
    weighed = weighed or (yield from weigh(view))
    first = second = cost_of(weighed, played)
    if view.stock and first > SLIGHT:
        card = twin(view, played)
        good, bad = yield from forecast(view, [twin(view, weighed[0][1]), card])
        second = sum(good.values()) - sum(bad.values())
        mean = max(0, (first + second + 1) // 2)
        weighed = weighed[:1] + sorted(
            [(mean if twin(view, move) == card else cost, move) for cost, move in weighed[1:]]
        )
    return weighed, min(first, second) >= MISTAKE


def cost_of(weighed: "Weighed", played: int) -> int:
    return sum([cost for cost, move in weighed if move == played])


def well_found(view: "View", weighed: "Weighed", played: int) -> bool:
    """Whether a play cost nothing, where the plainest card costs a point and most cost half."""
    plainest = plainest_first(view, view.legal_moves())[0]
    return (
        not cost_of(weighed, played)
        and cost_of(weighed, plainest) >= 100
        and weighed[len(weighed) // 2][0] >= 50
    )


def twin(view: "View", move: int) -> int:
    """The lowest card in hand that plays just as this one: same points, and nothing between."""
    if move == ACE_AS_TRUMP and not ace_has_a_choice(view):
        return ACE
    card = move - 1
    while move < ACE and card >= 0 and SUIT[card] == SUIT[move]:
        if view.places[card] == UNSEEN or card == view.lead:
            break
        if card in view.hand and POINTS[card] == POINTS[move]:
            move = card
        card -= 1
    return move


def ace_has_a_choice(view: "View") -> bool:
    """Whether what the led ace is called can change the reply, with points still at stake."""
    unseen = [card for card in range(ACE) if view.places[card] == UNSEEN]
    at_stake = [card for card in unseen + view.hand if POINTS[card] and card != ACE]
    return bool(at_stake) and legal_moves(unseen, ACE) != legal_moves(unseen, ACE_AS_TRUMP)
