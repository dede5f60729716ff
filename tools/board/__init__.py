"""Checks that the game fits the board. See docs/board-checks.md."""
