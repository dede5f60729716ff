"""Bytes as text, for every file and pipe that a person brings."""

import os
import re
import sys

import charset_normalizer

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what Notepad and PowerShell write


def decode(data: bytes) -> str:
    """In the first of the encodings that fits. If none does, the stray bytes are marked."""
    # Cards and a terminal's codes look like noise, so no reading is judged by its looks.
    readings = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    first = min(readings, key=lambda one: _ENCODINGS.index(one.encoding), default=None)
    return data.decode(errors="replace") if first is None else str(first)


def one_line(words: str) -> str:
    """On the handheld, a second line that starts with a capital is a sentence of its own."""
    return re.sub(r"(?<!:)\|(?=[A-Z])", ". ", words).replace("|", " ")


def standard_input(request: str, most: int = -1) -> bytes:
    """Somebody at a terminal is told what is wanted, and how to end it."""
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        print(f"{request}, and end it with {end}.", file=sys.stderr)
    return sys.stdin.buffer.read(most)
