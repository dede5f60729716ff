"""A record: a whole game as text, such as 346847-normal-7H8H6C2C. A dash parts the deals."""

from engine.rules.cards import move_names, parse_move
from engine.rules.terms import OPPONENTS, TYPED, Terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

ONE_DEAL = "onedeal"  # after the opponent: this deal is the whole game


def write_record(terms: Terms, moves: bytes = b"", before: str = "") -> "Iterator[str]":
    """The record, a deal at a time: the board has no room for the whole of it."""
    opponent = OPPONENTS[terms.opponent]
    yield f"{before}{terms.seed:06d}-{opponent}" + ("-" + ONE_DEAL if terms.single else "")
    for start in range(0, len(moves), 52):
        yield "-" + move_names(moves[start : start + 52])


def read_record(text: str) -> "tuple[Terms, list[int]]":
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
