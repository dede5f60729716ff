"""The words on the screen. A language is one file here, read a section at a time."""

import os

from engine.loader import FOLDER


def languages() -> "list[str]":
    # macOS leaves a hidden "._" twin beside each file that it copies to a drive.
    names = os.listdir(FOLDER + "texts")
    codes = [name[:-4] for name in names if name.endswith(".txt") and name[0] != "."]
    return sorted(code for code in codes if len(code.encode()) == len(code) <= 8)  # as saves hold


def next_language(language: str, step: int = 1) -> str:
    codes = languages()
    return codes[(codes.index(language) + step) % len(codes)]


class Section:
    """One [section] of a language file. Calling it gives a text, with its blanks filled in."""

    def __init__(self, language: str, name: str) -> None:
        self._language = language
        self._name = name
        # It stays one run of bytes: a dict of the same texts takes three times the memory.
        heading = b"[" + name.encode() + b"]"
        text = b""
        with open(FOLDER + "texts/" + language + ".txt", "rb") as file:
            while not (text.startswith(heading) and b"\n[" in text):
                chunk = file.read(512)
                if not chunk:
                    break
                text += chunk
                start = text.find(heading)
                text = text[start if start >= 0 else -len(heading) :]
        self._text = text.split(b"\n[")[0] + b"\n"

    def __call__(self, key: str, **blanks: object) -> str:
        text = self._text
        start = text.find(b"\n" + key.encode() + b" =")
        if start < 0:
            if self._language == "en":
                raise KeyError("en.txt lacks " + key)
            return Section("en", self._name)(key, **blanks)  # a translation may be unfinished
        line = text[start + len(key) + 3 : text.find(b"\n", start + 1)].decode().strip()
        return line.format(**blanks) if blanks else line
