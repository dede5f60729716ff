"""A match to 31. Its seed and its moves are the whole of it."""

from engine.rules.deal import Deal, IllegalMoveError
from engine.rules.shuffle import first_leader, shuffled

TARGET = 31
SEEDS = 1000000  # a seed is the match's number: six digits to read out to a friend


class Match:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.totals = [0, 0]
        self.scores: list[list[int]] = []  # the points of each finished deal
        self.number = 0  # of the current deal, from 1
        self._earlier = b""  # the moves before the current deal
        self._deal_cards()

    def is_over(self) -> bool:
        return max(self.totals) >= TARGET

    def winner(self) -> int:
        """Totals cannot tie at the target: each deal adds 5, and 62 is no multiple of 5."""
        return 0 if self.totals[0] > self.totals[1] else 1

    def moves(self) -> bytes:
        return self._earlier + bytes(self.deal.moves)

    def play(self, move: int) -> None:
        """Play a move, dealing first if the last deal is over."""
        if self.deal.is_over():
            self.next_deal()
        self.deal.play(move)
        if self.deal.is_over():
            self.scores.append(self.deal.points[:])
            for seat in (0, 1):
                self.totals[seat] += self.deal.points[seat]

    def next_deal(self) -> None:
        if self.is_over() or not self.deal.is_over():
            raise IllegalMoveError("no deal is due")
        self._earlier = self.moves()
        self._deal_cards()

    def _deal_cards(self) -> None:
        leader = first_leader(self.seed) ^ (self.number & 1)
        self.number += 1
        self.deal = Deal(shuffled(self.seed, self.number), leader)
