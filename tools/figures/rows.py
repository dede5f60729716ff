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

    def __str__(self) -> str:
        """Give its line of a Markdown table, where a figure that misses its target is bold."""
        value = f"**{self._written(self.value)}**" if self.missed else self._written(self.value)
        return f"| {self.label} | {self._written(self.target)} | {value} |"

    def _written(self, value: float | None) -> str:
        return "" if value is None else f"{value:,.0f} {self.unit}".strip()


def kind(answer: Answer) -> str:
    move = answer.move
    if move.before == "Table" and move.press.button == "SELECT":
        return "hint"
    if answer.wrote:
        return "write"
    if move.before == "Title" and move.after in TABLE_SCREENS:
        return "continue"
    if move.before == move.after == "Table":
        return "cursor" if move.press.button in ("LEFT", "RIGHT") else "table"
    if move.before == "Table" and answer.frames[0].pixels < LARGE:
        return "table"  # the card slides first, and the next screen waits for it
    return "screen" if answer.new_screen else "menu"


def waited(answer: Answer) -> float:
    """Give the wait in ms. A hint has not answered until its words show."""
    return answer.frames[-1].end if kind(answer) == "hint" else answer.ms


def ordinary(trips: Trips) -> list[Trip]:
    """List the trips of the game as it is flashed."""
    return [trip for part in trips if part != "launcher" for trip in trips[part]]


def figures(trips: Trips) -> list[Row]:
    """Make the rows, but for those whose part was not run."""
    rows = [*_times(trips), *_memory(trips)]
    for trip in trips.get("match", ()):
        moves = [answer.move for answer in trip.answers]
        deals = sum(move.stop.screen == SHEET != move.before for move in moves)
        rows.append(Row(f"Writes to nvm in a match of {deals} deals", trip.nvm_writes))
    every = [trip for some in trips.values() for trip in some]
    if compared := sum(trip.compared for trip in every):
        rows.append(Row("Screenshots compared with Blinka's", compared))
        rows.append(Row("Screenshots that differ", sum(len(trip.strays) for trip in every), "", 0))
    return rows


def _times(trips: Trips) -> Iterator[Row]:
    at_once = [trip.answers[0] for trip in trips.get("continue", ()) if trip.answers]
    answers = [answer for trip in ordinary(trips) for answer in trip.answers]
    waits: dict[str, list[float]] = {"title": [trip.title_ms for trip in ordinary(trips)]}
    for answer in answers:
        if not any(answer is first for first in at_once):
            waits.setdefault(kind(answer), []).append(waited(answer))
        if kind(answer) == "screen" and answer.move.after == "Table":
            waits.setdefault("back", []).append(answer.ms)
        if answer.move.after == "Review":
            waits.setdefault("review", []).append(answer.frames[-1].end)
    # Elsewhere most hints are a puzzle's, which need no network.
    asked = [answer for trip in trips.get("hints", ()) for answer in trip.answers]
    waits["hint"] = [waited(answer) for answer in asked if kind(answer) == "hint"]
    median: Callable[[list[float]], float] = statistics.median
    for label, name, choose, target in (
        ("`code.py` to the title, at worst", "title", max, 330),
        ("A change of screen, median", "screen", median, 130),
        ("A change of screen, at worst", "screen", max, 200),
        ("Back to the table, median", "back", median, 125),
        ("A press that writes the save, at worst", "write", max, 250),
        ("A hint, with its words, median", "hint", median, 300),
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
    for trip in trips.get("launcher", ()):
        label = "Behind a launcher, with 12 KB held back: "
        yield Row(label + "errors", bool(trip.failure), "", 0)
        yield Row(label + "lowest free heap", trip.lowest[0], "bytes")
    if not (game := ordinary(trips)):
        return
    yield Row("Lowest free heap", min(trip.lowest[0] for trip in game), "bytes", 35_000, True)
    if blocks := [trip.largest_block for trip in game if trip.largest_block]:
        yield Row("Largest free block, at its smallest", min(blocks), "bytes", 12_000, True)
    yield Row("Python stack used", max(trip.stack for trip in game), "bytes", 1536)
