"""The player's own mistakes, each kept until they have twice found the better card.

A board has no calendar, so the wait before one comes back is counted in deals.
"""

from engine.save.sections import AT_REST, IN_PASSING, LIMITS, MISTAKES, Sections, rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.savedgame import SavedGame

# An entry: how it stands, the deals left to wait, and then its position. That is the deal's number,
# the opponent, three bytes of seed, and the moves up to and including the mistake.
STAGE, WAIT, NUMBER, OPPONENT, SEED = range(5)
MOVES = SEED + 3
MISTAKE_SIZE = MOVES + 50  # the last trick leaves no choice
NO_MOVE = b"\xff"
NEW, MISSED, FOUND = range(3)
WAIT_ONCE_FOUND = 3


def kept(save: Sections) -> "list[bytes]":
    return rows(save, MISTAKES)


def due(save: Sections) -> "list[bytes]":
    """In the order in which they are to be set."""
    return [entry for entry in kept(save) if not entry[WAIT]]


def made(save: Sections, deal: "SavedGame", index: int) -> None:
    """The move with this index was a sure mistake."""
    position = bytes((deal.number, deal.terms.opponent)) + deal.terms.seed.to_bytes(3, "little")
    position += deal.moves[: index + 1]
    position += NO_MOVE * (MISTAKE_SIZE - NUMBER - len(position))
    entries = kept(save)
    if position in [entry[NUMBER:] for entry in entries]:
        return
    if len(entries) == LIMITS[MISTAKES][1]:
        # One that is being learnt stays for its second showing, if any other can go.
        untried = [entry for entry in entries if entry[STAGE] == NEW]
        entries.remove((untried or entries)[0])
    _keep(save, entries + [bytes((NEW, 0)) + position], IN_PASSING)


def deal_ended(save: Sections) -> None:
    """Count the waits down where they lie. They are written along with the deal's result."""
    data = save.view(MISTAKES)
    for at in range(WAIT, len(data), MISTAKE_SIZE):
        data[at] = max(0, data[at] - 1)


def practised(save: Sections, entry: bytes, found: bool) -> None:
    """One that is missed goes to the back of those that are due."""
    entries = [other for other in kept(save) if other != entry]
    if not found:
        entries.append(bytes((MISSED, 0)) + entry[NUMBER:])
    elif entry[STAGE] != FOUND:
        entries.append(bytes((FOUND, WAIT_ONCE_FOUND)) + entry[NUMBER:])
    _keep(save, entries)


def dropped(save: Sections, entry: bytes) -> None:
    """Forget a mistake whose moves break the rules."""
    _keep(save, [other for other in kept(save) if other != entry])


def _keep(save: Sections, entries: "list[bytes]", when: int = AT_REST) -> None:
    save.put(MISTAKES, b"".join(entries), when)
