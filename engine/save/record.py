"""All that the game remembers. docs/dev/save-format.md describes every field."""

import struct

PEOPLE = 4  # the opponent after the four levels: a second person
NO_DEAL = -99  # the best deal, until one has been played
WON, LOST, STREAK, BEST_STREAK, BEST_DEAL, HELPED_WON, HELPED_LOST = range(7)
VOLUME, LIGHTS, BRIGHTNESS, SPEED = range(4)
CHOICES = (5, 2, 5, 3)  # how many values each of those settings has

# A packed deal is these fields, and then its moves.
DEAL_HEAD = "<I3Bb2B"
SEED, NUMBER, OPPONENT, MARKS, MY_POINTS, COSTLIEST, LOSS = range(7)
HEAD_SIZE = 10
DEAL_SIZE = HEAD_SIZE + 52
HELPED, TYPED, SINGLE = 1, 2, 4  # its marks
UNKNOWN = 255  # its costliest trick and its loss, until the coach has priced it
MOST_DEALS = 10
MOST_LOSSES = 20

UNTRIED, TRIED, SOLVED, FIRST_TRY = range(4)  # a puzzle


class DamagedError(ValueError):
    """The bytes begin as ours, but are not a whole record."""


class NewerError(ValueError):
    """A later version of the game wrote this record."""


class Record:
    def __init__(self) -> None:
        self.writes = 0
        self.language = "en"
        self.settings = [2, 1, 3, 1]
        self.autoplay = False  # forced cards play themselves
        self.level = 1  # the one last chosen
        self.learned = False
        self.reset_stats()
        self.clear_match()
        self.one_deal = b""  # packed, while a game of one deal is under way
        self.history = b""  # the last finished deals, packed, oldest first
        self.losses = b""  # in tenths of a point, for the last deals that count, oldest first
        self.puzzles = b""  # for each that has been tried: two bytes that name it, and its state

    def reset_stats(self) -> None:
        self.stats, self.deal_stats = [
            [[0, 0, 0, 0, NO_DEAL, 0, 0] for _ in range(4)] for _ in range(2)
        ]

    def clear_match(self) -> None:
        self.deals = 0  # how many have been dealt: 0 when no match is under way
        self.seed = 0
        self.opponent = 0
        self.helped = False
        self.deal_helped = False  # in the deal that is on the table
        self.typed = False  # its number was given, so the cards may be known
        self.moves = b""


def deal_head(packed: bytes, start: int = 0) -> "tuple[int, ...]":
    return struct.unpack_from(DEAL_HEAD, packed, start)
