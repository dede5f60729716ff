"""A match, which is saved, logged on the console and counted in the statistics."""

from engine.play.seats import seats_against
from engine.play.session import Session
from engine.rules.deal import IllegalMoveError
from engine.rules.line import OPPONENTS, write_line
from engine.rules.match import SEEDS, Match
from engine.save import BEST_DEAL, BEST_STREAK, HELPED_LOST, HELPED_WON, LOST, STREAK, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.device.console import Console
    from engine.save.store import Store


class MatchSession(Session):
    """It brings the record up to date after each whole change, to be saved at any moment."""

    saves = True

    def __init__(self, match: Match, opponent: int, store: "Store", console: "Console") -> None:
        self.match = match
        self.opponent = opponent
        self.helped = False  # by a hint or an undo
        self._store = store
        self._console = console
        super().__init__(match.deal, seats_against(opponent))
        self.totals = match.totals
        self.shows_tips = match.number == 1

    def play(self, move: int) -> None:
        match, write = self.match, self._console.write
        match.play(move)
        if match.deal.is_over() and not self.shared:
            self._count(self._store.record.stats[self.opponent])
        self.keep()
        if match.deal.is_over():
            self._store.due = True
            write(("deal {} {} {}".format(match.number, *match.deal.points),))
            if match.is_over():
                write(("match over {} {}".format(*match.totals),))
            self.print_record()

    def next_deal(self) -> None:
        self.match.next_deal()
        self.begin(self.match.deal)
        self.shows_tips = False
        self.keep()

    def note_help(self) -> None:
        self._store.due |= not self.helped  # or a power cut would wipe the slate clean
        self.helped = True
        self.keep()

    def keep(self) -> None:
        match, record = self.match, self._store.record
        if match.is_over():
            record.clear_match()
        else:
            record.seed, record.deals, record.moves = match.seed, match.number, match.moves()
            record.opponent, record.helped = self.opponent, self.helped

    def print_record(self) -> None:
        self._console.write(write_line(self.match, OPPONENTS[self.opponent], "record "))

    def _count(self, stats: "list[int]") -> None:
        if not self.helped:
            stats[BEST_DEAL] = max(stats[BEST_DEAL], self.deal.points[0])
        if not self.match.is_over():
            return
        won = self.match.winner() == 0
        if self.helped:
            _add_one(stats, HELPED_WON if won else HELPED_LOST)
        elif won:
            _add_one(stats, WON)
            _add_one(stats, STREAK)
            stats[BEST_STREAK] = max(stats[BEST_STREAK], stats[STREAK])
        else:
            _add_one(stats, LOST)
            stats[STREAK] = 0


def new_match(seed: int, opponent: int, store: "Store", console: "Console") -> MatchSession:
    session = MatchSession(Match(seed), opponent, store, console)
    if not session.shared:
        store.record.level = opponent
    session.keep()
    store.due = True  # or a power cut in the first deal would bring back the match it replaces
    return session


def resume_match(store: "Store", console: "Console") -> MatchSession:
    """Raises IllegalMoveError if the saved moves are no match in progress."""
    record = store.record
    match = Match(record.seed)
    match.resume(record.moves, record.deals)
    if match.is_over():
        raise IllegalMoveError(record.moves)
    session = MatchSession(match, record.opponent, store, console)
    session.helped = record.helped
    return session


def random_seed(random_bytes: "Callable[[int], bytes]") -> int:
    while True:
        high, middle, low = random_bytes(3)
        seed = (high & 15) << 16 | middle << 8 | low
        if seed < SEEDS:
            return seed


def _add_one(stats: "list[int]", counter: int) -> None:
    stats[counter] = min(stats[counter] + 1, 0xFFFF)
