"""Wires the window's mouse to the game that runs on Blinka's board."""

from sim.badge import Badge
from sim.board import Board
from sim.window.window import Pointer


def attach_pointer(badge: Board) -> Pointer | None:
    """For the packaged game. An emulated board's objects are out of reach, so it gets none."""
    if not isinstance(badge, Badge) or "game" not in badge.globals:
        return None
    # By the board's own import, so that the pointer shares the game's modules.
    module = badge.globals["__builtins__"]["__import__"]("access.pointer", fromlist=["Pointer"])
    pointer: Pointer = module.Pointer(badge.globals["game"])
    return pointer
