"""Who ends up with the scoring cards after a move: forecast with a stock, and solved without."""

from engine.ai.forecast import forecast
from engine.ai.opponent import load, plainest_first
from engine.rules.cards import ACE, NO_CARD, POINTS, card_of, reply_wins
from engine.rules.view import UNSEEN, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


class Fate:
    """What follows one move."""

    def __init__(self, points: "dict[int, int]", wins: "bool | None") -> None:
        self.points = points  # by scoring card, what I can expect from it, in hundredths
        self.wins = wins  # this trick, if that is known
        self.meets: "dict[int, int]" = {}  # with no stock: by card, the other card of its trick

    def may_meet(self, card: int, others: "list[int]") -> bool:
        """With no stock, the best play must put the card in a trick with one of these."""
        return self.meets.get(card) in others if self.meets else bool(others)

    def in_ten(self, five: int) -> int:
        """How often I take it."""
        return (abs(self.points[five]) + 25) // 50


class Choice:
    """Master's card and a rival. Once foreseen, `good` and `bad` are what follows each."""

    def __init__(self, view: View, best: int, rival: int) -> None:
        self.view = view
        self.best = best
        self.rival = rival

    def foresee(self) -> "Generator[None, None, None]":
        view, lead = self.view, self.view.lead
        if view.stock:
            good, bad = yield from forecast(view, [self.best, self.rival])
            self.good = Fate(good, None if lead == NO_CARD else reply_wins(lead, self.best))
            self.bad = Fate(bad, None if lead == NO_CARD else reply_wins(lead, self.rival))
        else:
            self.good = yield from _best_line(view, self.best)
            self.bad = yield from _best_line(view, self.rival)

    def gain(self, card: int) -> int:
        """What master's card gains from this one, as far as is known."""
        return self.good.points.get(card, 0) - self.bad.points.get(card, 0)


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
