"""Bytes as text, for every file and pipe that a person brings.

Any form of Unicode is read, with or without its mark. A byte that is not Unicode is read as
Windows' ANSI, in which scripts may name their pictures. Any other is harmless in a comment.
"""

import codecs
import io
import json
import os
import re
import sys


def _as_ansi(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


_ANSI = "twotenjack.ansi"
codecs.register_error(_ANSI, _as_ansi)


def decode(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), _ANSI)


def reader(stream: io.BufferedReader) -> io.TextIOWrapper:
    """The same for a stream, whose lines are wanted as they arrive."""
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), _ANSI)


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
