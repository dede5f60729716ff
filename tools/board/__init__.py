"""Checks that the game fits the board. See docs/dev/build.md."""
