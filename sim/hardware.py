"""The kinds of handheld."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Model:
    title: str
    board_id: str = "pybadge"
    lights: int = 5
    joystick: bool = False


MODELS = {
    "pybadge": Model("PyBadge"),
    "pybadge-lc": Model("PyBadge LC", lights=1),
    "edgebadge": Model("EdgeBadge"),
    "pygamer": Model("PyGamer", board_id="pygamer", joystick=True),
}
