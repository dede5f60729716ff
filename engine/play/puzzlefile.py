"""The list of puzzles on the drive. docs/playing.md says how one is written."""

from engine.checksum import short_crc
from engine.loader import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.texts import Section


def puzzle_lines(offset: int = 0) -> "Generator[tuple[int, bytes], None, None]":
    """One at a time, from this byte on, each with its own. A damaged line still counts."""
    try:
        with open(FOLDER + "puzzles.txt", "rb") as file:
            file.seek(offset)
            rest, chunk = b"", b"."
            while chunk:
                chunk = file.read(256)  # the board's own readline goes a byte at a time
                lines = (rest + (chunk or b"\n")).split(b"\n")
                rest = lines.pop()
                for line in lines:
                    words = line.split(b"#")[0].strip(b" \t\r\xef\xbb\xbf")
                    if words:
                        yield offset, words
                    offset += len(line) + 1
                if len(rest) > 200:  # far too long for a puzzle: its start will do
                    offset, rest = offset + len(rest) - 200, rest[:200]
    except OSError:
        pass


def puzzle_name(line: bytes) -> int:
    """By its cards, so that progress outlives a change of the list."""
    return short_crc(b" ".join(line.rsplit(b"|", 2)[0].replace(b"|", b" ").split()), 2)


def index_puzzles(index: "list[int]") -> "Generator[None, None, None]":
    """Fill an empty list with each puzzle's offset * 65536 + its name. It takes the board 0.2 s."""
    if not index:
        found = []
        for offset, line in puzzle_lines():
            found.append(offset << 16 | puzzle_name(line))
            if not len(found) & 7:
                yield
        index.extend(found)


def puzzle_line(entry: int) -> bytes:
    """The line of an entry in that index."""
    lines = puzzle_lines(entry >> 16)
    line = next(lines)[1]
    lines.close()
    return line


def theme_words(say: "Section", line: bytes) -> str:
    """A theme from a later list of puzzles has none."""
    try:
        return say("theme_" + line.rsplit(b"|", 1)[-1].strip().decode())
    except (KeyError, ValueError):
        return ""
