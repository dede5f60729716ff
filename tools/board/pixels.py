"""Pixels sent to the screen during one deal in the simulator. They are what a press waits for."""

import math
import statistics
from collections.abc import Iterator
from pathlib import Path

from sim.badge import Badge
from sim.errors import SimulatorError
from tools.board import budgets
from tools.board.results import FaultError, Figure

PRESSES_TO_TABLE = 5
QUIET_MS = 2500  # longer than any pause within an animation
LONGEST_WAIT_MS = 60_000
TURNS = 26


class Watcher:
    """Notes the size of each frame at the table, except the one that opens it."""

    def __init__(self) -> None:
        self.frames: list[int] = []
        self._sent = 0
        self._was_at_table = False

    def __call__(self, badge: Badge) -> None:
        here = at_table(badge)
        if here and self._was_at_table:
            self.frames.append(badge.pixels_sent - self._sent)
        self._sent, self._was_at_table = badge.pixels_sent, here

    def take(self) -> list[int]:
        frames, self.frames = self.frames, []
        return frames


def at_table(badge: Badge) -> bool:
    navigator = getattr(badge.globals.get("game"), "navigator", None)
    screens = navigator.screens if navigator else []
    return bool(screens) and type(screens[-1]).__name__ == "Table"


def check_pixels(drive: Path) -> Iterator[Figure]:
    watcher = Watcher()
    try:
        with Badge(drive, seed=1, on_frame=watcher) as badge:
            moves, frames, idle = _play_a_deal(badge, watcher)
    except SimulatorError as error:
        raise FaultError(str(error)) from error
    if not any(moves) or not frames:
        raise FaultError("the cursor or the cards never moved, so there was nothing to measure")
    usual = math.ceil(statistics.quantiles(frames, n=10, method="inclusive")[-1])
    yield Figure("worst cursor move", max(moves), budgets.CURSOR_MOVE, "pixels")
    yield Figure("9 animation frames in 10", usual, budgets.USUAL_FRAME, "pixels")
    yield Figure(f"worst of {len(frames):,} frames", max(frames), budgets.WORST_FRAME, "pixels")
    yield Figure("idle table", idle, budgets.IDLE, "pixels")


def _play_a_deal(badge: Badge, watcher: Watcher) -> tuple[list[int], list[int], int]:
    """Pixels for each cursor move, for each animation frame, and in all while idle."""
    for _ in range(PRESSES_TO_TABLE):
        if not at_table(badge):
            badge.tap("A")
            _settle(badge)
    if not at_table(badge):
        raise FaultError(f"{PRESSES_TO_TABLE} presses of A do not reach the table")
    moves: list[int] = []
    frames: list[int] = []
    idle = 0
    for _ in range(2 * TURNS):  # a declaration takes a second press
        if "\ndeal 1 " in "\n" + badge.console:
            return moves, frames + watcher.take(), idle
        frames += watcher.take()
        if at_table(badge):
            badge.wait(2 * QUIET_MS)
            idle += sum(watcher.take())
            for _ in range(6):  # round the whole hand
                badge.tap("RIGHT")
                moves.append(sum(watcher.take()))
        badge.tap("A")
        _settle(badge)
    raise FaultError("pressing A does not finish the deal")


def _settle(badge: Badge) -> None:
    """Wait until the game waits for the player."""
    for _ in range(LONGEST_WAIT_MS // QUIET_MS):
        sent = badge.pixels_sent
        badge.wait(QUIET_MS)
        if badge.failed or not badge.running:
            raise FaultError(f"the game stopped\n{badge.console}".strip())
        if badge.pixels_sent == sent:
            return
    raise FaultError("the screen never stops changing")
