"""The numbers whose cards the player has seen: by beginning their game, or through a link.

To begin a game on such a number is to have had help.
"""

from engine.rules.terms import DAILY, DRAWN
from engine.save import games
from engine.save.sections import AT_ONCE, IN_PASSING, SEEN, Sections, rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.terms import Terms

# An entry is three bytes: the number in the low 20 bits, and then these marks.
_NUMBER = 0xFFFFF
ON_ITS_DAY = 1 << 20  # it is a date, and was seen on that day
SENT = 1 << 21  # the player has challenged a friend with it
KEPT = 1 << 22  # it still matters, so it stands behind all others, and is the last to go


def _entries(save: Sections) -> "list[int]":
    """In the order in which they will go."""
    return [int.from_bytes(row, "little") for row in rows(save, SEEN)]


def has(save: Sections, number: int, mark: int = 0) -> bool:
    return any(entry & (_NUMBER | mark) == number | mark for entry in _entries(save))


def add(save: Sections, new: "list[int]") -> None:
    """Each is a number with its marks. It becomes the newest, and keeps the marks that it had."""
    listed = _entries(save)
    numbers = [entry & _NUMBER for entry in listed]
    for entry in new:
        if entry & _NUMBER in numbers:
            at = numbers.index(entry & _NUMBER)
            entry = listed.pop(at) | entry
            numbers.pop(at)
        listed.append(entry)
        numbers.append(entry & _NUMBER)
    _put(save, listed, AT_ONCE)


def entry_for(terms: "Terms") -> int:
    return terms.seed | (ON_ITS_DAY if terms.origin == DAILY else 0)


def begun(save: Sections, terms: "Terms") -> bool:
    """Note a new game, and return whether the player chose cards that they knew."""
    known = terms.origin != DRAWN and has(save, terms.seed)
    add(save, [entry_for(terms)])
    # A match and a single deal may both be under way, and one number gives them the same cards.
    for game in games.unfinished(save):
        if known and game.terms.seed == terms.seed and len(game.moves) < 52:
            games.helped(save, game)
    return known


def keep(save: Sections, numbers: "list[int]") -> None:
    """Of the numbers in the list, only these still matter."""
    marked = [one | KEPT if one & _NUMBER in numbers else one & ~KEPT for one in _entries(save)]
    _put(save, marked, IN_PASSING)


def _put(save: Sections, listed: "list[int]", when: int) -> None:
    in_order = [one for one in listed if not one & KEPT] + [one for one in listed if one & KEPT]
    data = b"".join([entry.to_bytes(3, "little") for entry in in_order])
    if data != save.get(SEEN):
        save.put(SEEN, data, when)
