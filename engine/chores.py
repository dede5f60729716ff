"""What is done in spare time, a few milliseconds at a go, so that no press has to wait for it."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.play.ledger import Ledger


class Chores:
    def __init__(self) -> None:
        self.loading: "Iterator[object]" = iter(())
        self._ledgers: "list[Ledger]" = []
        self._pricing: "Iterator[None] | None" = None
        self._untidy = False

    def watch(self, ledger: "Ledger") -> None:
        """Keep this ledger up to date. The one before it is finished first, if it is behind."""
        behind = [other for other in self._ledgers if other is not ledger and other.is_behind()]
        self._ledgers = behind[:1] + [ledger]

    def interrupt(self) -> None:
        """A screen has been at work, and may have used the buffers that all thoughts share."""
        self._pricing = None
        self._untidy = True

    def step(self) -> bool:
        """Do a little. False if there is nothing to do."""
        for _ in self.loading:
            return True
        for ledger in self._ledgers:
            if ledger.is_behind():
                self._pricing = self._pricing or ledger.catch_up()
                for _ in self._pricing:
                    return True
                self.interrupt()
                return True
        if self._untidy:
            self._untidy = False
            self._ledgers = [ledger for ledger in self._ledgers if ledger.priced < 52]
            gc.collect()  # now, or it would come in the middle of an answer
        return False

    def stop(self) -> None:
        self.loading, self._ledgers, self._pricing = iter(()), [], None
