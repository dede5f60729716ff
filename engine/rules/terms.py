"""The terms of a game: all that is settled before its first card."""

TARGET = 31  # what ends a match. The table, the lights, the results and the texts follow it.
# In deals. With the usual five points a deal, somebody has reached the target by then. With other
# points a match might never end, and the save has to hold it.
LONGEST_MATCH = 2 * max(TARGET, 31) // 5 + 1
OPPONENTS = ("easy", "normal", "hard", "master", "people")
PEOPLE = 4  # the opponent after the four levels: a second person
SEEDS = 1000000  # a seed is the game's number: six digits to read out to a friend
ARRANGED = -1  # the seed of cards that were laid out and not shuffled, as in a puzzle

# Where the number came from, which decides what the game counts for.
DRAWN, TYPED, DUEL, DAILY = range(4)


class Terms:
    """A match, a record, a link and a save all carry one of these. It never changes."""

    def __init__(
        self, seed: int, opponent: int = PEOPLE, single: bool = False, origin: int = DRAWN
    ) -> None:
        self.seed = seed
        self.opponent = opponent
        self.single = single  # the first deal is the whole game
        self.origin = origin

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Terms) and self._fields() == other._fields()

    def _fields(self) -> "tuple[int, ...]":
        return self.seed, self.opponent, self.single, self.origin

    def has_level(self) -> bool:
        """Only a game against a level is counted in the statistics."""
        return self.opponent != PEOPLE

    def is_fair(self) -> bool:
        """Nobody could know its cards, so it may count for streaks and for the skill figure."""
        return self.origin == DRAWN and self.has_level()

    def allows_help(self) -> bool:
        return self.origin != DUEL
