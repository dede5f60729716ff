"""Lines for the console. `print` would wait for ever on a laptop that has stopped reading."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from engine.ports import Handheld

_MOST_LINES = const(4)  # waiting behind the one in progress; a match's end has three
_SPARE = const(8)  # bytes, always left for the mark of a cut line


class Console:
    def __init__(self, handheld: "Handheld") -> None:
        self._handheld = handheld
        self._lines: "list[Iterable[str]]" = []
        self._pieces: "Iterator[tuple[str, bool]] | None" = None  # the rest of the line in progress
        self._piece = ""
        self._in_line = False

    def write(self, pieces: "Iterable[str]") -> None:
        """Queue one line, in pieces of up to 200 bytes. If too many wait, the oldest is lost."""
        self._lines = self._lines[1 - _MOST_LINES :] + [pieces]

    def is_waiting(self) -> bool:
        return bool(self._piece or self._pieces or self._lines)

    def step(self) -> bool:
        """Print one piece, if there is one and room for it."""
        if not self.is_waiting():
            return False
        if not self._piece:
            self._pieces = self._pieces or _held_back(self._lines.pop(0))
            self._piece, is_last = next(self._pieces)
            if is_last:
                self._pieces = None
        if len(self._piece.encode()) + _SPARE > self._handheld.console_room():
            return False
        piece, self._piece = self._piece, ""
        self._in_line = bool(self._pieces)
        print(piece, end="")
        return True

    def close(self) -> None:
        """Give a laptop that is reading a moment to take the rest, and mark a line left cut."""
        for _ in range(60):
            if self.is_waiting() and not self.step():
                self._handheld.sleep(5)
        if self._in_line and self._handheld.console_room() >= _SPARE:
            print("...")


def _held_back(pieces: "Iterable[str]") -> "Iterator[tuple[str, bool]]":
    """Each piece, and whether it is the last.

    Its last character goes with the next, so that a record that is cut ends in half a card.
    """
    last = ""
    for piece in pieces:
        if last[:-1]:
            yield last[:-1], False
        last = last[-1:] + piece
    yield last + "\n", True
