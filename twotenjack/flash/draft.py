"""A drive in memory, on which changes are tried and recorded before any is made.

Paths are relative, with forward slashes. FAT ignores case, so every look-up here does too.
What macOS leaves on a drive is not listed, and counts only as room.
"""

import contextlib
import os
import posixpath
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from twotenjack.errors import UserError
from twotenjack.flash.litter import companion_bytes, is_litter

# A long name takes about three 32-byte entries in its folder.
NAME_BYTES = 96


@dataclass(frozen=True)
class Step:
    action: Literal["write", "move", "delete", "mkdir", "rmdir"]
    path: str
    data: bytes = b""
    to: str = ""
    folder: str = ""  # of the drive, which the paths start from

    def on_drive(self, path: str) -> str:
        return posixpath.join(self.folder, path)


def fold(path: str) -> str:
    return path.lower()


def parents(path: str) -> list[str]:
    """The folders that lead to a path, outermost first."""
    return [path[:end] for end, letter in enumerate(path) if letter == "/"]


class Draft:
    def __init__(self, root: Path, cluster: int) -> None:
        self.steps: list[Step] = []
        self.room_needed = 0  # the most that the steps hold at any moment, beyond today's use
        self._cluster = cluster
        self._grown = 0
        self._companion = self._room(companion_bytes()) if companion_bytes() else 0
        self._made: set[str] = set()  # whose companions have been counted
        # A file is its bytes, or where to read them. A folder is None.
        self._entries: dict[str, Path | bytes | None] = {}
        if root.is_dir():  # --into may name a new folder
            self._scan(root, "")

    def _scan(self, folder: Path, prefix: str) -> None:
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            path = prefix + entry.name
            if entry.is_dir(follow_symlinks=False):
                self._entries[path] = None
                # Systems keep folders of their own on a drive, and lock them.
                with contextlib.suppress(PermissionError):
                    self._scan(Path(entry), path + "/")
            elif not is_litter(Path(entry)):
                self._entries[path] = Path(entry)

    def files(self) -> list[str]:
        return [path for path, held in self._entries.items() if held is not None]

    def is_empty(self) -> bool:
        return not self._entries

    def is_file(self, path: str) -> bool:
        return self._entries.get(path) is not None

    def is_folder(self, path: str) -> bool:
        return self._entries.get(path, b"") is None

    def find(self, path: str) -> list[str]:
        """Each spelling of this path that exists. Only a stand-in for a drive can have two."""
        folded = fold(path)
        return [entry for entry in self._entries if fold(entry) == folded]

    def spell(self, path: str) -> str:
        """The path, with each part that exists spelled as the drive spells it."""
        if path in self._entries:
            return path
        folder, slash, name = path.rpartition("/")
        path = self.spell(folder) + slash + name if folder else name
        return path if path in self._entries else next(iter(self.find(path)), path)

    def inside(self, folder: str) -> list[str]:
        return [path for path in self._entries if path.startswith(folder + "/")]

    def leaves(self, folder: str) -> list[str]:
        """The files and the empty folders inside a folder."""
        return [path for path in self.inside(folder) if not self.inside(path)]

    def in_the_way(self, path: str) -> list[str]:
        """What has this name already, or is a file where the path needs a folder."""
        above = [found for folder in parents(path) for found in self.find(folder)]
        return [found for found in above if self.is_file(found)] + self.find(path)

    def read(self, path: str) -> bytes:
        held = self._entries[path]
        assert held is not None
        if isinstance(held, Path):
            if held.is_symlink() or not held.is_file():
                raise UserError(f"{held} is a link, which may lead off the drive. Move it away.")
            held = self._entries[path] = held.read_bytes()
        return held

    def holds(self, path: str, data: bytes) -> bool:
        path = self.spell(path)
        return self.is_file(path) and self.read(path) == data

    def write(self, path: str, data: bytes) -> None:
        """Make a file hold these bytes, unless it does already."""
        if self.holds(path, data):
            return
        path = self._make_way_to(path)
        # The new bytes are whole on the drive before the old ones go.
        self._grow(self._room(len(data)) + self._companion)
        self.forget(path)
        self._made.add(path)
        self._entries[path] = data
        self.steps.append(Step("write", path, data))

    def move(self, path: str, to: str) -> None:
        if fold(path) != fold(to):
            to = self._make_way_to(to)
            self.forget(to)
        self._entries[to] = self._entries.pop(path)
        self.steps.append(Step("move", path, to=to))

    def delete(self, path: str) -> None:
        """Delete a file or an empty folder."""
        self.steps.append(Step("delete" if self.is_file(path) else "rmdir", path))
        self.forget(path)

    def make_folder(self, path: str) -> None:
        path = self._make_way_to(path)
        if not self.is_folder(path):
            self._grow(self._room(1) + self._companion)
            self._entries[path] = None
            self.steps.append(Step("mkdir", path))

    def prune(self, folders: list[str]) -> None:
        """Delete those of these folders that are empty, or hold only each other."""
        for folder in sorted({found for path in folders for found in self.find(path)})[::-1]:
            if self.is_folder(folder) and not self.inside(folder):
                self.delete(folder)

    def forget(self, path: str) -> None:
        """Take a file or a folder out of the draft, with no step."""
        if path in self._entries:
            size = len(self.read(path)) if self.is_file(path) else 1
            self._grow(-self._room(size) - self._companion * (path in self._made))
            self._made.discard(path)
            del self._entries[path]

    def _make_way_to(self, path: str) -> str:
        if "/" in path:
            self.make_folder(path.rpartition("/")[0])
        return self.spell(path)

    def _room(self, size: int) -> int:
        return -(-size // self._cluster) * self._cluster + NAME_BYTES

    def _grow(self, size: int) -> None:
        self._grown += size
        self.room_needed = max(self.room_needed, self._grown)
