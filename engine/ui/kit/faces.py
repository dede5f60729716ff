"""The opponents' portraits, for the screens that show them."""

import bitmaptools
import displayio

from engine.loader import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.kit.canvas import Canvas

CALM, PLEASED, PAINED = range(3)


def draw_face(canvas: "Canvas", x: int, y: int, opponent: int, mood: int = CALM) -> None:
    face = displayio.Bitmap(32, 32, 16)
    with open(FOLDER + "art/faces.bin", "rb") as file:
        file.seek((3 * opponent + mood) * 1024)
        bitmaptools.readinto(face, file, 8)
    canvas.lay(face, x, y, 32, 32)
