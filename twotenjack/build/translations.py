"""Finds what the game would not show as it is written in a language file."""

import re
import struct
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

FOLDER = "engine/texts/"
ENGLISH = FOLDER + "en.txt"
FONT = "engine/art/text.bin"
MOST_SHOWN = 10  # for one file
LONGEST_SECTION = 4095  # bytes, as engine/texts/__init__.py reads it
_BLANK = re.compile(r"\{[^{}]*\}")
# Any way in which a person may write these. The game reads only `[name]` and `key = text`.
_HEADING = re.compile(rb"(?:\xef\xbb\xbf)?\s*\[\s*(.*?)\s*(?:\]|$)")
_TEXT = re.compile(rb"\s*(\w*)[^=:]*[=:]?(.*)", re.DOTALL)

Name = tuple[bytes, bytes]  # a section and a key


class _Line(NamedTuple):
    number: int
    whole: bytes
    name: Name  # a heading's key is b"["
    text: bytes


def is_language(path: str) -> bool:
    """Whether the game offers this file: its name is a code of up to eight letters."""
    return bool(re.fullmatch(FOLDER + r"(?!\.)[ -.0-~]{1,8}\.txt", path.lower()))


def faults(files: dict[str, bytes], english: bytes) -> list[str]:
    """List where the game would fall back to English, each with its file and line."""
    blanks = {
        line.name: re.findall(r"\{[a-z_]\w*\}", line.text.decode(errors="replace"))
        for line in _lines(english)
    }
    found = []
    for path, data in files.items():
        if is_language(path):
            lines = [f"{path}, line {number}: {fault}" for number, fault in _faults(data, blanks)]
            found += lines[:MOST_SHOWN]
            if len(lines) > MOST_SHOWN:
                found.append(f"{path}: and {len(lines) - MOST_SHOWN} more")
    return found


def blemishes(files: dict[str, bytes], game: dict[str, bytes]) -> Iterator[str]:
    """Name the letters that the font lacks, and the texts that are missing or never asked for."""
    if FONT not in game or ENGLISH not in game:
        return
    (length,) = struct.unpack_from("<H", game[FONT], 2)  # tools/art/__init__.py has the format
    drawn = set(game[FONT][4 : 4 + length].decode() + "|")
    asked = {line.name for line in _lines(game[ENGLISH])}
    for path in filter(is_language, files):
        if b"\0" in files[path]:
            continue  # UTF-16, which is a fault
        lines = list(_lines(files[path]))
        texts = (line.text.decode(errors="ignore").strip() for line in lines if line.name in asked)
        if lacking := sorted({letter for text in texts for letter in _BLANK.sub("", text)} - drawn):
            yield (
                f"{path} has letters that the font lacks: {', '.join(map(_named, lacking))}. "
                "Draw them in a clone's tools/art/text.txt, and run `python3 dev.py art`."
            )
        if missing := sorted(
            key for key in asked - {line.name for line in lines} if key[1] != b"["
        ):
            section, key = map(bytes.decode, missing[0])
            yield (
                f"{path} lacks {len(missing)} of the texts, such as {key} in [{section}]. "
                "The game shows those in English."
            )
        if unused := [str(line.number) for line in lines if line.name not in asked]:
            yield (
                f"{path} has lines that the game never shows, as en.txt has no such section or "
                f"key: {', '.join(unused[:MOST_SHOWN])}{' and more' * (len(unused) > MOST_SHOWN)}."
            )


def _named(letter: str) -> str:
    """Give a letter itself, or its name if it could not be told by sight."""
    return letter if letter.isalnum() else unicodedata.name(letter, repr(letter)).lower()


def _lines(data: bytes) -> Iterator[_Line]:
    """Read the headings and texts as they were meant. A comment may hold any bytes."""
    section = b""
    for number, line in enumerate(data.splitlines(), 1):
        bare = line.removeprefix(b"\xef\xbb\xbf").strip()
        if heading := _HEADING.match(line):
            section = heading[1].lower()
            yield _Line(number, line, (section, b"["), b"")
        elif bare and not bare.startswith(b"#") and (text := _TEXT.match(line)):
            yield _Line(number, line, (section, text[1].lower()), text[2])


def _faults(data: bytes, blanks: dict[Name, list[str]]) -> Iterator[tuple[int, str]]:
    if b"\0" in data:
        yield 1, "the file has NUL bytes, as UTF-16 does. Save it as UTF-8."
        return
    if bare := re.search(rb"\r[^\r\n]", data):
        yield (
            data.count(b"\n", 0, bare.start()) + 1,
            "this ends in a bare CR. Save the file with LF or CRLF line ends.",
        )
        return
    for section in re.finditer(rb"(?m)^\[.*(?:\n(?!\[).*)*", data):
        if len(section[0].rstrip()) > LONGEST_SECTION:
            number = data.count(b"\n", 0, section.start()) + 1
            yield number, f"this section is over {LONGEST_SECTION:,} bytes long. Shorten it."
    for line in _lines(data):
        if line.name in blanks:
            yield from ((line.number, fault) for fault in _line_faults(line, blanks[line.name]))


def _line_faults(line: _Line, blanks: list[str]) -> Iterator[str]:
    section, key = line.name
    opening = b"[%b]" % section if key == b"[" else key + b" ="
    if line.whole.startswith(b"\xef\xbb\xbf"):
        yield "a byte order mark hides this line. Put an empty line above it."
    elif not line.whole.startswith(opening):
        yield f"this must begin with exactly `{opening.decode()}`, spaces and all."
    try:
        text = line.text.decode()
    except UnicodeDecodeError:
        yield "this is not UTF-8. Save the file as UTF-8."
        return
    allowed = " and ".join(dict.fromkeys(blanks)) or "none"
    for blank in _BLANK.findall(text):
        if blank not in blanks:
            yield f"{blank} is an unknown blank. In English this text has {allowed}."
    if stray := re.search("[{}]", _BLANK.sub("", text)):
        yield f"{text.strip()!r} has a stray {stray[0]}"
