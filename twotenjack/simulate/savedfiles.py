"""The zip beside a save, which keeps the files that a program wrote to its simulated drive."""

import hashlib
import io
import shutil
import sys
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from sim.chips.files import Change, Changes, Mark
from twotenjack.errors import UserError
from twotenjack.simulate.savefile import free_name, replace

MOST_BYTES = 8 << 20  # the largest drive
REMOVED = b"removed "  # at the start of an entry's comment


class SavedFiles:
    """Each entry's comment tells the maker's own file of that name, as it was then.

    If the maker has changed that file since, theirs is used, as if they had copied it to a board.
    """

    def __init__(self, save: Path, drive: Path) -> None:
        self.path = Path(f"{save}.files.zip")
        self._drive = drive
        self._stamps: dict[str, bytes] = {}
        try:
            self._known = self._read()
            self.changes = self._unpack(self._known) if self._known else {}
        except OSError as error:
            raise UserError(f"cannot read {self.path}: {error.strerror}") from None
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
            raise UserError(
                f"cannot read the program's files in {self.path}: {error}. "
                "Move it away to start without them."
            ) from None

    def write(self, changes: Changes) -> None:
        """Raises UserError, and leaves the zip as it is, if it cannot be replaced."""
        try:
            packed = self._pack(changes)
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self._read() not in (self._known, b""):
                copy = shutil.copy2(self.path, free_name(self.path, "bak"))
                print(f"twotenjack: another simulator's files are kept as {copy}", file=sys.stderr)
            replace(self.path, packed)
            self._known = packed
        except OSError as error:
            raise UserError(f"cannot write the save {self.path}: {error.strerror}") from None

    def _read(self) -> bytes:
        if not self.path.is_file():
            return b""
        with self.path.open("rb") as file:
            return file.read(2 * MOST_BYTES)

    def _pack(self, changes: Changes) -> bytes:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for path, change in changes.items():
                entry = zipfile.ZipInfo(path + "/" * (change is Mark.FOLDER))
                entry.comment = REMOVED * (change is Mark.REMOVED) + self._stamp(path)
                archive.writestr(entry, change if isinstance(change, bytes) else b"")
        return packed.getvalue()

    def _unpack(self, packed: bytes) -> Changes:
        changes: dict[str, Change] = {}
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MOST_BYTES:
                raise ValueError("they are more than a drive holds")
            for entry in archive.infolist():
                path = PurePosixPath(entry.filename)
                if path.is_absolute() or ".." in path.parts or not path.parts:
                    raise ValueError(f"{entry.filename!r} is not a path on a drive")
                if entry.comment.removeprefix(REMOVED) != self._stamp(str(path)):
                    continue
                if entry.comment.startswith(REMOVED):
                    changes[str(path)] = Mark.REMOVED
                    continue
                lost = [folder for folder in path.parents if not (self._drive / folder).is_dir()]
                changes |= {str(folder): Mark.FOLDER for folder in lost[::-1] if folder.name}
                changes[str(path)] = Mark.FOLDER if entry.is_dir() else archive.read(entry)
        return changes

    def _stamp(self, path: str) -> bytes:
        """A digest of the maker's own copy of a file, or nothing if they have none."""
        if path not in self._stamps:
            file = self._drive / path
            digest = hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else ""
            self._stamps[path] = digest.encode()
        return self._stamps[path]
