"""What `frozen/stage.py` needs of the laptop's Python: a font, and a reader of picture files."""

import functools
import io
import zlib

import numpy as np
from PIL import Image, UnidentifiedImageError

from sim.blinka import terminal
from sim.blinka.drive import Drive
from sim.blinka.stage import LETTER, TILE

OUTLINE, INK = 1, 3
CAPITALS_TOP = 2  # the first row of the console's cell that a capital uses
Colour = tuple[int, int, int]


@functools.cache
def font() -> bytes:
    """The console's letters with an outline. One with a tail is lifted, to fit its cell."""
    sheet = terminal.FONT.bitmap._pixels
    cells = np.zeros((128, LETTER, LETTER), np.uint8)
    for place, code in enumerate(terminal.LETTERS):
        letter = sheet[:, place * terminal.WIDE :][:, : terminal.WIDE]
        bottom = max([CAPITALS_TOP + LETTER, *np.flatnonzero(letter.any(axis=1)) + 1])
        ink = np.pad(letter[bottom - LETTER : bottom], ((1, 1), (2, 2)))
        near = np.lib.stride_tricks.sliding_window_view(ink, (3, 3)).any(axis=(2, 3))
        cells[code] = np.where(ink[1:-1, 1:-1], INK, near * OUTLINE)
    return bytes((cells.reshape(-1, 4) << [0, 2, 4, 6]).sum(axis=1).tolist())


def read_bank(drive: Drive, filename: str) -> tuple[bytes, list[Colour]]:
    """The pixels, two to a byte, and the colours."""
    kind = filename.rpartition(".")[2].upper()
    if kind not in ("BMP", "PNG"):
        raise ValueError("Unsupported format")
    data = drive.read_whole(filename)
    try:
        picture = Image.open(io.BytesIO(data), formats=[kind])
    except UnidentifiedImageError:
        raise ValueError("Unsupported format") from None
    if picture.size != (TILE, TILE * TILE):
        raise ValueError("Image size not 16x256")
    channels = picture.getpalette() or []
    colours = list(zip(channels[::3], channels[1::3], channels[2::3], strict=True))
    # The board reads a BMP as four bits to a pixel, whatever it is, and shows noise.
    if not 0 < len(colours) <= 16 or not (data[28] == 4 if kind == "BMP" else data[24] >= 4):
        raise ValueError(f"16-color {kind} expected")
    if kind == "PNG" and _is_filtered(data):
        raise AssertionError("the board reads only a PNG whose rows have no filter")
    pixels = np.asarray(picture).ravel()
    return (pixels[::2] << 4 | pixels[1::2]).tobytes(), colours


def _is_filtered(png: bytes) -> bool:
    """Each row of a PNG starts with the number of its filter."""
    packed, chunks = b"", png[8:]
    while chunks:
        size = int.from_bytes(chunks[:4], "big")
        packed += chunks[8 : 8 + size] if chunks[4:8] == b"IDAT" else b""
        chunks = chunks[12 + size :]
    rows = zlib.decompress(packed)
    return any(rows[:: len(rows) // (TILE * TILE)])
