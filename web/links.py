"""The part of a link after its #: challenge=346847-normal, or record=346847-normal-7H8H6C2C."""

from engine.rules.line import OPPONENTS, read_line, write_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.remote import Remote

_LONGEST = 10000


def make_link(remote: "Remote", kind: str) -> str:
    """Empty if there is nothing of this kind to share yet."""
    current = remote.current()
    if not current:
        return ""
    match, opponent = current
    pieces = list(write_line(match, OPPONENTS[opponent]))
    if kind == "challenge":
        return "challenge=" + pieces[0]
    return "record=" + "".join(pieces) if len(match.moves()) > 1 else ""


def open_link(remote: "Remote", kind: str, text: str) -> None:
    """Raises ValueError for a broken link, and then changes nothing."""
    if len(text) > _LONGEST:
        raise ValueError("the link is too long")
    # A message may have folded the link, or ended its sentence with it.
    kind, text = kind.lower(), "".join(text.split()).rstrip(".,;:!?)")
    seed, opponent, single, moves = read_line(text)
    if kind == "challenge" and not moves:
        remote.challenge(seed, OPPONENTS.index(opponent), single)
    elif kind == "record":
        remote.review(seed, OPPONENTS.index(opponent), single, moves)
    else:
        raise ValueError("the link is of no known kind")
