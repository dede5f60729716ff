"""The only code that changes a CIRCUITPY drive."""

import contextlib
import errno
import os
import shutil
import stat
import sys
from pathlib import Path

from twotenjack.flash import litter
from twotenjack.flash.draft import Step, parents
from twotenjack.flash.plan import PARTIAL

FOLDER_CLUSTER = 1024


def space(root: Path, capacity: int) -> tuple[int, int]:
    """The free bytes on a drive, and the size of the clusters in which it hands them out."""
    free = shutil.disk_usage(root).free
    if os.path.ismount(root.resolve()):
        return free, _cluster(root)
    # A folder stands for a drive, so it gets no more room than the board has.
    sizes = (path.lstat().st_size for path in root.rglob("*") if not path.is_dir())
    used = sum(-(-size // FOLDER_CLUSTER) * FOLDER_CLUSTER for size in sizes)
    return max(0, min(free, capacity - used)), FOLDER_CLUSTER


def _cluster(root: Path) -> int:
    if sys.platform == "win32":
        import ctypes

        sectors, size, free, total = (ctypes.c_ulong() for _ in range(4))
        answers = map(ctypes.byref, (sectors, size, free, total))
        ctypes.windll.kernel32.GetDiskFreeSpaceW(root.resolve().anchor, *answers)
        return sectors.value * size.value or FOLDER_CLUSTER
    else:
        return os.statvfs(root).f_frsize or FOLDER_CLUSTER


def locked_folder(root: Path, steps: list[Step]) -> Path | None:
    """A read-only folder that the steps would change, if there is one."""
    names = {
        name
        for step in steps
        for name in parents(step.on_drive(step.path))[-1:] + parents(step.on_drive(step.to))
    }
    for folder in [root, *(root / name for name in sorted(names))]:
        # The mode is read too, since os.access() lets an administrator write anywhere.
        if folder.is_dir() and not (
            os.access(folder, os.W_OK) and (os.name == "nt" or folder.stat().st_mode & 0o222)
        ):
            return folder
    return None


def perform(root: Path, step: Step) -> None:
    """Take one step, and see it onto the drive before the next begins."""
    root /= step.folder
    path = root / step.path
    if step.action == "write":
        _write(root / PARTIAL, step.data)
        _unlock(path)
        os.replace(root / PARTIAL, path)
    elif step.action == "mkdir":
        path.mkdir()
    elif step.action == "rmdir":
        litter.sweep(path)
        path.rmdir()
    elif step.action == "move":
        _unlock(root / step.to)
        os.replace(path, root / step.to)
        litter.follow(path, root / step.to)
        _sync_folder((root / step.to).parent)
    else:
        litter.sweep(path)
        _unlock(path)
        path.unlink()
    _sync_folder(path.parent)
    if step.action == "write":
        _sync_folder(root)
        _verify(path, step.data)


def _write(path: Path, data: bytes) -> None:
    try:
        with open(path, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _verify(path, data)
    except OSError:
        with contextlib.suppress(OSError):
            path.unlink()
        raise


def _verify(path: Path, data: bytes) -> None:
    with open(path, "rb") as file:
        if sys.platform == "linux":
            # Read from the drive, not from the laptop's memory of what it sent.
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        if file.read() != data:
            raise OSError(errno.EIO, "it did not read back as it was written")


def _unlock(path: Path) -> None:
    """Windows will not replace or delete a file that is marked read-only."""
    if os.name == "nt" and path.is_file():
        path.chmod(stat.S_IWRITE | stat.S_IREAD)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and does not hold back writes to a removable drive.
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
