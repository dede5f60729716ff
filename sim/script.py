"""Reads a script: the words that say what to press, how long to wait and when to take a picture."""

import random
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.buttons import BUTTONS
from sim.errors import SimulatorError

TAP_MS = 80
GAP_MS = 170
USB_MS = 250  # after each usb: word, so that a script may end with one
USB_ACTIONS = ("stall", "read", "ctrl-c")

MOST_BYTES = 4_000_000
MOST_PRESSES = 500_000
MOST_HOURS = 48
MOST_DIGITS = 100

WORDS = (
    "A B START SELECT UP DOWN LEFT RIGHT hold:BUTTON:MS wait:MS mash:N:SEED shot:NAME.png "
    "usb:stall usb:read usb:ctrl-c"
)
FORMS = {
    "HOLD": "hold:BUTTON:MS, as in hold:LEFT:900",
    "WAIT": "wait:MS, as in wait:500",
    "MASH": "mash:N:SEED, as in mash:100:1",
    "SHOT": "shot:NAME.png, where NAME has only letters, digits, _, - and dots",
    "USB": "usb:stall, usb:read or usb:ctrl-c",
}


class Press(NamedTuple):
    button: str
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


Step = Press | Wait | Mash | Shot | Usb


def parse(text: str) -> list[Step]:
    """All of the steps, so that a wrong word is found before any is played."""
    steps: list[Step] = []
    known: dict[str, tuple[Step, int, int]] = {}
    presses = ms = 0
    # Joined files have a byte order mark in the middle, and web pages add zero-width spaces.
    lines = re.split(r"\r\n?|\n", re.sub("[\ufeff\u200b\x1a]", " ", text))
    for number, line in enumerate(lines, 1):
        for word in line.partition("#")[0].split():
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


def needs_usb(steps: Sequence[Step]) -> bool:
    return any(isinstance(step, Usb) for step in steps)


def before_shots(steps: Sequence[Step]) -> set[int]:
    """The places of the steps that lead to each screenshot: one press, and the waits after it."""
    places: set[int] = set()
    leading = False
    for place in reversed(range(len(steps))):
        step = steps[place]
        if leading and isinstance(step, (Press, Wait, Usb)):
            places.add(place)
        leading = isinstance(step, Shot) or (leading and isinstance(step, (Wait, Usb)))
    return places


def _cost(step: Step) -> tuple[int, int]:
    """A step's presses, and its milliseconds."""
    if isinstance(step, Press):
        return 1, step.ms + GAP_MS
    if isinstance(step, Mash):
        return step.taps, step.taps * (TAP_MS + GAP_MS)
    if isinstance(step, Usb):
        return 0, USB_MS
    return 0, step.ms if isinstance(step, Wait) else 0


def _step(word: str, line: int) -> Step:
    parts = word.upper().split(":")
    if parts[0] != "SHOT" and any(len(part) > MOST_DIGITS and part.isdecimal() for part in parts):
        raise _error(word, line, f"has a number over the limit of {MOST_DIGITS} digits")
    match parts:
        case [button] if button in BUTTONS:
            return Press(button)
        case ["HOLD", button, ms] if button in BUTTONS and ms.isdecimal():
            return Press(button, int(ms))
        case ["WAIT", ms] if ms.isdecimal():
            return Wait(int(ms))
        case ["MASH", taps, seed] if taps.isdecimal() and seed.isdecimal():
            return Mash(int(taps), int(seed))
        case ["SHOT", name] if re.fullmatch(r"[\w.-]{1,100}\.PNG", name):
            return Shot(word.partition(":")[2])
        case ["USB", action] if action.lower() in USB_ACTIONS:
            return Usb(action.lower())
    if parts[0] in FORMS:
        raise _error(word, line, f"is not understood. Write {FORMS[parts[0]]}")
    raise _error(word, line, f"is not a script word. They are: {WORDS}")


def _error(word: str, line: int, problem: str) -> SimulatorError:
    shown = word if len(word) <= 60 else word[:57] + "..."
    return SimulatorError(f"line {line}: {shown!r} {problem}")
