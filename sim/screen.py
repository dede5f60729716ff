"""The screen's size."""

from sim.chips.panel import HEIGHT, WIDTH

__all__ = ["HEIGHT", "WIDTH"]
