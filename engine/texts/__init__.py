"""The words on the screen. A language is one file here, read a section at a time."""

import os

from micropython import const

from engine.checksum import short_crc
from engine.loader import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    Texts = Callable[[str], "Section"]  # a section by its name, in the language of the moment

_CHUNK = const(600)
_LONGEST_SECTION = const(4095)

# Where the sections that have been passed lie: by a number for the language and the name, the start
# times 4,096 plus the length.
_spans: "dict[int, int]" = {}


def languages() -> "list[str]":
    # macOS leaves a hidden "._" twin beside each file that it copies to a drive.
    names = os.listdir(FOLDER + "texts")
    codes = [name[:-4] for name in names if name.endswith(".txt") and name[0] != "."]
    return sorted(code for code in codes if len(code.encode()) == len(code) <= 8)  # as saves hold


def next_language(language: str, step: int = 1) -> str:
    codes = languages()
    return codes[(codes.index(language) + step) % len(codes)]


def find_sections(language: str) -> "Iterator[None]":
    """Note where every section lies, so that no screen has to search the file."""
    for key, span in _sections(language):
        _spans[key] = span
        yield


def _path(language: str) -> str:
    return FOLDER + "texts/" + language + ".txt"


def _key(language: str, name: bytes) -> int:
    return short_crc(language.encode() + b"[" + name, 3)


def _sections(language: str) -> "Iterator[tuple[int, int]]":
    key = start = offset = 0
    text = b"\n"  # what has been read from `offset` - 1 on, and not yet searched
    with open(_path(language), "rb") as file:
        while True:
            chunk = file.read(_CHUNK)
            text += chunk or b"\n[]\n"
            at = text.find(b"\n[")
            while 0 <= at < text.find(b"\n", at + 1):
                yield key, start << 12 | min(offset + at - start, _LONGEST_SECTION)
                key, start = _key(language, text[at + 2 : text.find(b"]", at)]), offset + at
                at = text.find(b"\n[", at + 1)
            if not chunk:
                return
            kept = max(text.rfind(b"\n"), len(text) - 32)
            offset, text = offset + kept, text[kept:]


class Section:
    """One [section] of a language file. Calling it gives a text, with its blanks filled in."""

    def __init__(self, language: str, name: str) -> None:
        self._language = language
        self._name = name
        wanted = _key(language, name.encode())
        if wanted not in _spans:
            for _ in find_sections(language):
                if wanted in _spans:
                    break
        span = _spans.get(wanted, 0)
        # It stays as bytes, since a dict of the same texts takes three times the memory. It is cut
        # into pieces of whole lines, since a heap that has been long in use has no large gaps.
        self._pieces = []
        start, left = span >> 12, span & _LONGEST_SECTION
        with open(_path(language), "rb") as file:
            while left > 1:
                size = left
                if size > _CHUNK:
                    file.seek(start + _CHUNK)
                    size = _CHUNK + len(file.readline(min(left - _CHUNK, _CHUNK)))
                file.seek(start)
                self._pieces.append(file.read(size))
                start, left = start + size - 1, left - size + 1  # the next begins on this line end

    def __call__(self, key: str, **blanks: object) -> str:
        try:
            line = self._line(b"\n" + key.encode() + b" =")
            return line.format(**blanks) if "{" in line or "}" in line else line
        except (ValueError, LookupError, AttributeError, TypeError):
            if self._language == "en":
                raise KeyError("en.txt lacks " + key + ", or a blank of it") from None
        # A translation may be unfinished, saved in another code page, or have a wrong blank.
        return Section("en", self._name)(key, **blanks)

    def _line(self, opening: bytes) -> str:
        for piece in self._pieces:
            start = piece.find(opening)
            if start >= 0:
                end = piece.find(b"\n", start + 1)
                line = piece[start + len(opening) : end if end >= 0 else len(piece)]
                return line.strip().decode()
        raise KeyError
