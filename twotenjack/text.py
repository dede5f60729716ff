"""Bytes as text, for every file and pipe that a person brings.

Any form of Unicode is read, with or without its mark. A byte of another code page becomes
U+FFFD, which is harmless in a comment.
"""

import io
import json


def decode(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace")


def reader(stream: io.BufferedReader) -> io.TextIOWrapper:
    """The same for a stream, whose lines are wanted as they arrive."""
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "replace")
