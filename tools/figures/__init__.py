"""Measures the game on real firmware, for docs/figures.md."""
