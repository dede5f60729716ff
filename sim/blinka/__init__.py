"""Imports Blinka as if it ran on a PyBadge. Everything else gets Blinka's modules from here.

They are typed as Any because the simulator uses their insides, which no stub describes.
"""

import importlib
import os
import sys
from collections.abc import Callable
from typing import Any, TypeVar

# Left alone, Blinka looks for a Raspberry Pi or the like, and raises on some laptops.
os.environ["BLINKA_FORCECHIP"] = "OS_AGNOSTIC"
os.environ["BLINKA_FORCEBOARD"] = "OS_AGNOSTIC_BOARD"

displayio: Any = importlib.import_module("displayio")
bitmaptools: Any = importlib.import_module("bitmaptools")
busdisplay: Any = importlib.import_module("busdisplay")
digitalio: Any = importlib.import_module("digitalio")
fourwire: Any = importlib.import_module("fourwire")
keypad: Any = importlib.import_module("keypad")
vectorio: Any = importlib.import_module("vectorio")
Area: Any = displayio._area.Area

# Its thread refreshes by the laptop's clock, in the middle of the program's drawing.
displayio._stop_background()

_GRAPHICS = ("displayio", "bitmaptools", "busdisplay", "fontio", "vectorio", "adafruit_bitmap_font")

Function = TypeVar("Function", bound=Callable[..., Any])


def replaces(owner: Any, name: str) -> Callable[[Function], Function]:
    """A decorator that puts a function in the place of one of Blinka's."""

    def install(function: Function) -> Function:
        getattr(owner, name)  # fails at once if a new Blinka has dropped the name
        setattr(owner, name, function)
        return function

    return install


def _seal(sample: object, *more_fields: str) -> Any:
    """Rebuild a class with slots: like the board's, it then refuses a new attribute.

    Its subclasses still take them, as they do on the board.
    """
    old = type(sample)
    body = {k: v for k, v in vars(old).items() if k not in ("__dict__", "__weakref__")}
    new = type(old.__name__, (), {**body, "__slots__": (*vars(sample), *more_fields)})
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in _GRAPHICS and vars(module).get(old.__name__) is old:
            setattr(module, old.__name__, new)
    return new


Bitmap = _seal(displayio.Bitmap(1, 1, 1), "_pixels", "_largest")
Palette = _seal(displayio.Palette(1))
TileGrid = _seal(displayio.TileGrid(Bitmap(1, 1, 1), pixel_shader=Palette(1)))
Group = _seal(displayio.Group())
