"""A match as one line of text, such as 346847-normal-7H8H6C2C. A dash parts the deals."""

from engine.rules.cards import move_names, parse_move
from engine.rules.terms import OPPONENTS as OPPONENTS
from engine.rules.terms import TYPED, Terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.rules.match import Match

ONE_DEAL = "onedeal"  # after the opponent: this deal is the whole game


def write_game(terms: Terms, moves: bytes = b"", before: str = "") -> "Iterator[str]":
    """The line, a deal at a time: the board has no room for the whole of it."""
    return _pieces(terms, OPPONENTS[terms.opponent], moves, before)


def _pieces(terms: Terms, opponent: str, moves: bytes, before: str) -> "Iterator[str]":
    yield f"{before}{terms.seed:06d}-{opponent}" + ("-" + ONE_DEAL if terms.single else "")
    for start in range(0, len(moves), 52):
        yield "-" + move_names(moves[start : start + 52])


def read_game(text: str) -> "tuple[Terms, list[int]]":
    """The terms, and the moves, which may be illegal.

    Case and dashes do not matter, and a ten may be 10. Raises ValueError, with the cause.
    """
    rest = text.lower().replace("-", "")
    digits = len(rest) - len(rest.lstrip("0123456789"))
    opponents = [word for word in OPPONENTS if rest[digits:].startswith(word)]
    if not 0 < digits <= 6 or not opponents:
        raise ValueError(
            repr(text[:30])
            + " does not start like a record: a match number and an opponent ("
            + ", ".join(OPPONENTS)
            + "), as in 346847-normal-7H8H6C2C"
        )
    seed = int(rest[:digits])
    rest = rest[digits + len(opponents[0]) :]
    single = rest.startswith(ONE_DEAL)
    rest = rest[len(ONE_DEAL) * single :].upper().replace("10", "T")
    moves: list[int] = []
    start = 0
    while start < len(rest):
        name = rest[start : start + (4 if rest[start : start + 3] == "AS/" else 2)]
        try:
            moves.append(parse_move(name))
        except ValueError:
            raise ValueError(
                "play " + str(len(moves) + 1) + " of the record, " + repr(name) + ", is no card"
            ) from None
        start += len(name)
    return Terms(seed, OPPONENTS.index(opponents[0]), single, TYPED), moves


def write_line(match: "Match", opponent: str, before: str = "") -> "Iterator[str]":
    """`write_game`, for a program that keeps the opponent's name beside its match."""
    return _pieces(match.terms, opponent, match.moves(), before)


def read_line(text: str) -> "tuple[int, str, bool, list[int]]":
    """`read_game`, as the number, the opponent's name, whether it is one deal, and the moves."""
    terms, moves = read_game(text)
    return terms.seed, OPPONENTS[terms.opponent], terms.single, moves
