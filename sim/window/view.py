"""Draws the handheld on a surface of any size."""

from typing import NamedTuple

import pygame
from PIL import Image

from sim.hardware import Model
from sim.screen import HEIGHT, WIDTH
from sim.window import face

BACKLIGHT_CURVE = 0.3  # the eye sees half the light as far more than half as bright


class Look(NamedTuple):
    """All that shows, but for the screen's pixels."""

    brightness: float
    lights: list[face.Colour]
    down: frozenset[str]
    footer: tuple[tuple[str, str], ...]


def to_surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA")


class View:
    """The scale is a whole number, so that each of the screen's pixels is a sharp square."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._scale = 0
        self._corner = (0, 0)
        self._footer: tuple[object, pygame.Surface] | None = None

    def button_at(self, x: float, y: float) -> str | None:
        scale = self._scale or 1
        return face.button_at((x - self._corner[0]) / scale, (y - self._corner[1]) / scale)

    def place(self, x: int, y: int) -> tuple[int, int]:
        """Where a point of the face was last drawn."""
        return self._corner[0] + x * self._scale, self._corner[1] + y * self._scale

    def draw(self, surface: pygame.Surface, picture: Image.Image, look: Look) -> None:
        self._fit(*surface.get_size())
        scale = self._scale
        surface.fill(face.DESK)
        surface.blit(self._body, self._corner)
        for name in face.BUTTONS:
            corner = self.place(*face.button_box(name)[:2])
            surface.blit(self._buttons[name, name in look.down], corner)
        for x, colour in zip(face.light_places(len(look.lights)), look.lights, strict=True):
            if any(colour):
                corner = self.place(x - face.LIGHT_RADIUS, face.LIGHTS_Y - face.LIGHT_RADIUS)
                surface.blit(to_surface(face.paint_light(scale, colour)), corner)
        if not self._footer or self._footer[0] != look.footer:
            self._footer = look.footer, to_surface(face.paint_footer(scale, look.footer))
        surface.blit(self._footer[1], self.place(0, face.FOOTER_Y - 6))

        light = look.brightness**BACKLIGHT_CURVE
        lit = pygame.image.frombytes(
            picture.point(lambda level: round(level * light)).tobytes(), picture.size, "RGB"
        )
        enlarged = pygame.transform.scale(lit, (WIDTH * scale, HEIGHT * scale))
        surface.blit(enlarged, self.place(*face.SCREEN))

    def _fit(self, width: int, height: int) -> None:
        scale = max(1, min(width // face.SIZE[0], height // face.SIZE[1]))
        self._corner = (width - face.SIZE[0] * scale) // 2, (height - face.SIZE[1] * scale) // 2
        if scale != self._scale:
            self._scale, self._footer = scale, None
            body = face.paint_body(self._model, scale)
            self._body = pygame.image.frombytes(body.tobytes(), body.size, "RGB")
            self._buttons = {
                (name, down): to_surface(face.paint_button(body, scale, name, down))
                for name in face.BUTTONS
                for down in (False, True)
            }
