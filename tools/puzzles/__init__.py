"""Mines engine/puzzles.txt. docs/dev/puzzles.md gives the method."""
