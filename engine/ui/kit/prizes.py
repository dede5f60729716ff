"""Medals, the cup, and the other ways in which a screen makes much of a win."""

from engine.art import BLUE, EDGE, GOLD, ORANGE, PAPER, RED, SHADE, SKY, TEXT
from engine.ui.kit.canvas import Canvas
from engine.ui.kit.faces import draw_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.device.lights import Lights

CUP = 4  # the prize after the three medals
_METALS = (SHADE, ORANGE, PAPER, GOLD)  # by medal
_RIBBONS = (SHADE, SKY, BLUE, RED)
_CHASE = b"\x0a\x10\0\3\5\0\1\1\0\0\0\0\0\0\0" * 2  # a gold light with a tail


def draw_prize(canvas: Canvas, x: int, y: int, prize: int) -> None:
    """A medal or the CUP, 32 pixels square."""
    draw_picture(canvas, x, y, "art/prizes.bin", prize - 1)


def draw_medal(canvas: Canvas, x: int, y: int, medal: int) -> None:
    """As small as a letter. NO_MEDAL is an empty place for one."""
    x = max(x, 0)  # it may stand before words that are too long for the screen
    for row in range(3):
        canvas.box(x + row, y + row, 6 - 2 * row, 1, _RIBBONS[medal])
    canvas.plate(x, y + 3, 6, 6, _METALS[medal])


def draw_medals(canvas: Canvas, x: int, y: int, best: int) -> None:
    """All three places, for a dark ground."""
    for medal in (1, 2, 3):
        draw_medal(canvas, x + 8 * (medal - 1), y, medal if medal <= best else 0)


def draw_headline(canvas: Canvas, text: str, middle: int, y: int, ink: int) -> None:
    """A centred line at twice its size, with a shadow."""
    small = Canvas(80, TEXT.height)
    width = min(small.text(text, 0, 0, ink), middle - 2, 158 - middle)
    pixels, box = small.bitmap, canvas.box
    for row in range(TEXT.height):
        run = 0  # of lit pixels: one box draws it
        for column in range(width + 1):
            if column < width and pixels[column, row]:
                run += 1
            elif run:
                x = middle + 1 - width + 2 * (column - run)
                box(x + 1, y + 2 * row + 1, 2 * run, 2, EDGE)
                box(x, y + 2 * row, 2 * run, 2, ink)
                run = 0


def chase(lights: "Lights", step: int) -> None:
    """One step of a light that runs along the row."""
    start = 3 * (step % 5)
    lights.glow(_CHASE[start : start + 15])
