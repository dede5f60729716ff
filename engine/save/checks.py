"""What makes sense in each section. A game's moves are left to the rules, when it is opened."""

from engine.rules.terms import PEOPLE, SEEDS
from engine.save.medals import FOR_A_RUN
from engine.save.mistakes import OPPONENT
from engine.save.puzzles import FIRST_TRY
from engine.save.savedgame import HEAD_SIZE, unpacked
from engine.save.sections import (
    HISTORY,
    LANGUAGE,
    LIMITS,
    MATCH,
    MEDALS,
    MISTAKES,
    ONE_DEAL,
    PUZZLES,
    SETTINGS,
)
from engine.save.settings import VALUES

_NO_LISTS = (LANGUAGE, SETTINGS, MATCH, ONE_DEAL)  # these stand or fall whole


def sound_part(tag: int, data: bytes) -> bytes:
    """As much of a known section as makes sense. Cutting a list to its limit is left to `put`."""
    size, most = LIMITS[tag]
    if tag in _NO_LISTS:
        return data if data and len(data) <= most and _makes_sense(tag, data) else b""
    data = data[: len(data) - len(data) % size]
    for start in range(len(data) - size, -1, -size):
        if not _makes_sense(tag, data[start : start + size]):
            data = data[:start] + data[start + size :]
    return data


def _makes_sense(tag: int, entry: bytes) -> bool:
    if tag == PUZZLES:
        return entry[2] <= FIRST_TRY
    if tag == MISTAKES:
        return entry[OPPONENT] < PEOPLE
    if tag == MEDALS:
        return max(entry) <= FOR_A_RUN
    if tag == LANGUAGE:
        return max(entry) < 128
    if tag == SETTINGS:
        return all(value < count for value, count in zip(entry, VALUES))
    if tag in (MATCH, ONE_DEAL, HISTORY):
        return len(entry) >= HEAD_SIZE and _is_a_game(tag, entry)
    return True


def _is_a_game(tag: int, packed: bytes) -> bool:
    try:
        game = unpacked(packed)
    except ValueError:
        return False
    terms = game.terms
    in_place = tag == HISTORY or terms.single == (tag == ONE_DEAL)
    return in_place and terms.seed < SEEDS and terms.opponent <= PEOPLE and game.number > 0
