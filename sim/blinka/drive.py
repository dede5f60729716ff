"""CIRCUITPY as the board sees it: the maker's folder, under what the program has written."""

import errno
import io
import os
import posixpath
import stat
import weakref
from functools import partial
from pathlib import Path
from typing import IO, Any

from sim.blinka.files import Draft, TextDraft, os_error
from sim.chips.files import Change, Mark, WrittenFiles
from sim.errors import SimulatorError

# The board runs the first of each that it finds.
BOOT_FILES = ("boot.txt", "boot.py")
PROGRAMS = ("code.txt", "code.py", "main.py", "main.txt")
NOT_IN_A_NAME = set('"*:<>?|')
CLUSTER = 1024
EPOCH = 946_684_800  # the board's calendar starts in the year 2000


class Drive:
    """CIRCUITPY, read-only until the program remounts it. Even then the folder never changes."""

    label = "CIRCUITPY"

    def __init__(self, folder: Path, written: WrittenFiles, size: int, allows_marks: bool) -> None:
        self.folder, self.allows_marks = folder.absolute(), allows_marks
        if not os.path.isdir(folder):
            raise SimulatorError(f"the drive {folder} is not a folder")
        if not os.access(folder, os.R_OK | os.X_OK):
            raise SimulatorError(f"the drive {folder} cannot be read")
        self.cwd = "/"
        self.readonly = self.powered = True
        self.on_laptop = self.refused_write = False
        self._written, self._size = written, size
        self._drafts: weakref.WeakSet[Draft] = weakref.WeakSet()
        self.program()

    def program(self) -> str:
        """The name of the file to run. A laptop may have changed the drive since the last."""
        if name := self.first_of(PROGRAMS):
            return name
        raise SimulatorError(f"the drive {self.folder} has no code.py")

    def first_of(self, names: tuple[str, ...]) -> str | None:
        return next((name for name in names if self.is_file("/" + name)), None)

    def find(self, path: str) -> str:
        """Where one of the board's paths is on the laptop. `..` stops at the drive's root."""
        place, path = str(self.folder), self._absolute(path)
        if os.path.exists(place + path):
            return place + path
        for name in path.split("/"):
            if not os.path.exists(f"{place}/{name}") and os.path.isdir(place):
                # The board's file system ignores case.
                name = next((n for n in os.listdir(place) if n.lower() == name.lower()), name)
            place = os.path.join(place, name)
        return place

    def changed(self, path: str) -> Change | None:
        """What the program has made of a path, if anything."""
        return self._written.find(self._absolute(path)) if self._written.changes else None

    def is_file(self, path: str) -> bool:
        change = self.changed(path)
        return os.path.isfile(self.find(path)) if change is None else isinstance(change, bytes)

    def is_folder(self, path: str) -> bool:
        change = self.changed(path)
        return os.path.isdir(self.find(path)) if change is None else change is Mark.FOLDER

    def read_whole(self, file: Any) -> bytes:
        """For a class that takes a file's name, or the open file."""
        if isinstance(file, str):
            return self._read(file)
        if not isinstance(file, (io.BufferedReader, Draft)):
            raise TypeError("file must be a file opened in byte mode")
        file.seek(0)
        return file.read()

    def close_all(self) -> None:
        """The board closes the files that a program has left open."""
        for draft in list(self._drafts):
            draft.close()

    # What the program may call

    def open(self, file: str, mode: str = "r", *_more: Any, **_options: Any) -> IO[Any]:
        if set(mode) & set("wax+"):
            draft = self._start_draft(file, mode)
            return draft if "b" in mode else TextDraft(draft)
        opened = self._open_to_read(file)
        return opened if "b" in mode else io.TextIOWrapper(opened, "utf-8", newline="\n")

    def chdir(self, path: str) -> None:
        self._need_folder(path)
        self.cwd = self._absolute(path)

    def listdir(self, path: str = "") -> list[str]:
        self._need_folder(path)
        place = self.find(path)
        own = os.listdir(place) if os.path.isdir(place) else []
        return self._written.names_in(self._absolute(path), own)

    def stat(self, path: str) -> tuple[int, ...]:
        kind, size, time = stat.S_IFREG, 0, EPOCH
        if isinstance(change := self.changed(path), bytes):
            size = len(change)
        elif self.is_file(path):
            found = os.stat(self.find(path))
            size, time = found.st_size, int(found.st_mtime)
        else:
            self._need_folder(path)
            kind = stat.S_IFDIR
        return (kind, 0, 0, 0, 0, 0, size, time, time, time)

    def statvfs(self, _path: str) -> tuple[int, ...]:
        free = self._room() // CLUSTER
        return (CLUSTER, CLUSTER, self._size // CLUSTER, free, free, 0, 0, 0, 0, 255)

    def mkdir(self, path: str) -> None:
        self._need_to_create(path)
        if self.is_file(path) or self.is_folder(path):
            raise os_error(errno.EEXIST)
        self._note(path, Mark.FOLDER)

    def remove(self, path: str) -> None:
        self._need_to_write()
        if not self.is_file(path):
            raise os_error(errno.EISDIR if self.is_folder(path) else errno.ENOENT)
        self._forget(path)

    def rmdir(self, path: str) -> None:
        self._need_to_write()
        if self.is_file(path):
            raise os_error(errno.ENOTDIR)
        if self.listdir(path):
            raise os_error(errno.EACCES)
        self._forget(path)

    def rename(self, old: str, new: str) -> None:
        """A file takes the place of one that is there."""
        self._need_to_create(new)
        source, target = (self._absolute(path).lower() + "/" for path in (old, new))
        if source != target and target.startswith(source):
            raise os_error(errno.EINVAL)
        if source == target:
            self.stat(old)
        elif self.is_folder(old):
            self.mkdir(new)
            for name in self.listdir(old):
                self.rename(f"{old}/{name}", f"{new}/{name}")
            self._forget(old)
        elif self.is_folder(new):
            raise os_error(errno.EISDIR)
        else:
            self._note(new, self._read(old))
            self._forget(old)

    def remount(
        self,
        mount_path: str,
        readonly: bool = False,
        *,
        disable_concurrent_write_protection: bool = False,
    ) -> None:
        self.mounted_at(mount_path)
        if self.on_laptop:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.readonly = readonly and not disable_concurrent_write_protection

    def mounted_at(self, mount_path: str) -> "Drive":
        if mount_path != "/":
            raise os_error(errno.EINVAL)
        return self

    def _absolute(self, path: str) -> str:
        return posixpath.normpath("/" + posixpath.join(self.cwd, path).lstrip("/"))

    def _open_to_read(self, path: str) -> io.BufferedReader:
        change = self.changed(path)
        if isinstance(change, bytes):
            return io.BufferedReader(io.BytesIO(change))
        try:
            if change is None:
                return open(self.find(path), "rb")
        except OSError:
            pass
        raise os_error(errno.ENOENT, path)

    def _read(self, path: str) -> bytes:
        with self._open_to_read(path) as file:
            return file.read()

    def _start_draft(self, path: str, mode: str) -> Draft:
        self._need_to_create(path)
        if self.is_folder(path):
            raise os_error(errno.EACCES, path)
        if "x" in mode and self.is_file(path):
            raise os_error(errno.EEXIST, path)
        adds = "r" in mode or ("a" in mode and self.is_file(path))
        data = self._read(path) if adds else b""
        keep = partial(self._note, self._absolute(path))
        keep(data)
        draft = Draft(data, mode, len(data) + self._room(), keep)
        self._drafts.add(draft)
        return draft

    def _room(self) -> int:
        """The maker's folder is not counted, as it may hold far more than a board would get."""
        files = (data for data in self._written.changes.values() if isinstance(data, bytes))
        return max(self._size - sum(map(len, files)), 0)

    def _note(self, path: str, change: Change) -> None:
        if self.powered:
            self._written.note(self._absolute(path), change)

    def _forget(self, path: str) -> None:
        """Only what the maker's folder has needs a mark to hide it."""
        if os.path.exists(self.find(path)):
            self._note(path, Mark.REMOVED)
        elif self.powered:
            gone, changes = self._absolute(path).lower(), self._written.changes
            self._written.replace({p: c for p, c in changes.items() if "/" + p.lower() != gone})

    def _need_folder(self, path: str) -> None:
        if not self.is_folder(path):
            raise os_error(errno.ENOENT, path)

    def _need_to_write(self) -> None:
        if self.readonly:
            self.refused_write = True
            raise os_error(errno.EROFS)

    def _need_to_create(self, path: str) -> None:
        self._need_to_write()
        if NOT_IN_A_NAME & set(path):
            raise os_error(errno.EINVAL, path)
        if not self.is_folder(posixpath.dirname(self._absolute(path))):
            raise os_error(errno.ENOENT, path)
