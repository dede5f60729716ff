"""Wires the window's mouse to the game that runs on Blinka's board."""

from typing import Any

from sim.badge import Badge
from sim.board import Board
from sim.window.mouse import Pointer


def attach_pointer(badge: Board) -> Pointer | None:
    """For the packaged game. An emulated board's objects are out of reach, so it gets none."""
    if not isinstance(badge, Badge) or "game" not in badge.globals:
        return None
    pointer: Pointer = import_on(badge, "extras.access.pointer").Pointer(badge.globals["game"])
    return pointer


def import_on(badge: Badge, name: str) -> Any:
    """By the board's own import, so that the module shares the game's."""
    return badge.globals["__builtins__"]["__import__"](name, fromlist=["*"])
