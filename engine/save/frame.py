"""For the page, until it imports this from reading.py."""

from engine.save.reading import placed as placed
