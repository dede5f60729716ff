"""The list of puzzles on the drive, and the player's progress through it. See docs/puzzles.md."""

from binascii import crc32

from engine.loader import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator


def puzzle_lines(skipped: int = 0) -> "Iterator[bytes]":
    """One at a time, after so many. A damaged line keeps its place."""
    try:
        with open(FOLDER + "puzzles.txt", "rb") as file:
            rest, chunk = b"", b"."
            while chunk:
                chunk = file.read(512)  # the board's own readline goes a byte at a time
                lines = (rest + (chunk or b"\n")).split(b"\n")
                rest = lines.pop()[:200]
                for line in lines:
                    if b"#" in line:
                        line = line[: line.find(b"#")]
                    line = line.strip(b" \t\r\xef\xbb\xbf")
                    if line and skipped:
                        skipped -= 1
                    elif line:
                        yield line
    except OSError:
        pass


def puzzle_name(line: bytes) -> int:
    """By its cards, so that progress outlives a change of the list."""
    return crc32(b" ".join(line.rsplit(b"|", 2)[0].replace(b"|", b" ").split())) & 0xFFFF


def name_puzzles(names: "list[int]") -> "Generator[None, None, None]":
    """Fill in the names that are missing from this list, and end it with -1. It takes 0.2 s."""
    if -1 not in names:
        for line in puzzle_lines(len(names)):
            names.append(puzzle_name(line))
            if not len(names) & 7:
                yield
        names.append(-1)


def puzzle_states(saved: bytes) -> "dict[int, int]":
    return {saved[at] | saved[at + 1] << 8: saved[at + 2] for at in range(0, len(saved), 3)}
