"""`twotenjack save`: show a save, or copy it from or to a board. docs/saving.md describes it."""

from twotenjack.save.command import add_arguments, main

__all__ = ["add_arguments", "main"]
