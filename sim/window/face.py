"""Paints the handheld. Lengths are in the screen's pixels, so one whole number scales them all."""

import functools

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from sim.chips.panel import HEIGHT, WIDTH
from sim.hardware import Model

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]

SIZE = (328, 218)
SCREEN = (84, 27)
BODY = (7, 7, 321, 197)
FOOTER_Y = 208
LIGHTS_Y = 173
LIGHT_RADIUS = 11  # of its glow

# The middle of each button, and half of its width and height.
BUTTONS = {
    "UP": (43, 79, 9, 9),
    "LEFT": (24, 98, 9, 9),
    "RIGHT": (62, 98, 9, 9),
    "DOWN": (43, 117, 9, 9),
    "B": (269, 108, 13, 13),
    "A": (298, 87, 13, 13),
    "SELECT": (43, 33, 17, 6),
    "START": (285, 33, 17, 6),
}
# The keyboard's names for a button, and the middle of the first one.
CAPTIONS = {
    "DOWN": (("Arrow keys",), 43, 138),
    "B": (("Z", "Backspace"), 269, 131),
    "A": (("X", "Enter"), 298, 110),
    "SELECT": (("Tab",), 43, 49),
    "START": (("Esc",), 285, 49),
}
POINTS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}

DESK = (226, 222, 213)
DESK_INK = (84, 82, 90)
BOARD_TOP, BOARD_BOTTOM = (44, 47, 66), (24, 25, 38)
TRACK = (52, 56, 78)
GOLD = (214, 176, 92)
SILK = (232, 234, 242)
BLACK = (7, 7, 10)
CAPS = {"A": (226, 68, 82), "B": (240, 186, 62)}
GREY_CAP = (222, 225, 233)


def shade(colour: Colour, factor: float) -> Colour:
    red, green, blue = (min(255, round(channel * factor)) for channel in colour)
    return red, green, blue


def light_places(count: int) -> list[int]:
    return [SIZE[0] // 2 + 24 * light - 12 * (count - 1) for light in range(count)]


def button_at(x: float, y: float) -> str | None:
    for name, (middle_x, middle_y, half_width, half_height) in BUTTONS.items():
        if abs(x - middle_x) <= half_width + 1 and abs(y - middle_y) <= half_height + 1:
            return name
    return None


class Brush:
    """Paints a part of the face too large and then shrinks it, which smooths the edges."""

    def __init__(self, under: Image.Image, scale: int, corner: tuple[int, int] = (0, 0)) -> None:
        self._extra = 3 if scale < 4 else 2 if scale < 8 else 1
        self._zoom, self._corner = scale * self._extra, corner
        size = under.width * self._extra, under.height * self._extra
        self.image = under.resize(size, Image.Resampling.NEAREST)
        self._draw = ImageDraw.Draw(self.image)

    def finish(self) -> Image.Image:
        return self.image.reduce(self._extra)

    def _point(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self._corner[0]) * self._zoom), round((y - self._corner[1]) * self._zoom)

    def _box(self, box: Box) -> tuple[int, int, int, int]:
        right, bottom = self._point(*box[2:])
        return *self._point(*box[:2]), right - 1, bottom - 1

    def slab(self, box: Box, radius: float, colour: Colour) -> None:
        self._draw.rounded_rectangle(self._box(box), round(radius * self._zoom), colour)

    def fading_slab(self, box: Box, radius: float, top: Colour, bottom: Colour) -> None:
        left, upper, right, lower = self._box(box)
        size = right - left + 1, lower - upper + 1
        fade = Image.linear_gradient("L").resize(size)
        paint = Image.composite(Image.new("RGB", size, bottom), Image.new("RGB", size, top), fade)
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *size), round(radius * self._zoom), 255)
        self.image.paste(paint, (left, upper), mask)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._draw.ellipse(self._box((x - radius, y - radius, x + radius, y + radius)), colour)

    def line(self, points: list[tuple[float, float]], width: float, colour: Colour) -> None:
        places = [self._point(*point) for point in points]
        self._draw.line(places, colour, round(width * self._zoom), "curve")

    def polygon(self, points: list[tuple[float, float]], colour: Colour) -> None:
        self._draw.polygon([self._point(*point) for point in points], colour)

    def measure(self, words: str, size: float) -> float:
        return ImageFont.load_default(size * self._zoom).getlength(words) / self._zoom

    def text(
        self, x: float, y: float, words: str, size: float, colour: Colour, bold: bool = False
    ) -> None:
        """Centred on a point, by the height of its capitals."""
        font = ImageFont.load_default(size * self._zoom)
        stroke = round(size * self._zoom / (34 if bold else 100))
        place = self._point(x, y + size * 0.35)
        self._draw.text(place, words, colour, font, "ms", stroke_width=stroke)

    def keycap_width(self, name: str) -> float:
        return max(self.measure(name, 5.2) + 5.2, 8.8)

    def keycap(self, x: float, y: float, name: str, face: Colour, ink: Colour) -> None:
        half = self.keycap_width(name) / 2
        self.slab((x - half, y - 4.2, x + half, y + 4.9), 1.8, shade(face, 0.62))
        self.slab((x - half, y - 4.2, x + half, y + 4), 1.8, face)
        self.text(x, y - 0.1, name, 5.2, ink)


