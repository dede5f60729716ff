"""What each play of a deal cost the one who made it, as the coach sees it."""

from array import array

from engine.ai.coach import cost_of, weigh, well_found

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from engine.rules.deal import Deal


class Ledger:
    def __init__(self, deal: "Deal") -> None:
        self.deal = deal
        self.priced = 0  # how many moves
        self.costs = array("H", bytes(104))  # by move, in hundredths of a point
        self.finds = bytearray(52)  # by move, 1 for a good play that was hard to find
        self.on_close: "Callable[[Ledger], None] | None" = None  # when the whole deal is priced

    def is_behind(self) -> bool:
        return self.priced < len(self.deal.moves)

    def catch_up(self) -> "Iterator[None]":
        """Price the moves made so far. It may be dropped at any yield, and begun again."""
        moves, earlier = self.deal.moves, self.deal.after(0)
        for index in range(len(moves) if self.is_behind() else 0):
            move = moves[index]
            if index == self.priced:
                yield
                view = earlier.view(earlier.turn)
                yield
                weighed = yield from weigh(view)
                self.costs[index] = cost_of(weighed, move)
                self.finds[index] = well_found(view, weighed, move)
                self.priced += 1
                if self.on_close and self.priced == 52:
                    self.on_close(self)
            elif not index & 7:
                yield
            earlier.play(move)

    def loss(self, seat: int) -> int:
        """What a seat's priced plays cost in all, in hundredths of a point."""
        seat_of = self.deal.seat_of
        return sum(self.costs[index] for index in range(self.priced) if seat_of(index) == seat)
