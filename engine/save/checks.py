"""The limits of each section. A game's moves are left to the rules, when it is opened."""

from engine.rules.terms import PEOPLE, SEEDS, TARGET
from engine.save.days import DAY_SIZE, MOST_DAYS
from engine.save.duels import DUEL_SIZE, MOST_DUELS
from engine.save.history import HABITS_SIZE, MOST_DEALS, MOST_LOSSES
from engine.save.mistakes import MISTAKE_SIZE, MOST_MISTAKES, OPPONENT
from engine.save.puzzles import ENTRY_SIZE, FIRST_TRY, MOST_PUZZLES
from engine.save.savedgame import DEAL_SIZE, HEAD_SIZE, SavedGame, unpacked
from engine.save.sections import (
    DAYS,
    DUELS,
    HABITS,
    HISTORY,
    LANGUAGE,
    LOSSES,
    MATCH,
    MISTAKES,
    OLD_SAVE,
    ONE_DEAL,
    PUZZLES,
    SETTINGS,
    STATS,
    WRITES,
    DamagedError,
    Sections,
    rows,
)
from engine.save.settings import VALUES
from engine.save.stats import ROW_SIZE, ROWS


def longest_match() -> int:
    """In deals, each of which adds five points. A lower target still opens the usual saves."""
    return 2 * max(TARGET, 31) // 5 + 1


def limits() -> "dict[int, tuple[int, int]]":
    """By tag, the size of an entry and the most entries. Together they must fit the record."""
    return {
        WRITES: (4, 1),
        OLD_SAVE: (4, 1),
        LANGUAGE: (1, 8),
        SETTINGS: (1, 16),
        STATS: (ROW_SIZE * ROWS, 1),
        MATCH: (1, HEAD_SIZE + 52 * longest_match()),
        ONE_DEAL: (1, DEAL_SIZE),
        HISTORY: (DEAL_SIZE, MOST_DEALS),
        LOSSES: (1, MOST_LOSSES),
        HABITS: (HABITS_SIZE, MOST_LOSSES),
        MISTAKES: (MISTAKE_SIZE, MOST_MISTAKES),
        PUZZLES: (ENTRY_SIZE, MOST_PUZZLES),
        DUELS: (DUEL_SIZE, MOST_DUELS),
        DAYS: (DAY_SIZE, MOST_DAYS),
    }


def check(by_tag: "dict[int, bytes]") -> None:
    """Raises DamagedError unless every section that this release knows is within its limits."""
    sections = Sections(by_tag)
    for tag, (size, most) in limits().items():
        length = len(sections.get(tag))
        _require(length % size == 0 and length <= size * most)
    _require(max(sections.get(LANGUAGE) + b" ") < 128)
    _require(all(value < count for value, count in zip(sections.get(SETTINGS), VALUES)))
    puzzles = sections.get(PUZZLES)
    _require(all(puzzles[at] <= FIRST_TRY for at in range(2, len(puzzles), ENTRY_SIZE)))
    for tag in (MATCH, ONE_DEAL):
        if sections.get(tag):
            _require(_checked_game(sections.get(tag)).terms.single == (tag == ONE_DEAL))
    for deal in rows(sections, HISTORY, DEAL_SIZE):
        _checked_game(deal)
    for entry in rows(sections, MISTAKES, MISTAKE_SIZE):
        _require(entry[OPPONENT] < PEOPLE)


def _checked_game(packed: bytes) -> SavedGame:
    _require(len(packed) >= HEAD_SIZE)
    try:
        game = unpacked(packed)
    except ValueError:
        raise DamagedError from None
    terms = game.terms
    _require(terms.seed < SEEDS and terms.opponent <= PEOPLE and 0 < game.number <= longest_match())
    return game


def _require(holds: bool) -> None:
    if not holds:
        raise DamagedError
