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

_NO_LISTS = (LANGUAGE, SETTINGS, MEDALS, MATCH, ONE_DEAL)  # these stand or fall whole
# In each entry of these lists, the place of a byte, and the most that it may be.
_BOUNDED = {PUZZLES: (2, FIRST_TRY), MISTAKES: (OPPONENT, PEOPLE - 1)}


def sound_part(tag: int, data: bytes) -> bytes:
    """As much of a known section as makes sense. Cutting a list to its limit is left to `put`."""
    size, most = LIMITS[tag]
    if tag in _NO_LISTS:
        fits = 0 < len(data) <= size * most and len(data) % size == 0
        return data if fits and _makes_sense(tag, data) else b""
    data = data[: len(data) - len(data) % size]
    for start in reversed(_senseless(tag, data, size)):
        data = data[:start] + data[start + size :]
    return data


def _senseless(tag: int, data: bytes, size: int) -> "list[int]":
    """Where such entries of a list start. In most lists, any bytes will do."""
    starts = range(0, len(data), size)
    if tag in _BOUNDED:
        place, most = _BOUNDED[tag]
        return [start for start in starts if data[start + place] > most]
    if tag == HISTORY:
        return [start for start in starts if not _is_a_game(tag, data[start : start + size])]
    return []


def _makes_sense(tag: int, data: bytes) -> bool:
    if tag == LANGUAGE:
        return max(data) < 128
    if tag == SETTINGS:
        return all(value < count for value, count in zip(data, VALUES))
    if tag == MEDALS:
        return max(data) <= FOR_A_RUN
    return len(data) >= HEAD_SIZE and _is_a_game(tag, data)


def _is_a_game(tag: int, packed: bytes) -> bool:
    try:
        game = unpacked(packed)
    except ValueError:
        return False
    terms = game.terms
    in_place = tag == HISTORY or terms.single == (tag == ONE_DEAL)
    return in_place and terms.seed < SEEDS and terms.opponent <= PEOPLE and game.number > 0
