"""Builds engine/art/*.bin from the pictures in this folder.

The portraits in faces.txt are built mood after mood, with a colour's number in each byte. So are
the pictures in prizes.txt.

All other art is a font: one-colour stencils named by characters, stamped in any colour.
A built font is its cell's width and height and the length of its characters (`<BBH`), those
characters in UTF-8, a byte of advance for each, then one row of cells at a bit a pixel.
"""

import struct
from pathlib import Path

from PIL import Image

from twotenjack.errors import UserError

SOURCES = Path(__file__).parent
BUILT = SOURCES.parents[1] / "engine" / "art"
TALLEST = 13  # the height of the game's stencil buffer
TALLEST_FIGURE = 21  # they have a buffer of their own
FACE = 32  # a portrait's width and height
MOODS = 3
INKS = ".edhwybokrnspmga"  # a portrait's letters, in the order of engine.art.COLOURS

Glyphs = dict[str, list[str]]


def read_glyphs(source: Path) -> Glyphs:
    """Each character's rows of . and #."""
    glyphs: Glyphs = {}
    names: list[str] = []
    tallest = TALLEST_FIGURE if source.stem == "figures" else TALLEST
    text = source.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        words = line.split()
        place = f"{source.name}, line {number}"
        if not words or words[0].startswith(";"):
            continue
        if words[0] == "=":
            names = [" " if word == "space" else word for word in words[1:]]
            for name in names:
                if len(name) != 1 or name in glyphs:
                    raise UserError(f"{place}: {name!r} must be one character, drawn once")
                glyphs[name] = []
            continue
        if len(words) != len(names):
            raise UserError(f"{place}: {len(words)} pictures for {len(names)} characters")
        for name, row in zip(names, words, strict=True):
            rows = glyphs[name]
            rows.append(row)
            if row.strip(".#") or len(row) != len(rows[0]) or len(rows) > tallest:
                raise UserError(
                    f"{place}: {name!r} must be a rectangle of . and #, at most {tallest} high"
                )
    if not glyphs or not all(glyphs.values()):
        raise UserError(f"{source.name}: a picture is missing")
    return glyphs


def build_font(glyphs: Glyphs) -> bytes:
    advances = bytes(len(rows[0]) + 1 for rows in glyphs.values())
    width, height = max(advances), max(len(rows) for rows in glyphs.values())
    sheet = Image.new("1", (width * len(glyphs), height))
    for index, rows in enumerate(glyphs.values()):
        for y, row in enumerate(rows):
            for x, pixel in enumerate(row):
                sheet.putpixel((index * width + x, y), pixel == "#")
    characters = "".join(glyphs).encode()
    head = struct.pack("<BBH", width, height, len(characters))
    return head + characters + advances + sheet.tobytes()


def build_faces(source: Path) -> bytes:
    rows = []
    text = source.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        moods = line.lower().split()
        if not moods or moods[0].startswith(";"):
            continue
        if len(moods) not in (1, MOODS) or any(len(m) != FACE or m.strip(INKS) for m in moods):
            raise UserError(
                f"{source.name}, line {number}: a row is {FACE} of the letters {INKS},"
                f" once or for each of {MOODS} moods"
            )
        rows.append(moods * (MOODS // len(moods)))
    if not rows or len(rows) % FACE:
        raise UserError(f"{source.name}: {len(rows)} rows, but a portrait has {FACE}")
    portraits = (rows[top : top + FACE] for top in range(0, len(rows), FACE))
    letters = (row[mood] for portrait in portraits for mood in range(MOODS) for row in portrait)
    return bytes(map(INKS.index, "".join(letters)))


def build_all() -> dict[Path, bytes]:
    return {
        BUILT / f"{source.stem}.bin": (
            build_faces(source)
            if source.stem in ("faces", "prizes")
            else build_font(read_glyphs(source))
        )
        for source in sorted(SOURCES.glob("*.txt"))
    }
