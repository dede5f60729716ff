"""What each play of a deal cost the one who made it, as the coach sees it."""

from array import array

from micropython import const

from engine.ai.coach import cost_of, judge, weigh, well_found
from engine.ai.habits import habit_of
from engine.play.choices import scoring_cards_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.ai.coach import Weighed
    from engine.rules.deal import Deal

UNPRICED, PRICED, WELL_FOUND, MISTAKEN = range(4)
_NO_HABIT = const(255)
_MOST_MOVES = const(7)  # six cards, and the ace's other declaration


class Ledger:
    """Costs are in hundredths of a point, and all is by a move's index in the deal."""

    def __init__(self, deal: "Deal") -> None:
        self.deal = deal
        self.priced = 0  # how many moves
        length = 2 * len(deal.endgame[0]) if deal.endgame else 52  # its moves, once it is over
        self.states = bytearray(length)
        self.habits = bytearray(length)  # the one that each priced move shows, or _NO_HABIT
        self.costs = array("H", bytes(2 * length))
        self._weighed = array("H", bytes(2 * length * _MOST_MOVES))  # each a cost * 64 + a move
        self._ahead: "tuple[bytes, Weighed] | None" = None  # a choice, by the moves before it

    def is_behind(self) -> bool:
        return self.priced < len(self.deal.moves)

    def rewind(self) -> None:
        """Forget the moves that the deal has taken back."""
        for index in range(len(self.deal.moves), len(self.states)):
            self.priced -= self.states[index] != UNPRICED
            self.states[index] = self.costs[index] = 0

    def catch_up(self) -> "Iterator[None]":
        """Price the moves made so far. It may be dropped at any yield, and begun again."""
        if self.is_behind():
            earlier = self.deal.after(0)
            for index, move in enumerate(self.deal.moves):
                if not self.states[index]:
                    yield from self.price(earlier)
                elif not index & 7:
                    yield
                earlier.play(move)

    def look_ahead(self) -> "Iterator[None]":
        """Weigh the choice that is to be made, so that a hint or its price need not wait."""
        view = self.deal.view(self.deal.turn)
        yield
        self._ahead = view.moves, (yield from weigh(view))

    def foreseen(self, at: "Deal") -> "Weighed | None":
        """The choice at this point of the deal, if it is the last that was weighed ahead."""
        return self._ahead[1] if self._ahead and self._ahead[0] == at.moves else None

    def price(self, earlier: "Deal") -> "Iterator[None]":
        """Price the move that was made from this earlier point of the deal."""
        index = len(earlier.moves)
        move, state = self.deal.moves[index], PRICED
        weighed = [(0, move)]
        if len(earlier.legal_moves()) > 1 and scoring_cards_left(earlier):
            yield
            view = earlier.view(earlier.turn)
            yield
            weighed, mistaken = yield from judge(view, move, self.foreseen(earlier))
            if mistaken or well_found(view, weighed, move):
                state = MISTAKEN if mistaken else WELL_FOUND
            habit = habit_of(view, weighed, move)
            self.habits[index] = _NO_HABIT if habit is None else habit
        self.enter(index, weighed, state)

    def enter(self, index: int, weighed: "list[tuple[int, int]]", state: int) -> None:
        for rank, (cost, other) in enumerate(weighed):
            self._weighed[index * _MOST_MOVES + rank] = min(cost, 1023) << 6 | other
        self.costs[index], self.states[index] = cost_of(weighed, self.deal.moves[index]), state
        self.priced += 1

    def weighed(self, index: int, count: int) -> "list[tuple[int, int]]":
        """As the coach weighed these `count` legal moves, but that costs stop at 10 points."""
        start = index * _MOST_MOVES
        return [(both >> 6, both & 63) for both in self._weighed[start : start + count]]

    def moves_of(self, seat: int) -> "list[int]":
        seat_of = self.deal.seat_of
        return [index for index in range(len(self.deal.moves)) if seat_of(index) == seat]

    def loss(self, seat: int) -> int:
        return sum([self.costs[index] for index in self.moves_of(seat)])

    def costliest(self, indexes: "list[int]") -> int:
        """The first of the dearest."""
        return max(indexes, key=lambda index: self.costs[index] * 64 - index)
