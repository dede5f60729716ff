"""What a program has written to its drive. It is kept apart from the maker's folder."""

import enum
from collections.abc import Callable, Iterable, Mapping


class Mark(enum.Enum):
    FOLDER = enum.auto()
    REMOVED = enum.auto()


Change = bytes | Mark
Changes = Mapping[str, Change]  # by paths from the top of the drive, such as "scores/best.txt"


class WrittenFiles:
    """The drive is the maker's folder with these changes laid over it.

    Every Board has one, as `written`, and keeps it when it is switched off and on. A board asks
    `find` before it looks in the folder, and calls `note` whenever a file is flushed or closed.
    As on the board's file system, the case of a path's letters does not matter.
    """

    def __init__(self, changes: Changes, on_write: Callable[[Changes], None] | None) -> None:
        self.changes = dict(changes)
        self._on_write = on_write

    def find(self, path: str) -> Change | None:
        """None means that the program has left this path alone."""
        return self.changes.get(self._known_as(path))

    def names_in(self, folder: str, makers_names: Iterable[str]) -> list[str]:
        """What a folder lists, given what it lists on the laptop."""
        names = {name.lower(): name for name in makers_names}
        for path, change in self.changes.items():
            parent, _, name = path.rpartition("/")
            if parent.lower() == folder.strip("/").lower():
                names[name.lower()] = name
                if change is Mark.REMOVED:
                    del names[name.lower()]
        return sorted(names.values())

    def note(self, path: str, change: Change) -> None:
        self.replace({**self.changes, self._known_as(path): change})

    def replace(self, changes: Changes) -> None:
        """Take these in the place of all earlier changes."""
        if changes != self.changes:
            self.changes = dict(changes)
            if self._on_write:
                self._on_write(self.changes)

    def _known_as(self, path: str) -> str:
        path = path.strip("/")
        return next((known for known in self.changes if known.lower() == path.lower()), path)
