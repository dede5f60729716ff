"""The modules that CircuitPython has and MicroPython lacks, as far as the game uses them.

It knows nothing of browsers. Bitmaps are packed as on the board, so they take as much heap.
"""

import sys

from web.layer import bitmaptools, displayio, traceback


def install() -> None:
    """Call this before importing the game."""
    sys.modules["bitmaptools"] = bitmaptools
    sys.modules["displayio"] = displayio
    sys.modules["traceback"] = traceback
