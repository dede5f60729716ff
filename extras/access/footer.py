"""A footer is a row of actions, set apart by two spaces or more. Each starts with its button."""

from engine.art import TEXT
from engine.device.controls import DOWN, LEFT, RIGHT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description

_BUTTONS = {"Ⓐ": A, "Ⓑ": B, "◀": LEFT, "▶": RIGHT, "▲": UP, "▼": DOWN}
_MIDDLE = 80
_HEIGHT = 11
_ABOVE = 2  # from the top of a row to its letters
_ARROW_REACH = 12  # a finger is wider than an arrow


def describe_footer(out: "Description", text: str, y: int) -> None:
    """The gap between two actions belongs to neither."""
    if text[:1] not in _BUTTONS:
        out.words(text)
        return
    top, end = y - _ABOVE, 0
    for action in text.split("  "):
        action = action.strip()
        start = text.index(action, end)
        end = start + len(action)
        marks, _, label = action.partition(" ")
        if not marks or [mark for mark in marks if mark not in _BUTTONS]:
            out.words(action)
            continue
        left, right = _x_of(text, start) - 1, _x_of(text, end)
        if len(marks) == 2:  # as in "◀▶ Page", where the word goes with the second arrow
            between = _x_of(text, start + 1)
            left = left if start else max(0, left - _ARROW_REACH)
            _arrow(out, label + ": " + out.say("previous"), left, between, top, marks[0])
            _arrow(out, label + ": " + out.say("next"), between, right, top, marks[1])
        else:
            out.target(label, (left, top, right - left, _HEIGHT), _BUTTONS[marks])


def describe_arrows(out: "Description", text: str, y: int) -> None:
    left, right = _x_of(text, 0) - _ARROW_REACH, _x_of(text, len(text)) + _ARROW_REACH
    _arrow(out, out.say("previous"), max(0, left), _x_of(text, 2), y - _ABOVE, "◀")
    _arrow(out, out.say("next"), _x_of(text, len(text) - 2), min(160, right), y - _ABOVE, "▶")


def _arrow(out: "Description", label: str, left: int, right: int, top: int, mark: str) -> None:
    out.target(label, (left, top, right - left, _HEIGHT), _BUTTONS[mark])


def _x_of(text: str, index: int) -> int:
    """Where this character of a centred line starts."""
    return max(0, _MIDDLE - (TEXT.width_of(text) - 1) // 2) + TEXT.width_of(text[:index])
