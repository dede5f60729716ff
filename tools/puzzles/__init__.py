"""Mines engine/puzzles.txt. docs/puzzles.md gives the format and the method."""
