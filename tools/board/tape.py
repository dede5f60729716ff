"""Records all that the game is told on Blinka, so that the very same run can be made elsewhere."""

import binascii
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
from PIL import Image

from sim.badge import Badge
from sim.blinka import keys, runtime
from sim.blinka.modules import Modules


@dataclass
class Tape:
    """One run of code.py. tools/board/deck.py reads its lines."""

    nvm: bytes
    lines: list[str]
    missing: set[str]  # files of the game that its drive lacks
    seen: list[str] = field(default_factory=list)  # the console's text, and each picture's checksum


def checksum(picture: Image.Image) -> int:
    red, green, blue = np.asarray(picture.convert("RGB"), "<u2").transpose(2, 0, 1)
    return binascii.crc32((red >> 3 << 11 | green >> 2 << 5 | blue >> 3).astype("<u2").tobytes())


def tapes_of(walk: Callable[[], object], data: list[str]) -> list[Tape]:
    """`walk` switches on one Badge after another. Each screenshot that it takes is noted."""
    tapes: list[Tape] = []
    screenshot, get_into = Badge.screenshot, keys.EventQueue.get_into

    def note(*words: object) -> None:
        tapes[-1].lines.append(" ".join(map(str, words)))

    def noting(word: str, call: Callable[..., Any], show: Callable[[Any], object]) -> Any:
        def noted(*arguments: object, **options: object) -> object:
            result = call(*arguments, **options)
            note(word, show(result))
            return result

        return noted

    def switch_on(board: runtime.Runtime) -> Modules:
        missing = {path for path in data if not Path(board.drive.find("/" + path)).is_file()}
        tape = Tape(board.hardware.flash.data, [], missing)
        tapes.append(tape)
        write = board.console.write

        def listen(text: str) -> object:
            tape.seen.append(text)
            return write(text)

        vars(board.console)["write"] = listen
        modules = Modules(board)
        found: Any = modules.find
        note("release", found("os").uname().release)
        with found("analogio").AnalogIn(found("board").A6) as battery:
            note("battery", battery.value)
        for holder, name, show in (
            (found("supervisor"), "ticks_ms", int),
            (found("os"), "urandom", bytes.hex),
            (found("time"), "sleep", str),
        ):
            setattr(holder, name, noting(name, getattr(holder, name), show))
        return modules

    def read_key(queue: keys.EventQueue, event: keys.Event) -> bool:
        found = get_into(queue, event)
        note("key", f"{event.key_number},{event.pressed:d}" if found else "none")
        return found

    def look(badge: Badge, scale: int = 1) -> Image.Image:
        note("picture", "")
        tapes[-1].seen.append(f"picture {checksum(screenshot(badge))}\n")
        return screenshot(badge, scale)

    with (
        mock.patch("sim.badge.Modules", switch_on),
        mock.patch.object(keys.EventQueue, "get_into", read_key),
        mock.patch.object(Badge, "screenshot", look),
    ):
        walk()
    return tapes
