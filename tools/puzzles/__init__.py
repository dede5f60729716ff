"""Mines engine/puzzles.txt. docs/dev/ai.md gives the method."""
