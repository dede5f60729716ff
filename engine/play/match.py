"""The games that are saved, logged on the console and counted: a match, and one deal."""

import struct

from engine.play.history import keep_score, remember
from engine.play.seats import seats_against
from engine.play.session import Session
from engine.rules.line import OPPONENTS, write_line
from engine.save.record import (
    BEST_DEAL,
    BEST_STREAK,
    DEAL_HEAD,
    HELPED,
    HELPED_LOST,
    HELPED_WON,
    LOST,
    SINGLE,
    STREAK,
    TYPED,
    UNKNOWN,
    WON,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.device.console import Console
    from engine.rules.deal import Deal
    from engine.rules.match import Match
    from engine.save.store import Store


class MatchSession(Session):
    """It brings the record up to date after each whole change, to be saved at any moment."""

    saves = True

    def __init__(self, match: "Match", opponent: int, store: "Store", console: "Console") -> None:
        self.match = match
        self.opponent = opponent
        self.helped = False  # by a hint or an undo
        self.typed = False  # its number was given, so the cards may be known
        self.store = store
        self._console = console
        super().__init__(match.deal, seats_against(opponent))
        self.totals = match.totals

    def begin(self, deal: "Deal") -> None:
        super().begin(deal)
        self.deal_helped = False
        self.shows_tips = self.match.number == 1
        keep_score(self.store.record, self.ledger)

    def play(self, move: int) -> None:
        match, write = self.match, self._console.write
        match.play(move)
        self.keep()  # first: an interruption may then miss a result, but never count one twice
        if match.deal.is_over():
            remember(self.store.record, self.packed())
            if not self.shared:
                self._count(self.stats())
            write(("deal {} {} {}".format(match.number, *match.deal.points),))
            if match.is_over() and not match.single:
                write(("match over {} {}".format(*match.totals),))
            self.print_record()

    def next_deal(self) -> None:
        self.match.next_deal()
        self.begin(self.match.deal)
        self.keep()

    def note_help(self) -> None:
        self.store.due |= not self.deal_helped  # or a power cut would wipe the slate clean
        self.helped = self.deal_helped = True
        self.keep()

    def keep(self) -> None:
        match, record = self.match, self.store.record
        if match.is_over():
            record.clear_match()
        else:
            record.seed, record.deals, record.moves = match.seed, match.number, match.moves()
            record.opponent, record.typed = self.opponent, self.typed
            record.helped, record.deal_helped = self.helped, self.deal_helped

    def stats(self) -> "list[int]":
        """The player's record against this level, in this kind of game."""
        return self.store.record.stats[self.opponent]

    def packed(self) -> bytes:
        match = self.match
        marks = HELPED * self.deal_helped | TYPED * self.typed | SINGLE * match.single
        head = match.seed, match.number, self.opponent, marks, self.deal.points[0], UNKNOWN, UNKNOWN
        return struct.pack(DEAL_HEAD, *head) + bytes(self.deal.moves)

    def print_record(self) -> None:
        self._console.write(write_line(self.match, OPPONENTS[self.opponent], "record "))

    def _count(self, stats: "list[int]") -> None:
        fair = not (self.helped or self.typed)
        if fair:
            stats[BEST_DEAL] = max(stats[BEST_DEAL], self.deal.points[0])
        if not self.match.is_over():
            return
        won = self.match.winner() == 0
        if self.helped:
            _add_one(stats, HELPED_WON if won else HELPED_LOST)
        else:
            _add_one(stats, WON if won else LOST)
        if fair and won:
            _add_one(stats, STREAK)
            stats[BEST_STREAK] = max(stats[BEST_STREAK], stats[STREAK])
        elif fair:
            stats[STREAK] = 0


class OneDeal(MatchSession):
    """It has a place of its own in the save, so it never costs the player a match."""

    def keep(self) -> None:
        self.store.record.one_deal = b"" if self.match.is_over() else self.packed()

    def stats(self) -> "list[int]":
        return self.store.record.deal_stats[self.opponent]


def _add_one(stats: "list[int]", counter: int) -> None:
    stats[counter] = min(stats[counter] + 1, 0xFFFF)
