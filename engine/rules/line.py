"""A match as one line of text, such as 346847-normal-7H8H6C2C. A dash parts the deals."""

from engine.rules.cards import move_names, parse_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.rules.match import Match

OPPONENTS = ("easy", "normal", "hard", "master", "people")
ONE_DEAL = "onedeal"  # after the opponent: this deal is the whole game


def write_line(match: "Match", opponent: str, before: str = "") -> "Iterator[str]":
    """The match as it stands now, a deal at a time: the board has no room for the whole line."""
    head = f"{before}{match.seed:06d}-{opponent}" + ("-" + ONE_DEAL if match.single else "")
    return _pieces(head, match.moves())


def _pieces(text: str, moves: bytes) -> "Iterator[str]":
    yield text
    for start in range(0, len(moves), 52):
        yield "-" + move_names(moves[start : start + 52])


def read_line(text: str) -> "tuple[int, str, bool, list[int]]":
    """The number, the opponent, whether it is one deal, and the moves, which may be illegal.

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
    return seed, opponents[0], single, moves
