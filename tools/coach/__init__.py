"""Checks the coach against the cards, and measures it. See docs/coach.md."""
