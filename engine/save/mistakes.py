"""The player's own mistakes, each kept until they have twice found the better card.

A board has no calendar, so the wait before one comes back is counted in deals.
"""

from engine.save.sections import MISTAKES, Sections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.savedgame import SavedGame

MOST_MISTAKES = 20
# An entry: how it stands, the deals left to wait, and then its position. That is the deal's number,
# the opponent, three bytes of seed, and the moves up to and including the mistake.
STAGE, WAIT, NUMBER, OPPONENT, SEED = range(5)
MOVES = SEED + 3
MISTAKE_SIZE = MOVES + 50  # the last trick leaves no choice
NO_MOVE = b"\xff"
NEW, MISSED, FOUND = range(3)
WAIT_ONCE_FOUND = 3


class Mistakes:
    def __init__(self, sections: Sections) -> None:
        self._sections = sections
        self.unwritten = False  # some have been practised since the last write

    def kept(self) -> "list[bytes]":
        return self._sections.rows(MISTAKES, MISTAKE_SIZE)

    def due(self) -> "list[bytes]":
        """In the order in which they are to be set."""
        return [entry for entry in self.kept() if not entry[WAIT]]

    def made(self, deal: "SavedGame", index: int) -> None:
        """The move with this index was a sure mistake."""
        position = bytes((deal.number, deal.terms.opponent)) + deal.terms.seed.to_bytes(3, "little")
        position += deal.moves[: index + 1]
        position += NO_MOVE * (MISTAKE_SIZE - NUMBER - len(position))
        kept = self.kept()
        if position in [entry[NUMBER:] for entry in kept]:
            return
        if len(kept) == MOST_MISTAKES:
            # One that is being learnt stays for its second showing, if any other can go.
            untried = [entry for entry in kept if entry[STAGE] == NEW]
            kept.remove((untried or kept)[0])
        self._keep(kept + [bytes((NEW, 0)) + position])

    def deal_ended(self) -> None:
        kept = self.kept()
        self._keep([bytes((one[STAGE], max(0, one[WAIT] - 1))) + one[NUMBER:] for one in kept])

    def practised(self, entry: bytes, found: bool) -> None:
        """One that is missed goes to the back of those that are due."""
        kept = [other for other in self.kept() if other != entry]
        if not found:
            kept.append(bytes((MISSED, 0)) + entry[NUMBER:])
        elif entry[STAGE] != FOUND:
            kept.append(bytes((FOUND, WAIT_ONCE_FOUND)) + entry[NUMBER:])
        self._keep(kept)
        self.unwritten = True

    def dropped(self, entry: bytes) -> None:
        """Its moves break the rules."""
        self._keep([other for other in self.kept() if other != entry])

    def _keep(self, entries: "list[bytes]") -> None:
        self._sections.put(MISTAKES, b"".join(entries))
