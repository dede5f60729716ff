"""What is done in spare time, a few milliseconds at a go, so that no press has to wait for it."""

import gc

from engine.loader import borrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.play.costs import Costs
    from engine.play.ledger import Ledger
    from engine.save.sections import Sections


class Chores:
    def __init__(self, save: "Sections") -> None:
        self._save = save
        self.loading: "Iterator[object]" = iter(())
        self._ledgers: "list[Ledger]" = []
        self._costs: "Costs | None" = None
        self._pricing: "Iterator[None] | None" = None
        self._untidy = False

    def watch(self, ledger: "Ledger") -> None:
        """Keep this ledger up to date. The one before it may hold work that `Costs` can use."""
        self._ledgers = self._ledgers[-1:] + [ledger]

    def interrupt(self) -> None:
        """A screen has been at work, and may have used the buffers that all thoughts share."""
        self._pricing = None
        self._untidy = True

    def step(self) -> bool:
        """Do a little. False if there is nothing to do."""
        for _ in self.loading:
            return True
        self._pricing = self._pricing or self._next_pricing()
        if self._pricing:
            for _ in self._pricing:
                return True
            self._costs = None
            self.interrupt()
            return True
        if self._untidy:
            self._untidy = False
            self._ledgers = [last for last in self._ledgers[-1:] if last.priced < len(last.states)]
            gc.collect()  # now, or it would come in the middle of an answer
        return False

    def stop(self) -> None:
        self.loading, self._ledgers, self._costs, self._pricing = iter(()), [], None, None

    def _next_pricing(self) -> "Iterator[None] | None":
        """The finished deals first, and then the one on the table."""
        if self._save.unpriced and not self._costs:
            self._costs = borrow("engine.play.costs").Costs(self._save, self._ledgers)
        if self._costs:
            return self._costs.work()
        for ledger in self._ledgers[-1:]:
            if ledger.is_behind():
                return ledger.catch_up()
            if not (ledger.deal.is_over() or ledger.foreseen(ledger.deal)):
                return ledger.look_ahead()
        return None
