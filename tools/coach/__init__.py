"""Checks the coach against the cards, and measures it. See docs/dev/coach.md."""
