"""The icon for a tab and a home screen: the two of hearts, on the felt."""

import base64
import io

from PIL import Image

INKS = {".": "#146842", "#": "#081c18", " ": "#fcf8e8", "r": "#d0182c", "g": "#ffc83c"}
CARD = """\
.###############.
#               #
# rrr           #
#    r          #
#  rr           #
# r             #
# rrrr          #
#               #
#    rr   rr    #
#   rrrr rrrr   #
#   rrrrrrrrr   #
#   rrrrrrrrr   #
#    rrrrrrr    #
#     rrrrr     #
#      rrr      #
#       r       #
#               #
#ggggggggggggggg#
#ggggggggggggggg#
#ggggggggggggggg#
.###############.
""".splitlines()


def icon(size: int, margin: float) -> bytes:
    """A square PNG. `margin` is the least part of its height to leave above the card."""
    card = Image.new("RGB", (len(CARD[0]), len(CARD)))
    for y, row in enumerate(CARD):
        for x, ink in enumerate(row):
            card.paste(INKS[ink], (x, y, x + 1, y + 1))
    zoom = int(size * (1 - 2 * margin)) // card.height
    card = card.resize((card.width * zoom, card.height * zoom), Image.Resampling.NEAREST)
    picture = Image.new("RGB", (size, size), INKS["."])
    picture.paste(card, ((size - card.width) // 2, (size - card.height) // 2))
    packed = io.BytesIO()
    picture.save(packed, "PNG", optimize=True)
    return packed.getvalue()


def tab_icon() -> str:
    """As an address that needs no request.

    Chrome fetches a tab's icon when it likes, and a request can hold up an update: see updates.js.
    """
    return "data:image/png;base64," + base64.b64encode(icon(64, 0)).decode()


def icon_files() -> dict[str, bytes]:
    # A home screen may cut these to a circle.
    return {"icon-192.png": icon(192, 0.17), "icon-512.png": icon(512, 0.19)}
