"""Tells the program's pointer what the mouse does on the screen: it clicks, or it drags."""

import math
from typing import Protocol

import pygame

Pixel = tuple[int, int]
SLIDE = 5  # in pixels of the screen: a mouse that goes further with its button down is dragging
OFF_SCREEN = -99, -99


class Pointer(Protocol):
    """What knows the meaning of the screen's pixels to the program."""

    def hover(self, x: int, y: int) -> bool:
        """Note where the mouse is, and say whether a click there does anything."""

    def click(self, x: int, y: int, touch: bool) -> None: ...
    def pick_up(self, x: int, y: int, touch: bool) -> None: ...
    def drag(self, x: int, y: int) -> None: ...
    def drop(self, x: int, y: int) -> None: ...

    def leave(self) -> None:
        """Go one screen outward."""


class Mouse:
    def __init__(self) -> None:
        self._down: Pixel | None = None
        self._dragging = False

    def handle(self, event: pygame.event.Event, pixel: Pixel | None, pointer: Pointer) -> None:
        """`pixel` is where on the screen the mouse now is, if anywhere."""
        touch, left = getattr(event, "touch", False), getattr(event, "button", 0) == 1
        if event.type == pygame.MOUSEBUTTONDOWN and left:
            self._down, self._dragging = pixel, False
        elif event.type == pygame.MOUSEBUTTONUP and left and self._down:
            if self._dragging:
                pointer.drop(*pixel or OFF_SCREEN)
            else:
                pointer.click(*self._down, touch)
            self._down = None
        elif event.type == pygame.MOUSEMOTION and not self._down:
            pointer.hover(*pixel or OFF_SCREEN)
        elif event.type == pygame.MOUSEMOTION and self._down and pixel:
            if not self._dragging and math.dist(self._down, pixel) > SLIDE:
                self._dragging = True
                pointer.pick_up(*self._down, touch)
            if self._dragging:
                pointer.drag(*pixel)