@functools.lru_cache(4)  # slow, and a window that is resized comes back to the same few
def paint_body(model: Model, scale: int, letters: tuple[str, str]) -> Image.Image:
    """Everything that never changes. `letters` are what this keyboard has for X and Z."""
    shadow = Image.new("RGB", SIZE, DESK)
    left, top, right, bottom = BODY
    outline = (left + 1, top + 3, right - 2, bottom)
    ImageDraw.Draw(shadow).rounded_rectangle(outline, 16, shade(DESK, 0.5))
    shadow = shadow.filter(ImageFilter.GaussianBlur(2))
    size = SIZE[0] * scale, SIZE[1] * scale
    brush = Brush(shadow.resize(size, Image.Resampling.BILINEAR), scale)
    brush.slab(BODY, 16, shade(BOARD_BOTTOM, 0.6))
    brush.slab((left, top, right, bottom - 2), 16, shade(BOARD_TOP, 1.6))
    brush.fading_slab((left, top + 0.6, right, bottom - 1.6), 16, BOARD_TOP, BOARD_BOTTOM)
    _paint_copper(brush)

    x, y = SCREEN
    brush.slab((x - 6, y - 6, x + WIDTH + 6, y + HEIGHT + 6.8), 4, shade(BOARD_BOTTOM, 0.5))
    brush.slab((x - 6, y - 6, x + WIDTH + 6, y + HEIGHT + 6), 4, (196, 200, 210))
    brush.slab((x - 5, y - 5, x + WIDTH + 5, y + HEIGHT + 5), 3.2, BLACK)
    for x in light_places(model.lights):
        brush.slab((x - 4, LIGHTS_Y - 4, x + 4, LIGHTS_Y + 4), 1, (168, 170, 178))
        brush.disc(x, LIGHTS_Y, 3, (92, 93, 102))
    brush.text(SIZE[0] / 2, 186.5, model.title, 8.5, SILK, bold=True)
    if model.joystick:
        brush.disc(43, 98, 31, shade(BOARD_BOTTOM, 0.7))
    brush.disc(43, 98, 4, shade(BOARD_BOTTOM, 0.7))
    here = dict(zip("XZ", letters, strict=True))
    for names, x, y in CAPTIONS.values():
        for row, name in enumerate(names):
            brush.keycap(x, y + 11 * row, here.get(name, name), shade(TRACK, 1.35), SILK)
    return brush.finish()


