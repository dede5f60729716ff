"""Finds the lines of a language file for which the game would have to fall back to English."""

import re
from collections.abc import Iterator

from twotenjack.text import decode

FOLDER = "engine/texts/"
ENGLISH = FOLDER + "en.txt"
MOST_SHOWN = 10  # for one file
_BLANK = re.compile(r"\{[^{}]*\}")


def is_language(path: str) -> bool:
    """Whether the game offers this file: its name is a code of up to eight letters."""
    return bool(re.fullmatch(FOLDER + r"(?!\.)[ -.0-~]{1,8}\.txt", path.lower()))


def faults(files: dict[str, bytes], english: bytes) -> list[str]:
    """What is wrong with the language files among these, each with its file and line."""
    blanks = {
        name: re.findall(r"\{[a-z_]\w*\}", text.decode(errors="replace"))
        for _, name, text in _texts(english)
    }
    found = []
    for path, data in files.items():
        if is_language(path):
            lines = [f"{path}, line {number}: {fault}" for number, fault in _faults(data, blanks)]
            found += lines[:MOST_SHOWN]
            if len(lines) > MOST_SHOWN:
                found.append(f"{path}: and {len(lines) - MOST_SHOWN} more")
    return found


def _texts(data: bytes) -> Iterator[tuple[int, tuple[bytes, bytes], bytes]]:
    """Each text with its line, section and key. As in the game, a comment may hold any bytes."""
    section = b""
    for number, line in enumerate(data.removeprefix(b"\xef\xbb\xbf").splitlines(), 1):
        key, equals, text = line.partition(b" =")
        if line.startswith(b"["):
            section = line.partition(b"]")[0]
        elif equals and not line.startswith(b"#"):
            yield number, (section, key), text


def _faults(data: bytes, blanks: dict[tuple[bytes, bytes], list[str]]) -> Iterator[tuple[int, str]]:
    if b"\0" in data and "\0" not in decode(data):
        yield 1, "this is UTF-16 or UTF-32, which the board cannot read. Save the file as UTF-8."
        return
    for number, name, raw in _texts(data):
        if name not in blanks:
            continue  # the game never asks for it
        try:
            text = raw.decode()
        except UnicodeDecodeError:
            yield number, f"{decode(raw).strip()!r} is not UTF-8. Save the file as UTF-8."
            continue
        allowed = " and ".join(dict.fromkeys(blanks[name])) or "none"
        for blank in _BLANK.findall(text):
            if blank not in blanks[name]:
                yield number, f"{blank} is an unknown blank. In English this text has {allowed}."
        if stray := re.search("[{}]", _BLANK.sub("", text)):
            yield number, f"{text.strip()!r} has a stray {stray[0]}"
