"""`twotenjack trace`: the source lines behind a traceback from a compiled drive."""

import argparse
import ast
import os
import re
import sys
from pathlib import Path

from twotenjack.build.drive import source_drive
from twotenjack.build.squeeze import Squeezed, squeeze
from twotenjack.errors import UserError
from twotenjack.paths import game_folder, user_path
from twotenjack.text import decode, standard_input

# The firmware speaks its owner's language. Only quotes, numbers and Python's names stay the same.
_FILE = r"(?P<file>[\w/\\.-]*?(?:\w-[0-9a-f]{4}(?:\.py)?|\w\.py))"
_LINE = r"(?P<line>\d{1,9})(?!\d)"
# A traceback's frame: a word, the file in quotes, a few words, the line, and the function.
# A chat may have curled the quotes.
_FRAME = re.compile(
    rf'(?:\b[^\W\d]+ )?["“”]{_FILE}["“”][^\d"“”\n]{{1,16}}{_LINE}(?P<rest>.*)', re.IGNORECASE
)
# What the crash screen shows, as somebody may copy it.
_BARE = re.compile(
    rf"(?:File\s+)?(?<![\w/\\.-]){_FILE}(?:,\s+[^\W\d]+\s+|\s+line\s+|\s*:\s*|\s+){_LINE}\b",
    re.IGNORECASE,
)
_JOINED = re.compile(r"(\w+-([0-9a-f]{4}))(?:\.py)?")
_LAST_LINE = re.compile(r"(?:Error|Exception|Interrupt)(?::|\s*$)")
_QUOTES_NAMES = re.compile(r"(?:Attribute|Import|Name|Type)Error:")  # others quote the game's data
_NAME = re.compile(r"(?<=')\w+(?=')")
_EXAMPLE = "resident-3fa9:512"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="WHERE",
        help=f"what the crash screen shows, such as {_EXAMPLE}, or a file that holds a traceback "
        "or a whole log (default: paste it on standard input)",
    )


def main(args: argparse.Namespace) -> int:
    text = _read(" ".join(args.words))
    if not _find_place(text):
        raise UserError(
            "There is no file and line in that. Give a traceback, or what the crash screen "
            f"shows, such as {_EXAMPLE}."
        )
    files = source_drive(game_folder())
    print(explain(text, files, squeeze(files)))
    return 0


def _find_place(text: str) -> re.Match[str] | None:
    return _FRAME.search(text) or _BARE.search(text)


def _read(words: str) -> str:
    if words.strip() in ("", "-"):
        return decode(standard_input("Paste the traceback"))
    if _find_place(words) and not os.path.isfile(words):
        return words
    path = user_path(words) if words.strip(" \"'") else Path(words)
    return decode(path.read_bytes()) if os.path.exists(path) or path.suffix else words


def explain(text: str, files: dict[str, bytes], game: Squeezed) -> str:
    """The text with each place as it is in `files`, over that line of code."""
    tracer = _Tracer(files, game)
    lines = [told for line in text.splitlines() for told in tracer.translate(line)]
    if not tracer.found:
        raise UserError(tracer.trouble or "None of those files is part of the game.")
    if tracer.trouble:  # a long log may go back to before the last flash
        print(f"twotenjack: {tracer.trouble}", file=sys.stderr)
    return "\n".join(lines)


class _Tracer:
    def __init__(self, files: dict[str, bytes], game: Squeezed) -> None:
        self._files, self._game = files, game
        self._origins = {made.label: made.origins for made in game.modules.values()}
        self._swapped = False  # whether this traceback's names are the build's
        self._foreign = False
        self.found = False
        self.trouble = ""

    def translate(self, line: str) -> list[str]:
        place = _find_place(line)
        origins = self._find(place["file"], int(place["line"])) if place else []
        if self._swapped and _QUOTES_NAMES.search(line):
            line = _NAME.sub(lambda name: self._game.old_names.get(name[0], name[0]), line)
            place = _find_place(line)
        if _LAST_LINE.search(line):
            self._swapped = self._foreign = False
        if not place or not origins:
            return [line]
        self.found = True
        names_function = place.re is _FRAME and place["rest"].strip(" .")
        lines = []
        for path, number in origins:
            rest = f", in {self._function(path, number)}" if names_function else line[place.end() :]
            lines.append(f'{line[: place.start()]}File "{path}", line {number}{rest}')
            lines.append("    " + self._source(path)[number - 1].strip())
        return lines

    def _find(self, file: str, line: int) -> list[tuple[str, int]]:
        """Where a place is in the source. A bare name such as __init__.py may have several."""
        file = file.lower().replace("\\", "/")
        if joined := _JOINED.fullmatch(file):
            return self._find_joined(joined[1], joined[2], line)
        paths = [
            path
            for path in self._files
            if f"/{path}".endswith(f"/{file}") or file.endswith(f"/{path}")
        ]
        fitting = [(path, line) for path in paths if 0 < line <= len(self._source(path))]
        if paths and not fitting:
            self.trouble = f"{file} has no line {line} in this version of the game."
        return [] if self._foreign else fitting

    def _find_joined(self, label: str, mark: str, line: int) -> list[tuple[str, int]]:
        self._swapped = mark == self._game.mark
        self._foreign = not self._swapped
        origins = self._origins.get(label, {})
        if self._foreign:
            self.trouble = (
                f"{label} is from another version of the game: this one's files end in "
                f"-{self._game.mark}. Check the spelling, then run `trace` from the version that "
                "flashed the board, or flash this one and repeat the error."
            )
        elif label not in self._origins:
            self.trouble = f"The build has no file {label}. Check the spelling."
        elif line not in origins:
            self.trouble = f"{label} has no line {line} that comes from the source."
        return [origins[line]] if line in origins else []

    def _function(self, path: str, line: int) -> str:
        """The innermost function or class whose body has this line."""
        name = "<module>"
        for node in ast.walk(ast.parse(self._files[path])):  # the outer ones come first
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                name = node.name if node.lineno <= line <= (node.end_lineno or 0) else name
        return name

    def _source(self, path: str) -> list[str]:
        return [decode(line) for line in self._files[path].splitlines()]
