"""The opponents' portraits, for the screens that show them."""

import bitmaptools
import displayio

from engine.loader import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.kit.canvas import Canvas

CALM, PLEASED, PAINED = range(3)


def draw_face(canvas: "Canvas", x: int, y: int, opponent: int, mood: int = CALM) -> None:
    draw_picture(canvas, x, y, "art/faces.bin", 3 * opponent + mood)


def draw_picture(canvas: "Canvas", x: int, y: int, path: str, index: int) -> None:
    picture = displayio.Bitmap(32, 32, 16)
    with open(FOLDER + path, "rb") as file:
        file.seek(index * 1024)
        bitmaptools.readinto(picture, file, 8)
    canvas.lay(picture, x, y, 32, 32)
