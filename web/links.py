"""The part of a link after its #: challenge=346847-normal, or record=346847-normal-7H8H6C2C."""

from engine.play.seats import seats_against
from engine.play.session import Session
from engine.rules.line import OPPONENTS, read_line, write_line
from engine.rules.match import Match
from web.deals import review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.remote import Remote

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
        _open_record(remote, Match(seed, single), OPPONENTS.index(opponent), moves)
    else:
        raise ValueError("the link is of no known kind")


def _open_record(remote: "Remote", match: Match, opponent: int, moves: "list[int]") -> None:
    sessions = []
    for move in moves:
        match.play(move)
        if len(match.deal.moves) == 2:  # a deal is worth a review from its first trick on
            sessions.append(Session(match.deal, seats_against(opponent)))
    if not sessions:
        raise ValueError("the record has no trick")
    remote.show_record(review(match.seed, sessions, len(sessions) - 1), match, opponent)
