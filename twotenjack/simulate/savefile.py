"""The file that stands for the simulated board's nvm."""

import hashlib
import itertools
import os
import shutil
import stat
import sys
import tempfile
from pathlib import Path

from engine.save.reading import DamagedError, NewerError, has_save, read_save
from sim.chips.nvm import BLANK, SIZE
from twotenjack.errors import UserError
from twotenjack.paths import data_folder, game_folder

LOCK_SECONDS = 2  # another simulator holds the lock only while it writes


def default_save(drive: Path | None = None) -> Path:
    """The game's save, or the one that belongs to another drive."""
    folder = Path(os.path.realpath(drive or game_folder()))
    if folder == game_folder():
        return data_folder() / "save.nvm"
    tag = hashlib.sha256(os.fsencode(os.path.normcase(folder))).hexdigest()[:8]
    return data_folder() / "drives" / f"{folder.name[:40]}-{tag}.nvm"


class SaveFile:
    """Whatever the file holds, the board starts, and nothing of anyone else's is lost."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))  # a link stays a link
        self._spare: Path | None = None
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise UserError(f"the save {path} is not a file. Give --save a file's name.")
            self._known = _read(self.path)
        except FileNotFoundError:
            self._known = b""
        except OSError as error:
            raise UserError(f"cannot read the save {path}: {error.strerror}") from None
        # The game judges the bytes. A file of ours that was cut short is a damaged save.
        self.data = self._known[:SIZE].ljust(SIZE, b"\xff")

    def write(self, data: bytes) -> None:
        """Raises UserError, and leaves the file as it is, if it cannot or must not be replaced."""
        import filelock  # slow to import, and most runs write nothing

        lock = self.path.with_name(f".{self.path.name}.lock")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with filelock.SoftFileLock(lock, timeout=LOCK_SECONDS):
                self._write(data)
        except filelock.Timeout:
            raise self._failure(
                f"another simulator holds it. If none does, delete {lock}"
            ) from None
        except OSError as error:
            raise self._failure(error.strerror or str(error)) from None

    def _write(self, data: bytes) -> None:
        found = _read(self.path)
        if found not in (self._known, data, b""):
            self._spare = self._spare or free_name(self.path, "other")
            replace(self._spare, data)
            raise self._failure(
                f"another simulator has changed it. To go on from here, use --save {self._spare}"
            )
        if loss := _loss(found, data):
            copy = free_name(self.path, "bak")
            shutil.copy2(self.path, copy)
            print(f"twotenjack: {self.path} {loss}. It is kept as {copy}", file=sys.stderr)
        replace(self.path, data)
        self._known = data

    def _failure(self, cause: str) -> UserError:
        return UserError(f"cannot write the save {self.path}: {cause}")


def _loss(old: bytes, new: bytes) -> str | None:
    """Why the file deserves a copy first. A program that replaces its own nvm needs none."""
    if old in (b"", BLANK):
        return None
    overwritten = any(before not in (after, 0xFF) for before, after in zip(old, new, strict=False))
    if len(old) != SIZE or (overwritten and has_save(new) and not has_save(old)):
        return "is no save of this game"
    if _is_save(old) and not _is_save(new):
        return "is a save of the game, and another program is writing over it"
    return None


def _is_save(data: bytes) -> bool:
    try:
        read_save(data)
    except DamagedError:
        return False
    except NewerError:
        pass
    return has_save(data)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(SIZE + 1)
    except FileNotFoundError:
        return b""


def free_name(path: Path, suffix: str) -> Path:
    names = (Path(f"{path}.{suffix}{number or ''}") for number in itertools.count())
    return next(name for name in names if not os.path.lexists(name))


def replace(path: Path, data: bytes) -> None:
    """In one step, so that a crash leaves the old file or the new one."""
    handle, draft = tempfile.mkstemp(".tmp", ".save-", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        if path.exists():
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
