"""Draws the handheld, or its screen alone, on a surface of any size."""

from typing import NamedTuple

import pygame
from PIL import Image

from sim.chips.panel import HEIGHT, WIDTH
from sim.hardware import Model
from sim.window import face

BACKLIGHT_CURVE = 0.3  # the eye sees half the light as far more than half as bright

Footer = tuple[tuple[str, str], ...]  # pairs of a key, which may be empty, and some words


class Look(NamedTuple):
    """All that shows, but for the screen's pixels."""

    brightness: float
    lights: list[face.Colour]
    down: frozenset[str]
    footer: Footer


def to_surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA")


class ScreenView:
    """The screen alone. The scale is a whole number, so that each pixel is a sharp square."""

    SIZE = WIDTH, HEIGHT
    SCREEN = 0, 0

    def __init__(self) -> None:
        self._scale = 1
        self._corner = (0, 0)
        self._footer: tuple[object, pygame.Surface] | None = None

    def button_at(self, x: float, y: float) -> str | None:
        return None

    def pixel_at(self, x: float, y: float) -> tuple[int, int] | None:
        """The screen's pixel that was last drawn at this point, if any."""
        left, top = self.place(*self.SCREEN)
        column, row = int((x - left) // self._scale), int((y - top) // self._scale)
        return (column, row) if 0 <= column < WIDTH and 0 <= row < HEIGHT else None

    def place(self, x: int, y: int) -> tuple[int, int]:
        """Where a point of the view was last drawn."""
        return self._corner[0] + x * self._scale, self._corner[1] + y * self._scale

    def draw(self, surface: pygame.Surface, picture: Image.Image, look: Look) -> None:
        self._fit(surface)
        surface.fill(face.BLACK)
        self._draw_screen(surface, picture, look.brightness)
        if look.footer:  # at the top, since the game names its buttons at the bottom
            strip = self._paint_footer(max(1, surface.get_width() // face.SIZE[0]), look.footer)
            surface.fill(face.DESK, (0, 0, surface.get_width(), strip.get_height()))
            surface.blit(strip, ((surface.get_width() - strip.get_width()) // 2, 0))

    def _fit(self, surface: pygame.Surface) -> None:
        width, height = surface.get_size()
        scale = self._scale = max(1, min(width // self.SIZE[0], height // self.SIZE[1]))
        self._corner = (width - self.SIZE[0] * scale) // 2, (height - self.SIZE[1] * scale) // 2

    def _draw_screen(self, surface: pygame.Surface, picture: Image.Image, backlight: float) -> None:
        light = backlight**BACKLIGHT_CURVE
        lit = pygame.image.frombytes(
            picture.point(lambda level: round(level * light)).tobytes(), picture.size, "RGB"
        )
        enlarged = pygame.transform.scale(lit, (WIDTH * self._scale, HEIGHT * self._scale))
        surface.blit(enlarged, self.place(*self.SCREEN))

    def _paint_footer(self, scale: int, footer: Footer) -> pygame.Surface:
        if not self._footer or self._footer[0] != (scale, footer):
            self._footer = (scale, footer), to_surface(face.paint_footer(scale, footer))
        return self._footer[1]


class View(ScreenView):
    """The screen in its handheld."""

    SIZE = face.SIZE
    SCREEN = face.SCREEN

    def __init__(self, model: Model, letters: tuple[str, str] = ("X", "Z")) -> None:
        super().__init__()
        self._model, self._letters = model, letters
        self._painted_scale = 0

    def button_at(self, x: float, y: float) -> str | None:
        left, top = self._corner
        return face.button_at((x - left) / self._scale, (y - top) / self._scale)

    def draw(self, surface: pygame.Surface, picture: Image.Image, look: Look) -> None:
        self._fit(surface)
        scale = self._scale
        if scale != self._painted_scale:
            self._paint(scale)
        surface.fill(face.DESK)
        surface.blit(self._body, self._corner)
        for name in face.BUTTONS:
            corner = self.place(*face.button_box(name)[:2])
            surface.blit(self._buttons[name, name in look.down], corner)
        for x, colour in zip(face.light_places(len(look.lights)), look.lights, strict=True):
            if any(colour):
                corner = self.place(x - face.LIGHT_RADIUS, face.LIGHTS_Y - face.LIGHT_RADIUS)
                surface.blit(to_surface(face.paint_light(scale, colour)), corner)
        surface.blit(self._paint_footer(scale, look.footer), self.place(0, face.FOOTER_Y - 6))
        self._draw_screen(surface, picture, look.brightness)

    def _paint(self, scale: int) -> None:
        self._painted_scale = scale
        body = face.paint_body(self._model, scale, self._letters)
        self._body = pygame.image.frombytes(body.tobytes(), body.size, "RGB")
        self._buttons = {
            (name, down): to_surface(face.paint_button(body, scale, name, down))
            for name in face.BUTTONS
            for down in (False, True)
        }
