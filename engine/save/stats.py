"""The player's record against each level: four rows for matches, then four for one deal."""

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


def _start(level: int, single: bool) -> int:
    return ROW_SIZE * (level + (ROWS // 2 if single else 0))


class Stats:
    def __init__(self, sections: Sections) -> None:
        self._sections = sections

    def against(self, level: int, single: bool) -> "list[int]":
        return list(struct.unpack_from(ROW, self._table(), _start(level, single)))

    def streak(self, terms: "Terms") -> int:
        return self.against(terms.opponent, terms.single)[STREAK]

    def deal_ended(self, game: "SavedGame") -> None:
        terms = game.terms
        if terms.is_fair() and not game.helped:
            row = self.against(terms.opponent, terms.single)
            row[BEST_DEAL] = max(row[BEST_DEAL], game.points)
            self._put(terms, row)

    def game_ended(self, game: "SavedGame", won: bool) -> None:
        terms = game.terms
        if not terms.has_level():
            return
        row = self.against(terms.opponent, terms.single)
        if game.helped:
            row[HELPED_WON if won else HELPED_LOST] += 1
        else:
            row[WON if won else LOST] += 1
            if terms.is_fair():
                row[STREAK] = row[STREAK] + 1 if won else 0
                row[BEST_STREAK] = max(row[BEST_STREAK], row[STREAK])
        self._put(terms, row)

    def erased(self) -> None:
        self._sections.put(STATS, b"", AT_ONCE)

    def _table(self) -> bytes:
        return self._sections.get(STATS) or struct.pack(ROW, 0, 0, 0, 0, NO_DEAL, 0, 0) * ROWS

    def _put(self, terms: "Terms", row: "list[int]") -> None:
        table = bytearray(self._table())
        capped = [min(value, _MOST) for value in row]
        struct.pack_into(ROW, table, _start(terms.opponent, terms.single), *capped)
        self._sections.put(STATS, bytes(table))
