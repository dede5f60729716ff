"""The cards on the table, who plays them, and what their result counts for."""

from engine.ai import LEVELS
from engine.rules.cards import move_names
from engine.rules.deal import Deal, IllegalMoveError
from engine.rules.match import SEEDS, Match
from engine.save import (
    BEST_DEAL,
    BEST_STREAK,
    HELPED_LOST,
    HELPED_WON,
    LOST,
    PEOPLE,
    STREAK,
    WON,
    Record,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Game

OPPONENTS = LEVELS + ("people",)


class Session:
    """One deal that counts for nothing: practice, or the lesson. Seat 0 is the player."""

    def __init__(self, deal: Deal, opponent: int) -> None:
        self.deal = deal
        self.opponent = opponent
        self.totals = [0, 0]
        self.helped = False  # by a hint or an undo

    def play(self, move: int) -> None:
        self.deal.play(move)

    def undo(self) -> bool:
        """Take back the player's last play and all that followed, if that is allowed."""
        deal = self.deal
        if self.opponent != PEOPLE and not deal.is_over():
            for index in range(len(deal.moves) - 1, -1, -1):
                if deal.seat_of(index) == 0:
                    deal.rewind(index)
                    self.helped = True
                    return True
        return False


class MatchSession(Session):
    """A match, which is saved, logged on the console and counted in the statistics."""

    def __init__(self, seed: int, opponent: int, record: Record) -> None:
        self.match = Match(seed)
        super().__init__(self.match.deal, opponent)
        self.totals = self.match.totals
        self._record = record

    def restore(self) -> "Iterator[None]":
        """Play the saved moves through the rules, a few at a time. Raises IllegalMoveError."""
        match, record = self.match, self._record
        for index, move in enumerate(record.moves):
            match.play(move)
            if index % 52 == 51:
                yield None
        if record.deals > match.number:
            match.next_deal()
        if record.deals != match.number or match.is_over():
            raise IllegalMoveError("not the match that was saved")
        self.deal = match.deal
        self.helped = record.helped

    def store(self) -> None:
        """Bring the record up to date, ready for saving."""
        match, record = self.match, self._record
        if match.is_over():
            record.clear_match()
        else:
            record.seed, record.deals, record.moves = match.seed, match.number, match.moves()
            record.opponent, record.helped = self.opponent, self.helped

    def play(self, move: int) -> None:
        match = self.match
        match.play(move)
        if match.deal.is_over():
            print("deal", match.number, *match.deal.points)
            if match.is_over():
                print("match over", *match.totals)
            self.print_record()
            if self.opponent != PEOPLE:
                self._count(self._record.stats[self.opponent])

    def next_deal(self) -> None:
        self.match.next_deal()
        self.deal = self.match.deal

    def print_record(self) -> None:
        """The line that `twotenjack replay` reads. It is built a deal at a time, to spare RAM."""
        moves = self.match.moves()
        print(f"record {self.match.seed:06d}-{OPPONENTS[self.opponent]}", end="")
        for start in range(0, len(moves), 52):
            print("-" + move_names(moves[start : start + 52]), end="")
        print()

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


def start_match(game: "Game", opponent: int, seed: "int | None" = None) -> None:
    while seed is None:
        high, middle, low = game.handheld.random_bytes(3)
        drawn = (high & 15) << 16 | middle << 8 | low
        seed = drawn if drawn < SEEDS else None
    if opponent != PEOPLE:
        game.record.level = opponent
    game.session = MatchSession(seed, opponent, game.record)
    game.save()  # or a power cut in the first deal would bring back the match that this replaces
    game.go("Table", game.session)


def _add_one(stats: "list[int]", counter: int) -> None:
    stats[counter] = min(stats[counter] + 1, 0xFFFF)
