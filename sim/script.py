"""Reads a script: the words that say what to press, how long to wait and when to take a picture."""

import random
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.buttons import BUTTONS
from sim.errors import SimulatorError

TAP_MS = 80
GAP_MS = 170
USB_MS = 250  # after type: and each usb: word, so that a script may end with one
SETTLE_MS = 250  # after tilt: and light:, so that the program can notice
USB_ACTIONS = ("stall", "read", "ctrl-c")
MOST_DEGREES = 180

MOST_BYTES = 4_000_000
MOST_PRESSES = 500_000
MOST_HOURS = 48
MOST_DIGITS = 100

WORDS = (
    "A B START SELECT UP DOWN LEFT RIGHT hold:BUTTON:MS wait:MS mash:N:SEED shot:NAME.png "
    'tilt:RIGHT:DOWN light:PERCENT until:"TEXT":MS power:off power:on '
    'type:"TEXT" usb:stall usb:read usb:ctrl-c'
)
FORMS = {
    "HOLD": "hold:BUTTON:MS, as in hold:LEFT:900 or hold:A+LEFT:400",
    "WAIT": "wait:MS, as in wait:500",
    "MASH": "mash:N:SEED, as in mash:100:1",
    "SHOT": "shot:NAME.png, where NAME has only letters, digits, _, - and dots",
    "USB": "usb:stall, usb:read or usb:ctrl-c",
    "TILT": f"tilt:RIGHT:DOWN, in degrees from -{MOST_DEGREES} to {MOST_DEGREES}, as in tilt:-30:0",
    "LIGHT": "light:PERCENT, from 0 to 100, as in light:80",
    "UNTIL": 'until:"TEXT":MS, as in until:"match over":5000',
    "TYPE": 'type:"TEXT", as in type:"Ada Lovelace", with no double quote in the text',
    "POWER": "power:off or power:on",
}
# Word processors curl the quotes. Between them, a space or a # is part of the text.
QUOTED = r'["\u201c\u201d](?P<text>[^"\u201c\u201d]*)["\u201c\u201d]'
TEXT = rf'(?:{QUOTED}|(?P<bare>[^"\u201c\u201d]*))'
WORD = re.compile(rf"(?i:until|type):{QUOTED}[^\s#]*|#.*|[^\s#]+")
UNTIL = re.compile(rf"(?i:until):{TEXT}:(?P<ms>\d{{1,{MOST_DIGITS}}})")
TYPE = re.compile(rf"(?i:type):{TEXT}")


class Press(NamedTuple):
    button: str  # or several at once, as in "A+LEFT"
    ms: int = TAP_MS


class Wait(NamedTuple):
    ms: int


class Mash(NamedTuple):
    taps: int
    seed: int

    def presses(self) -> Iterator[Press]:
        return map(Press, random.Random(self.seed).choices(BUTTONS, k=self.taps))


class Shot(NamedTuple):
    name: str


class Usb(NamedTuple):
    action: str


class Type(NamedTuple):
    line: str


class Tilt(NamedTuple):
    right: float
    down: float


class Light(NamedTuple):
    percent: float


class Until(NamedTuple):
    text: str
    ms: int


class Power(NamedTuple):
    on: bool


Step = Press | Wait | Mash | Shot | Usb | Type | Tilt | Light | Until | Power


def parse(text: str) -> list[Step]:
    """All of the steps, so that a wrong word is found before any is played."""
    steps: list[Step] = []
    known: dict[str, tuple[Step, int, int]] = {}
    presses = ms = 0
    # Joined files have a byte order mark in the middle, and web pages add zero-width spaces.
    lines = re.split(r"\r\n?|\n", re.sub("[\ufeff\u200b\x1a]", " ", text))
    for number, line in enumerate(lines, 1):
        for word in _words(line):
            if word not in known:
                step = _step(word, number)
                known[word] = step, *_cost(step)
            step, more_presses, more_ms = known[word]
            steps.append(step)
            presses, ms = presses + more_presses, ms + more_ms
            if presses > MOST_PRESSES:
                raise _error(word, number, f"takes the script over {MOST_PRESSES:,} presses")
            if ms > MOST_HOURS * 3_600_000:
                raise _error(word, number, f"takes the script over {MOST_HOURS} hours")
    return steps


def _words(line: str) -> list[str]:
    return [found[0] for found in WORD.finditer(line) if not found[0].startswith("#")]


def needs_usb(steps: Sequence[Step]) -> bool:
    return any(isinstance(step, (Usb, Type)) for step in steps)


def before_shots(steps: Sequence[Step]) -> set[int]:
    """The places of the steps that lead to each screenshot: one press, and the waits after it."""
    places: set[int] = set()
    leading = False
    for place in reversed(range(len(steps))):
        step = steps[place]
        if leading and not isinstance(step, (Mash, Shot)):
            places.add(place)
        leading = isinstance(step, Shot) or (leading and not isinstance(step, (Press, Mash)))
    return places


def _cost(step: Step) -> tuple[int, int]:
    """A step's presses, and its milliseconds."""
    if isinstance(step, Press):
        return 1, step.ms + GAP_MS
    if isinstance(step, Mash):
        return step.taps, step.taps * (TAP_MS + GAP_MS)
    if isinstance(step, (Usb, Type)):
        return 0, USB_MS
    if isinstance(step, (Tilt, Light, Power)):
        return 1, SETTLE_MS
    return 0, step.ms if isinstance(step, (Wait, Until)) else 0


def _step(word: str, line: int) -> Step:
    if (until := UNTIL.fullmatch(word)) and (text := until["text"] or until["bare"]):
        return Until(text, int(until["ms"]))
    if typed := TYPE.fullmatch(word):
        return Type(typed["text"] or typed["bare"] or "")
    parts = word.upper().split(":")
    if parts[0] != "SHOT" and any(len(part) > MOST_DIGITS and _is_number(part) for part in parts):
        raise _error(word, line, f"has a number over the limit of {MOST_DIGITS} digits")
    match parts:
        case [button] if _are_buttons(button):
            return Press(button)
        case ["HOLD", button, ms] if _are_buttons(button) and ms.isdecimal():
            return Press(button, int(ms))
        case ["WAIT", ms] if ms.isdecimal():
            return Wait(int(ms))
        case ["MASH", taps, seed] if taps.isdecimal() and seed.isdecimal():
            return Mash(int(taps), int(seed))
        case ["SHOT", name] if re.fullmatch(r"[\w.-]{1,100}\.PNG", name):
            return Shot(word.partition(":")[2])
        case ["USB", action] if action.lower() in USB_ACTIONS:
            return Usb(action.lower())
        case ["TILT", right, down] if _is_angle(right) and _is_angle(down):
            return Tilt(int(right), int(down))
        case ["LIGHT", percent] if percent.removesuffix("%").isdecimal():
            if (share := float(percent.removesuffix("%"))) <= 100:
                return Light(share)
        case ["POWER", "ON" | "OFF" as position]:
            return Power(position == "ON")
    if parts[0] in FORMS:
        raise _error(word, line, f"is not understood. Write {FORMS[parts[0]]}")
    raise _error(word, line, f"is not a script word. They are: {WORDS}")


def _are_buttons(text: str) -> bool:
    return all(button in BUTTONS for button in text.split("+"))


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[+-]?\d+", text))


def _is_angle(text: str) -> bool:
    return _is_number(text) and abs(int(text)) <= MOST_DEGREES


def _error(word: str, line: int, problem: str) -> SimulatorError:
    shown = word if len(word) <= 60 else word[:57] + "..."
    return SimulatorError(f"line {line}: {shown!r} {problem}")
