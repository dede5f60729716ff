"""Tilts the badge while a key is held, or while its body is dragged with the mouse."""

import pygame

from sim.board import Board
from sim.window import keyboard

# Each lowers one edge: so far to the right, and so far down.
KEYS = {pygame.K_i: (0, -1), pygame.K_j: (-1, 0), pygame.K_k: (0, 1), pygame.K_l: (1, 0)}
KEY_DEGREES, MOST_DEGREES = 45, 90
DEGREES_PER_MS = 0.3  # a hand takes a moment to turn
DEGREES_PER_POINT = 0.5


class Tilt:
    """When it is let go, the badge lies flat again."""

    def __init__(self, badge: Board) -> None:
        self._badge = badge
        self._keys: set[int] = set()
        self._grip: tuple[float, float] | None = None  # where the mouse took hold
        self._dragged = 0.0, 0.0

    @property
    def words(self) -> str:
        """How it is tilted, or nothing while it lies flat."""
        right, down = map(round, self._badge.sensors.tilt)
        edges = [
            f"{names[degrees > 0]} edge {abs(degrees)}° down"
            for degrees, names in ((right, ("left", "right")), (down, ("top", "bottom")))
            if degrees
        ]
        return ", ".join(edges).capitalize()

    def handle(self, event: pygame.event.Event, over_body: bool) -> None:
        """`over_body` is whether the mouse is over neither a button nor the screen."""
        if event.type == pygame.KEYDOWN and not keyboard.is_shortcut(event):
            if not keyboard.button_of(event):
                self._keys |= {keyboard.key_of(event)} & KEYS.keys()
        elif event.type == pygame.KEYUP:
            self._keys.discard(keyboard.key_of(event))
        elif event.type == pygame.MOUSEBUTTONDOWN and over_body:
            self._grip = event.pos
        elif event.type == pygame.MOUSEMOTION and self._grip:
            self._dragged = event.pos[0] - self._grip[0], event.pos[1] - self._grip[1]
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._grip, self._dragged = None, (0, 0)
            if event.type == pygame.WINDOWFOCUSLOST:  # the keys' releases will never come
                self._keys.clear()

    def spend(self, ms: int) -> None:
        self._badge.tilt(self._turned(0, ms), self._turned(1, ms))

    def _turned(self, axis: int, ms: int) -> float:
        now, reach = self._badge.sensors.tilt[axis], ms * DEGREES_PER_MS
        wanted = self._dragged[axis] * DEGREES_PER_POINT
        wanted += sum(KEYS[key][axis] for key in self._keys) * KEY_DEGREES
        wanted = max(-MOST_DEGREES, min(wanted, MOST_DEGREES))
        return max(now - reach, min(wanted, now + reach))
