"""Turns what was measured into the rows of docs/figures.md."""

import itertools
import statistics
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tools.figures.replay import LARGE, MOST_STILL_FRAMES, PAUSE_MS, Answer, Trip

Trips = dict[str, list[Trip]]  # by the name of the part
TABLE_SCREENS = ("Table", "Cover")
SHEET = "ScoreSheet"


class Row(NamedTuple):
    label: str
    value: float
    unit: str = ""
    target: int | None = None
    at_least: bool = False  # the target is a floor

    @property
    def missed(self) -> bool:
        if self.target is None:
            return False
        return self.value < self.target if self.at_least else round(self.value) > self.target

    def written(self, value: float | None) -> str:
        return "" if value is None else f"{value:,.0f} {self.unit}".strip()


def kind(answer: Answer) -> str:
    move = answer.move
    if move.before == "Title" and move.after in TABLE_SCREENS:
        return "continue"
    if move.after == "Pause" and move.before in TABLE_SCREENS:
        return "pause"
    if move.before == move.after == "Table":
        return "cursor" if move.press.button in ("LEFT", "RIGHT") else "table"
    if move.before == "Table" and answer.frames[0].pixels < LARGE:
        return "table"  # the card slides first, and the next screen waits for it
    return "screen" if answer.new_screen else "menu"


def waited(answer: Answer) -> float:
    """Pause has not answered until it says that the game is saved."""
    return answer.frames[-1].end if kind(answer) == "pause" else answer.ms


def every(trips: Trips) -> list[Trip]:
    return [trip for some in trips.values() for trip in some]


def figures(trips: Trips, master: tuple[float, int] | None) -> list[Row]:
    """A figure whose part was not run is left out."""
    rows = [*_times(trips), *_memory(trips)]
    if master:
        rows.append(Row("Master's move, median", master[0], "ms"))
        rows.append(Row("Master's move, at worst", master[1], "ms"))
    for trip in trips.get("match", ()):
        moves = [answer.move for answer in trip.answers]
        deals = sum(move.stop.screen == SHEET != move.before for move in moves)
        rows.append(Row(f"Writes to nvm in a match of {deals} deals", trip.nvm_writes))
    if compared := sum(trip.compared for trip in every(trips)):
        strays = sum(len(trip.strays) for trip in every(trips))
        rows.append(Row("Screenshots compared with Blinka's", compared))
        rows.append(Row("Screenshots that differ", strays, "", 0))
    return rows


def screens(trips: Trips) -> list[Row]:
    """The least that was free on each screen, the tightest first."""
    lowest: dict[str, int] = {}
    for free, screen in sorted(rest for trip in every(trips) for rest in trip.free):
        lowest.setdefault(screen, free)
    return [Row(screen, free, "bytes") for screen, free in lowest.items()]


def _times(trips: Trips) -> Iterator[Row]:
    at_once = [trip.answers[0] for trip in trips.get("continue", ()) if trip.answers]
    answers = [answer for trip in every(trips) for answer in trip.answers]
    waits: dict[str, list[float]] = {"title": [trip.title_ms for trip in every(trips)]}
    for answer in answers:
        if not any(answer is first for first in at_once):
            waits.setdefault(kind(answer), []).append(waited(answer))
        if answer.move.after == "Review":
            waits.setdefault("review", []).append(answer.frames[-1].end)
    median: Callable[[list[float]], float] = statistics.median
    for label, name, choose, target in (
        ("`code.py` to the title, at worst", "title", max, 330),
        ("A change of screen, median", "screen", median, 140),
        ("A change of screen, at worst", "screen", max, 200),
        ('Pause, up to the word "Saved", at worst', "pause", max, 250),
        ("A step in a menu, median", "menu", median, None),
        ("The card cursor, median", "cursor", median, None),
        ("The card cursor, at worst", "cursor", max, 30),
        ("Continue, once the title has rested, at worst", "continue", max, None),
        ("The review, up to the last of its marks, at worst", "review", max, None),
    ):
        if any(waits.get(name, ())):
            yield Row(label, choose(waits[name]), "ms", target)
    for number, answer in zip((1, 12), at_once, strict=False):
        yield Row(f"Continue, pressed at once, in deal {number}", answer.ms, "ms", 600)
    gaps = [
        following.end - frame.end
        for answer in answers
        if len(answer.frames) > MOST_STILL_FRAMES
        for frame, following in itertools.pairwise(answer.frames)
        if following.end - frame.end < PAUSE_MS
    ]
    if gaps:
        yield Row("A sliding card, frames a second, median", 1000 / median(gaps), "", 30, True)


def _memory(trips: Trips) -> Iterator[Row]:
    if not (game := every(trips)):
        return
    yield Row("Lowest free heap", min(trip.lowest[0] for trip in game), "bytes", 36_000, True)
    if blocks := [trip.largest_block for trip in game if trip.free]:
        yield Row("Largest free block, at its smallest", min(blocks), "bytes", 12_000, True)
    yield Row("Python stack used", max(trip.stack for trip in game), "bytes", 1536)
    yield Row("Interned names", max(trip.names for trip in game))
