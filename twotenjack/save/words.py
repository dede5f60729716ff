"""A save, in words."""

from collections.abc import Iterator

from engine.ai import LEVELS
from engine.rules.deal import IllegalMoveError
from engine.rules.line import OPPONENTS, write_line
from engine.rules.match import Match
from engine.save import BEST_DEAL, BRIGHTNESS, LIGHTS, NO_DEAL, SPEED, VOLUME, Record
from twotenjack.records import Recorded

COLUMNS = ("won", "lost", "streak", "best streak", "best deal", "won helped", "lost helped")


def saved_match(record: Record) -> Match | None:
    """The match under way, or None if there is none or it breaks the rules."""
    match = Match(record.seed)
    try:
        match.resume(record.moves, record.deals)
    except IllegalMoveError:
        return None
    return None if match.is_over() else match


def summary(record: Record | None) -> str:
    """Where the match stands."""
    if record is None:
        return "It is from a newer version of the game, which it needs to open."
    if not record.deals:
        return "No match is under way."
    match = saved_match(record)
    if match is None:
        return f"Match {record.seed:06d} breaks the rules, so the game will drop it."
    recorded = Recorded(match.seed, OPPONENTS[record.opponent], match.single, record.moves)
    deal, names = match.deal, recorded.names
    stage = "finished" if deal.is_over() else f"trick {len(deal.moves) // 2 + 1}"
    text = f"{recorded.heading()}, {'' if match.single else f'deal {match.number}, '}{stage}."
    text += f" Points: {names[0]} {deal.points[0]}, {names[1]} {deal.points[1]}."
    if not match.single:
        text += f" Totals: {names[0]} {match.totals[0]}, {names[1]} {match.totals[1]}."
    return text


def describe(record: Record) -> Iterator[str]:
    settings = record.settings
    yield f"It has been written {record.writes:,} time{'s' * (record.writes != 1)}."
    yield "\nSettings"
    for name, value in (
        ("language", record.language),
        ("volume", f"{settings[VOLUME]} of 4" if settings[VOLUME] else "off"),
        ("lights", "on" if settings[LIGHTS] else "off"),
        ("brightness", f"{settings[BRIGHTNESS] + 1} of 5"),
        ("speed of play", ("slow", "normal", "fast")[settings[SPEED]]),
        ("level last chosen", LEVELS[record.level]),
        ("lesson", "tried" if record.learned else "not tried"),
    ):
        yield f"  {name:<19}{value}"
    yield from _statistics("Matches", record.stats)
    yield "\n" + summary(record)
    if match := saved_match(record):
        if record.helped:
            yield "A hint or an undo has been used."
        yield "record " + "".join(write_line(match, OPPONENTS[record.opponent]))


def _statistics(heading: str, rows: list[list[int]]) -> Iterator[str]:
    yield f"\n{heading:<10}" + "  ".join(COLUMNS)
    for level, row in zip(LEVELS, rows, strict=True):
        cells = list(map(str, row))
        cells[BEST_DEAL] = "-" if row[BEST_DEAL] == NO_DEAL else f"{row[BEST_DEAL]:+d}"
        yield f"  {level:<8}" + "  ".join(map(str.rjust, cells, map(len, COLUMNS)))
