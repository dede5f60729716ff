"""The code.py that stands in while a drive's files change, so that half a game never runs."""

from twotenjack.flash.manifest import digest

# A stopped install is known by these exact bytes. To change them, add their digest to this list.
_EARLIER = ("26f4bd0d6ec518df",)

UPDATING = b'''\
"""Two-Ten-Jack is updating. If this stays, run `twotenjack flash` again."""

import time

print("Two-Ten-Jack is updating. If this stays, run twotenjack flash again.")

import board
import displayio
import terminalio

ink = displayio.Palette(2)
ink[1] = 0xFFFFFF
page = displayio.Group()
for text, scale, y in (
    ("Updating", 2, 24),
    ("If this stays, run", 1, 70),
    ("twotenjack flash", 1, 84),
    ("again.", 1, 98),
):
    line = displayio.Group(scale=scale, x=80 - 3 * scale * len(text), y=y)
    for place, letter in enumerate(text):
        glyph = terminalio.FONT.get_glyph(ord(letter))
        line.append(
            displayio.TileGrid(
                glyph.bitmap,
                pixel_shader=ink,
                tile_width=glyph.width,
                tile_height=glyph.height,
                default_tile=glyph.tile_index,
                x=6 * place,
            )
        )
    page.append(line)
board.DISPLAY.auto_refresh = False
board.DISPLAY.root_group = page
board.DISPLAY.refresh()
while True:
    time.sleep(1)
'''


def is_updating(data: bytes) -> bool:
    return data == UPDATING or digest(data) in _EARLIER
