"""Checks that the game fits the board. See docs/dev/board-checks.md."""
