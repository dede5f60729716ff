"""The player's results against each level: four rows for matches, then four for one deal."""

import struct

from engine.save.sections import AT_ONCE, STATS, Sections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.terms import Terms
    from engine.save.savedgame import SavedGame

WON, LOST, STREAK, BEST_STREAK, BEST_DEAL, HELPED_WON, HELPED_LOST = range(7)
NO_DEAL = -99  # the best deal, until one has been played
ROW = "<4Hh2H"
ROW_SIZE = 14
ROWS = 8
_MOST = 0xFFFF


def _row_start(level: int, single: bool) -> int:
    return ROW_SIZE * (level + (ROWS // 2 if single else 0))


def against(save: Sections, level: int, single: bool) -> "list[int]":
    return list(struct.unpack_from(ROW, _table(save), _row_start(level, single)))


def every_row(save: Sections) -> "list[tuple[int, ...]]":
    table = _table(save)
    return [struct.unpack_from(ROW, table, ROW_SIZE * row) for row in range(ROWS)]


def streak(save: Sections, terms: "Terms") -> int:
    return against(save, terms.opponent, terms.single)[STREAK]


def deal_ended(save: Sections, game: "SavedGame") -> None:
    terms = game.terms
    if terms.is_fair() and not game.helped:
        row = against(save, terms.opponent, terms.single)
        row[BEST_DEAL] = max(row[BEST_DEAL], game.points)
        _put(save, terms, row)


def game_ended(save: Sections, game: "SavedGame", won: bool) -> None:
    terms = game.terms
    if not terms.has_level():
        return
    row = against(save, terms.opponent, terms.single)
    if game.helped:
        row[HELPED_WON if won else HELPED_LOST] += 1
    else:
        row[WON if won else LOST] += 1
        if terms.is_fair():
            row[STREAK] = row[STREAK] + 1 if won else 0
            row[BEST_STREAK] = max(row[BEST_STREAK], row[STREAK])
    _put(save, terms, row)


def erased(save: Sections) -> None:
    save.put(STATS, b"", AT_ONCE)


def _table(save: Sections) -> bytes:
    return save.get(STATS) or struct.pack(ROW, 0, 0, 0, 0, NO_DEAL, 0, 0) * ROWS


def _put(save: Sections, terms: "Terms", row: "list[int]") -> None:
    table = bytearray(_table(save))
    capped = [min(value, _MOST) for value in row]
    struct.pack_into(ROW, table, _row_start(terms.opponent, terms.single), *capped)
    save.put(STATS, bytes(table))