def _paint_copper(brush: Brush) -> None:
    """The lanyard slot, the mounting holes, the speaker, and a few tracks."""
    middle = SIZE[0] / 2
    brush.slab((middle - 21, 10.5, middle + 21, 17.5), 3.5, GOLD)
    brush.slab((middle - 19.8, 11.7, middle + 19.8, 16.3), 2.3, shade(DESK, 0.72))
    for x in (19, SIZE[0] - 19):
        for y in (19, 184):
            brush.disc(x, y, 4.4, GOLD)
            brush.disc(x, y, 2.8, shade(DESK, 0.72))
    for track in range(3):
        x, y = 35 + 8 * track, 182 - 5 * track
        points: list[tuple[float, float]] = [(x, 156), (x, y - 8), (x + 8, y), (92 - 7 * track, y)]
        brush.line(points, 0.9, TRACK)
        for end in (points[0], points[-1]):
            brush.disc(*end, 1.5, shade(GOLD, 0.75))
            brush.disc(*end, 0.7, BLACK)
    for row in range(-2, 3):
        for column in range(5 - abs(row)):
            brush.disc(273 + 4.6 * column + 2.3 * abs(row), 170 + 4 * row, 1.3, BLACK)


def button_box(name: str) -> tuple[int, int, int, int]:
    x, y, half_width, half_height = BUTTONS[name]
    return x - half_width, y - half_height, x + half_width, y + half_height + 1


def paint_button(body: Image.Image, scale: int, name: str, down: bool) -> Image.Image:
    """The part of the face that is in `button_box(name)`."""
    left, top, right, bottom = box = button_box(name)
    under = body.crop((left * scale, top * scale, right * scale, bottom * scale))
    brush = Brush(under, scale, box[:2])
    x, y, half_width, half_height = BUTTONS[name]
    radius = 4 if name in POINTS else min(half_width, half_height) - 0.1
    colour = shade(CAPS.get(name, GREY_CAP), 0.8 if down else 1)
    sunk = 1.6 if down else 0
    brush.slab((left, top + 1, right, bottom), radius, BLACK)
    radius -= 1
    brush.slab((left + 1, top + 2, right - 1, bottom - 1), radius, shade(colour, 0.55))
    cap = left + 1, top + 0.2 + sunk, right - 1, bottom - 2.8 + sunk
    brush.fading_slab(cap, radius, shade(colour, 1.08), shade(colour, 0.9))
    middle, ink = y - 0.8 + sunk, shade(colour, 0.26)
    if name in POINTS:
        dx, dy = POINTS[name]
        corners = ((3.2, 0), (-2.2, 3.4), (-2.2, -3.4))
        brush.polygon([(x + dx * a + dy * b, middle + dy * a + dx * b) for a, b in corners], ink)
    else:
        brush.text(x, middle, name, 13 if name in CAPS else 6.2, ink, bold=name in CAPS)
    return brush.finish()


def paint_footer(scale: int, items: tuple[tuple[str, str], ...]) -> Image.Image:
    """A line under the handheld: pairs of a key, which may be empty, and some words."""
    top = FOOTER_Y - 6
    brush = Brush(Image.new("RGB", (SIZE[0] * scale, 13 * scale), DESK), scale, (0, top))
    indents = {key: brush.keycap_width(key) + 3.2 if key else 0 for key, _ in items}
    widths = [indents[key] + brush.measure(words, 6) for key, words in items]
    x = (SIZE[0] - sum(widths) - 14 * (len(items) - 1)) / 2
    for (key, words), width in zip(items, widths, strict=True):
        if key:
            brush.keycap(x + brush.keycap_width(key) / 2, FOOTER_Y, key, (252, 251, 248), DESK_INK)
        brush.text(x + (width + indents[key]) / 2, FOOTER_Y, words, 6, DESK_INK)
        x += width + 14
    return brush.finish()


def paint_light(scale: int, colour: Colour) -> Image.Image:
    """A lit NeoPixel and its glow. The eye sees even the dimmest as bright, and so does this."""
    size = (2 * LIGHT_RADIUS * scale,) * 2
    hue = shade(colour, 255 / max(colour))
    strength = (max(colour) / 255) ** 0.12
    # This gradient is 0 in the middle, and about 180 at the nearest edge.
    distance = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    glow = Image.new("RGB", size, hue)
    glow.paste((255, 255, 255), mask=distance.point(lambda d: max(0, 230 - 5 * d)))
    glow.putalpha(distance.point(lambda d: min(255, 620 * strength * max(0, 1 - d / 178) ** 2)))
    return glow
