"""A save, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.ai import LEVELS, skill
from engine.rules.deal import IllegalMoveError
from engine.rules.line import OPPONENTS, write_line
from engine.rules.match import Match
from engine.save import BEST_DEAL, BRIGHTNESS, LIGHTS, NO_DEAL, SPEED, VOLUME, Record
from engine.save.record import (
    DEAL_SIZE,
    FIRST_TRY,
    HEAD_SIZE,
    HELPED,
    SINGLE,
    SOLVED,
    TYPED,
    UNKNOWN,
    deal_head,
)
from twotenjack.records import Recorded

DEAL_POINTS = 5  # what the two seats' points add up to
COLUMNS = ("won", "lost", "streak", "best streak", "best deal", "won helped", "lost helped")


class Unfinished(NamedTuple):
    """A match or a game of one deal, as it was left."""

    recorded: Recorded
    match: Match | None  # None if its moves break the rules
    helped: bool
    typed: bool


def unfinished(record: Record) -> list[Unfinished]:
    """The game of one deal, and then the match, of those that are under way."""
    games = []
    if record.one_deal:
        seed, _, opponent, marks, *_ = deal_head(record.one_deal)
        one = Recorded(seed, OPPONENTS[opponent], True, record.one_deal[HEAD_SIZE:])
        games.append(Unfinished(one, _resume(one, 1), bool(marks & HELPED), bool(marks & TYPED)))
    if record.deals:
        whole = Recorded(record.seed, OPPONENTS[record.opponent], False, record.moves)
        games.append(Unfinished(whole, _resume(whole, record.deals), record.helped, record.typed))
    return games


def summary(record: Record | None) -> str:
    if record is None:
        return "It is from a newer version of the game, which it needs to open."
    return "\n".join(map(_standing, unfinished(record))) or "No game is under way."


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
        ("forced cards", "play themselves" if record.autoplay else "wait for you"),
        ("level last chosen", LEVELS[record.level]),
        ("lesson", "tried" if record.learned else "not tried"),
    ):
        yield f"  {name:<19}{value}"
    yield from _statistics("Matches", record.stats)
    yield from _statistics("One deal", record.deal_stats)
    yield from _last_deals(record.history)
    yield "\n" + _skill(record.losses)
    states = record.puzzles[2::3]
    yield (
        f"Puzzles: {len(states)} tried, {sum(state >= SOLVED for state in states)} solved, "
        f"{states.count(FIRST_TRY)} at the first try."
    )
    games = unfinished(record)
    if not games:
        yield "\n" + summary(record)
    for game in games:
        yield "\n" + _standing(game)
        if game.helped:
            yield "A hint or an undo has been used."
        if game.typed:
            yield "Its number was typed in."
        if game.match:
            yield "".join(write_line(game.match, game.recorded.opponent, "record "))


def _resume(recorded: Recorded, deals: int) -> Match | None:
    match = Match(recorded.seed, recorded.single)
    try:
        match.resume(recorded.moves, deals)
    except IllegalMoveError:
        return None
    return None if match.is_over() else match


def _standing(game: Unfinished) -> str:
    match, recorded = game.match, game.recorded
    if match is None:
        return f"{recorded.heading()}. Its moves break the rules, so the game will drop it."
    deal = match.deal
    stage = "finished" if deal.is_over() else f"trick {len(deal.moves) // 2 + 1}"
    points = f"Points: {recorded.score(deal.points)}."
    if match.single:
        return f"{recorded.heading()}, {stage}. {points}"
    totals = f"Totals: {recorded.score(match.totals)}."
    return f"{recorded.heading()}, deal {match.number}, {stage}. {points} {totals}"


def _last_deals(history: bytes) -> Iterator[str]:
    if history:
        yield "\nLast deals, newest first\n  number  deal  opponent  you  them  cost"
    for start in reversed(range(0, len(history), DEAL_SIZE)):
        seed, number, opponent, marks, points, _, loss = deal_head(history, start)
        cost = "-" if loss == UNKNOWN else f"{loss / 10:.1f}"
        notes = [word for mark, word in ((HELPED, "helped"), (TYPED, "typed")) if marks & mark]
        yield (
            f"  {seed:06d}  {'one' if marks & SINGLE else number:>4}  {OPPONENTS[opponent]:<8}"
            f"{points:+5d}{DEAL_POINTS - points:+6d}{cost:>6}  {', '.join(notes)}"
        ).rstrip()


def _skill(losses: bytes) -> str:
    level = skill.place(losses)
    if level is None:
        return f"Skill: too few deals to tell, {len(losses)} of {skill.FEWEST}."
    return (
        f"Skill: your choices cost {skill.mean(losses) / 10:.1f} points a deal, over "
        f"{len(losses)} deals. You play like {LEVELS[level]}."
    )


def _statistics(heading: str, rows: list[list[int]]) -> Iterator[str]:
    yield f"\n{heading:<10}" + "  ".join(COLUMNS)
    for level, row in zip(LEVELS, rows, strict=True):
        cells = list(map(str, row))
        cells[BEST_DEAL] = "-" if row[BEST_DEAL] == NO_DEAL else f"{row[BEST_DEAL]:+d}"
        yield f"  {level:<8}" + "  ".join(map(str.rjust, cells, map(len, COLUMNS)))
