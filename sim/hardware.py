"""The kinds of handheld."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Model:
    title: str
    board_id: str = "pybadge"
    lights: int = 5
    joystick: bool = False
    accelerometer: int | None = 0x18  # its I2C address
    drive_bytes: int = 2 << 20


MODELS = {
    "pybadge": Model("PyBadge"),
    "pybadge-lc": Model("PyBadge LC", lights=1, accelerometer=None),
    "edgebadge": Model("EdgeBadge"),
    "pygamer": Model(
        "PyGamer", board_id="pygamer", joystick=True, accelerometer=0x19, drive_bytes=8 << 20
    ),
}


def model_name(text: str) -> str:
    """`PyBadge LC` and `pybadge_lc` are `pybadge-lc`. An unknown name is left as it is."""
    letters = re.sub(r"[\s_-]", "", text.lower())
    return next((name for name in MODELS if name.replace("-", "") == letters), text)
