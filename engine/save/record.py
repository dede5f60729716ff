"""A save as plain fields, for other programs. The game itself uses none of this."""

import struct

from engine.rules.terms import DRAWN, TYPED, Terms
from engine.save.reading import placed, read_save
from engine.save.savedgame import SavedGame, unpacked
from engine.save.sections import (
    HISTORY,
    LANGUAGE,
    LOSSES,
    MATCH,
    ONE_DEAL,
    PUZZLES,
    SETTINGS,
    STATS,
    WRITES,
    Sections,
)
from engine.save.settings import AUTOPLAY, LEARNED, LEVEL, Settings
from engine.save.stats import ROW, against

CHOICES = (5, 2, 5, 3)  # how many values each of a Record's `settings` has


class Record:
    def __init__(self, sections: "dict[int, bytes] | None" = None) -> None:
        others = dict(sections or {})
        settings = Settings(sections_of(others))
        self.language = settings.language()
        self.settings = [settings[setting] for setting in range(len(CHOICES))]
        self.level = settings[LEVEL]  # the one last chosen
        self.learned = bool(settings[LEARNED])
        self.autoplay = bool(settings[AUTOPLAY])  # forced cards play themselves
        self.stats, self.deal_stats = _statistics(others)
        self.later_settings = others.pop(SETTINGS, b"")[AUTOPLAY + 1 :]
        self.writes = int.from_bytes(others.pop(WRITES, b""), "little")
        self.one_deal = others.pop(ONE_DEAL, b"")  # packed, while a game of one deal is under way
        self.history = others.pop(HISTORY, b"")  # the last finished deals, packed, oldest first
        self.losses = others.pop(LOSSES, b"")  # in tenths of a point, oldest first
        self.puzzles = others.pop(PUZZLES, b"")  # for each: two bytes that name it, and its state
        self.clear_match()
        if others.get(MATCH):
            match = unpacked(others[MATCH])
            self.seed, self.opponent = match.terms.seed, match.terms.opponent
            self.deals, self.moves = match.number, match.moves
            self.helped, self.deal_helped = match.helped, match.deal_helped
            self.typed = match.terms.origin != DRAWN
        # The sections that have no field here, by tag.
        shown = (LANGUAGE, STATS, MATCH)
        self.others = {tag: data for tag, data in others.items() if data and tag not in shown}

    def reset_stats(self) -> None:
        self.stats, self.deal_stats = _statistics({})

    def clear_match(self) -> None:
        self.deals = 0  # how many have been dealt: 0 when no match is under way
        self.seed = 0
        self.opponent = 0
        self.helped = False
        self.deal_helped = False  # in the deal that is on the table
        self.typed = False  # its number was given, so the cards may be known
        self.moves = b""


def decode(data: bytes) -> Record:
    """`data` is nvm, or a save file. Blank memory, or another program's, gives a new record."""
    return Record(by_tag_of(read_save(bytes(data))))


def encode(record: Record) -> bytes:
    """The whole of an nvm that holds only this record, in the newest format."""
    by_tag = dict(record.others)
    by_tag[WRITES] = struct.pack("<I", record.writes)
    by_tag[LANGUAGE] = record.language.encode()
    later = [record.level, record.learned, record.autoplay]
    by_tag[SETTINGS] = bytes(list(record.settings) + later) + record.later_settings
    by_tag[STATS] = b"".join([struct.pack(ROW, *row) for row in record.stats + record.deal_stats])
    by_tag[ONE_DEAL], by_tag[HISTORY] = record.one_deal, record.history
    by_tag[LOSSES], by_tag[PUZZLES] = record.losses, record.puzzles
    if record.deals:
        terms = Terms(record.seed, record.opponent, False, TYPED if record.typed else DRAWN)
        match = SavedGame(terms, record.deals, bytes(record.moves))
        match.helped, match.deal_helped = record.helped, record.deal_helped
        by_tag[MATCH] = match.packed()
    return placed(bytes(sections_of(by_tag).packed()))


def sections_of(by_tag: "dict[int, bytes]") -> Sections:
    save = Sections()
    for tag, data in by_tag.items():
        save.put(tag, data)
    return save


def by_tag_of(save: Sections) -> "dict[int, bytes]":
    return {tag: save.get(tag) for tag in range(256) if save.get(tag)}


def _statistics(by_tag: "dict[int, bytes]") -> "list[list[list[int]]]":
    """The rows for matches, and those for games of one deal."""
    save = sections_of(by_tag)
    return [[against(save, level, single) for level in range(4)] for single in (False, True)]
