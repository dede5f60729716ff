"""Two attempts through the same cards, set side by side. All of it is worked out from the plays."""

from engine.ai.opponent import choose
from engine.ui.kit.explain import explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from engine.play.ledger import Ledger
    from engine.rules.deal import Deal
    from engine.texts import Texts


def is_faithful(deal: "Deal", level: int) -> "Generator[None, None, bool]":
    """Whether the opponent's plays are those that this level makes.

    If not, the link was altered or comes from a release whose levels play differently. Nothing can
    tell which, so such an attempt is marked, and never refused.
    """
    earlier = deal.after(0)
    for move in deal.moves:
        if earlier.turn == 1 and move != (yield from choose(earlier.view(1), level)):
            return False
        earlier.play(move)
    return True


class Duel:
    """A side is 0 or 1, by the order of the two ledgers. Both players sat in seat 0."""

    def __init__(self, ledgers: "list[Ledger]") -> None:
        self.ledgers = ledgers
        deals = self.deals = [ledger.deal for ledger in ledgers]
        self.points = [deal.points[0] for deal in deals]
        one, other = deals[0].moves, deals[1].moves
        differing = [index for index in range(len(one)) if one[index] != other[index]]
        self.parting = differing[0] if differing else None  # the index of a move

    def price(self) -> "Iterator[None]":
        """The coach's work. What follows needs it done."""
        for ledger in self.ledgers:
            yield from ledger.catch_up()

    def losses(self) -> "list[int]":
        """What each side's choices cost, in hundredths of a point."""
        return [ledger.loss(0) for ledger in self.ledgers]


class Parting:
    """The first play in which the two attempts of a priced duel differ."""

    def __init__(self, duel: Duel, index: int) -> None:
        before = duel.deals[0].after(index)
        self.trick = index // 2  # from 0
        self.by_choice = before.turn == 0  # if not, it was the opponent who played differently
        self.view = before.view(before.turn)
        self.moves = [deal.moves[index] for deal in duel.deals]
        self.costs = [ledger.costs[index] for ledger in duel.ledgers]
        self.worse = int(self.costs[1] > self.costs[0])  # the side whose play cost more
        self._weighed = duel.ledgers[self.worse].weighed(index, len(before.legal_moves()))
        self.best = self._weighed[0][1]  # master's choice

    def reason(self, texts: "Texts") -> "Generator[None, None, str]":
        """Why master's choice, and not the costlier play."""
        return explain(texts, self.view, self._weighed, self.moves[self.worse])
