"""How a level plays against itself: its absurd plays, and its habits beside master's."""

import random
from collections import Counter

from onlooker import fault

from engine.ai import finish, opponent
from engine.ai.features import suit_of
from engine.rules.cards import FIRST_TRUMP, NO_CARD, POINTS, SUIT, reply_wins
from engine.rules.view import View
from tools.arena.placement import choices


def _traits(view: View) -> dict[str, list[int]]:
    """By habit, the legal moves that would show it."""
    moves, lead = view.legal_moves(), view.lead
    if lead != NO_CARD:
        if lead >= FIRST_TRUMP or any(POINTS[card] for card in (lead, *moves)):
            return {}
        return {"wins a plain trick": [move for move in moves if reply_wins(lead, move)]}
    lengths = Counter(suit_of(card) for card in view.hand)
    longest = max(lengths.values())
    return {
        "leads a trump": [move for move in moves if move >= FIRST_TRUMP],
        "leads its longest suit": [move for move in moves if lengths[suit_of(move)] == longest],
        "leads a suit that they lacked": [m for m in moves if view.their_most[SUIT[m]] <= 2],
    }


class Study:
    """Habits count only while there is a stock, and only where the level could do otherwise."""

    def __init__(self, level: int, deals: int, seed: int) -> None:
        self.absurd: Counter[str] = Counter()
        self.chances: Counter[str] = Counter()
        self.shown: Counter[str] = Counter()
        self.shown_by_master: Counter[str] = Counter()
        shuffles = random.Random(seed)
        for _ in range(deals):
            for _, view, move in choices((level, level), shuffles):
                self._watch(view, move)

    def _watch(self, view: View, move: int) -> None:
        best = finish(opponent.choose(view, opponent.MASTER))
        if move != best and (kind := fault(view, move)):
            self.absurd[kind] += 1
        for habit, moves in _traits(view).items():
            if view.stock and 0 < len(moves) < len(view.legal_moves()):
                self.chances[habit] += 1
                self.shown[habit] += move in moves
                self.shown_by_master[habit] += best in moves

    def shares(self, habit: str) -> tuple[float, float]:
        """Of its chances, how many the level took, and how many master would have."""
        chances = max(self.chances[habit], 1)
        return self.shown[habit] / chances, self.shown_by_master[habit] / chances
