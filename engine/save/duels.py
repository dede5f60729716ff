"""The last challenges from friends, each with the player's answer. Only the page uses them."""

import struct

from engine.rules.terms import DUEL, PEOPLE, SEEDS, Terms
from engine.save.games import unfinished
from engine.save.sections import AT_ONCE, DUELS, LIMITS, Sections, rows

PLAYS_SIZE = 17  # of a deal's plays as one number, which extras/duels/attempt.py explains
DUEL_ENTRY = "<IB17s24sB17s"  # seed, level, their plays, their name, whether answered, the answer


class SavedDuel:
    def __init__(self, terms: Terms, theirs: int, name: str, mine: "int | None" = None) -> None:
        self.terms = terms
        self.theirs = theirs
        self.name = name
        self.mine = mine  # None until the player has finished the deal

    def packed(self) -> bytes:
        theirs, mine = [one.to_bytes(PLAYS_SIZE, "little") for one in (self.theirs, self.mine or 0)]
        seed, level, answered = self.terms.seed, self.terms.opponent, self.mine is not None
        return struct.pack(DUEL_ENTRY, seed, level, theirs, self.name.encode(), answered, mine)


def kept(save: Sections) -> "list[SavedDuel]":
    """Oldest first. An entry that makes no sense is passed over."""
    return [duel for duel in map(_unpacked, rows(save, DUELS)) if duel]


def accepted(save: Sections, duel: SavedDuel) -> None:
    """Make it the newest. If the list is full, the oldest goes that is not being played."""
    key = duel.terms, duel.theirs, duel.name
    others = [one for one in kept(save) if (one.terms, one.theirs, one.name) != key]
    if len(others) == LIMITS[DUELS][1]:
        playing = [game.terms for game in unfinished(save)]
        idle = [one for one in others if one.mine is not None or one.terms not in playing]
        others.remove((idle or others)[0])
    _put(save, others + [duel])


def answered(save: Sections, terms: Terms, plays: int) -> None:
    """The player has finished this deal. Only a first answer counts."""
    duels = kept(save)
    waiting = [duel for duel in duels if duel.terms == terms and duel.mine is None]
    for duel in waiting:
        duel.mine = plays
    if waiting:
        _put(save, duels)


def _put(save: Sections, duels: "list[SavedDuel]") -> None:
    save.put(DUELS, b"".join([duel.packed() for duel in duels]), AT_ONCE)


def _unpacked(row: bytes) -> "SavedDuel | None":
    seed, level, theirs, name, answered, mine = struct.unpack(DUEL_ENTRY, row)
    try:
        name = name.rstrip(b"\0").decode()
    except ValueError:
        return None
    if seed >= SEEDS or level >= PEOPLE:
        return None
    theirs, mine = [int.from_bytes(plays, "little") for plays in (theirs, mine)]
    return SavedDuel(Terms(seed, level, True, DUEL), theirs, name, mine if answered else None)
