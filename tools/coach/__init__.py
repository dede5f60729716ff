"""Measures the coach by roll-outs. docs/coach.md has the results."""
