"""Who ends up with the scoring cards after a move: forecast with a stock, and solved without."""

from engine.ai.coach import Fate
from engine.ai.forecast import forecast
from engine.ai.opponent import load, plainest_first
from engine.rules.cards import ACE, NO_CARD, POINTS, card_of, reply_wins
from engine.rules.view import UNSEEN, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


def fates(view: View, best: int, rival: int) -> "Generator[None, None, tuple[Fate, Fate]]":
    if not view.stock:
        good = yield from _best_line(view, best)
        return good, (yield from _best_line(view, rival))
    first, second = yield from forecast(view, [best, rival])
    if view.lead == NO_CARD:
        return Fate(first, None), Fate(second, None)
    return Fate(first, reply_wins(view.lead, best)), Fate(second, reply_wins(view.lead, rival))


def _best_line(view: View, move: int) -> "Generator[None, None, Fate]":
    """Play on with the best cards for both seats, until nothing that scores is left."""
    fate, solver, lead = Fate({}, None), load()[1], view.lead
    hands = [[card for card in range(ACE + 1) if view.places[card] == UNSEEN], view.hand[:]]
    mine = True  # whose turn it is, and the index of that hand
    while True:
        hands[mine].remove(card_of(move))
        if lead == NO_CARD:
            lead, mine = move, not mine
        else:
            mine, lead = mine == reply_wins(lead, move), card_of(lead)
            fate.meets[lead], fate.meets[move] = move, lead
            for card in (lead, move):
                if POINTS[card]:
                    fate.points[card] = 100 * POINTS[card] * mine
            if fate.wins is None:
                fate.wins = mine
            if not any(POINTS[card] for card in hands[0] + hands[1]):
                return fate
            lead = NO_CARD
        yield
        led = b"" if lead == NO_CARD else bytes((lead,))
        later = View(hands[mine], led, not led, hands[not mine] + [card_of(lead)] * len(led))
        moves = plainest_first(later, later.legal_moves())
        move = moves[0] if len(moves) == 1 else (yield from solver.solve(later, moves))[0]
