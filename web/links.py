"""The part of a link after its #: challenge=346847-normal, or record=346847-normal-7H8H6C2C."""

from engine.play.seats import seats_against
from engine.play.session import Session
from engine.rules.line import read_game, write_game
from engine.rules.match import Match, match_under
from web.deals import review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.remote import Remote

_LONGEST = 10000


def make_link(remote: "Remote", kind: str) -> str:
    """Empty if there is nothing of this kind to share yet."""
    match = remote.current()
    if not match:
        return ""
    pieces = list(write_game(match.terms, match.moves()))
    if kind == "challenge":
        return "challenge=" + pieces[0]
    return "record=" + "".join(pieces) if len(match.moves()) > 1 else ""


def open_link(remote: "Remote", kind: str, text: str) -> None:
    """Raises ValueError for a broken link, and then changes nothing."""
    if len(text) > _LONGEST:
        raise ValueError("the link is too long")
    # A message may have folded the link, or ended its sentence with it.
    kind, text = kind.lower(), "".join(text.split()).rstrip(".,;:!?)")
    terms, moves = read_game(text)
    if kind == "challenge" and not moves:
        remote.challenge(terms)
    elif kind == "record":
        _open_record(remote, match_under(terms), moves)
    else:
        raise ValueError("the link is of no known kind")


def _open_record(remote: "Remote", match: Match, moves: "list[int]") -> None:
    sessions = []
    for move in moves:
        match.play(move)
        if len(match.deal.moves) == 2:  # a deal is worth a review from its first trick on
            sessions.append(Session(match.deal, seats_against(match.terms.opponent)))
    if not sessions:
        raise ValueError("the record has no trick")
    remote.show_record(review(match.seed, sessions, len(sessions) - 1), match)
