"""Takes a plan's steps, and shows on one line how far it has come."""

import contextlib
import errno
import sys
from pathlib import Path

from twotenjack.errors import UserError
from twotenjack.flash import disk
from twotenjack.flash.draft import Step
from twotenjack.flash.updating import UPDATING

READ_ONLY = (
    "{} is read-only, and is unchanged. Eject the drive, press reset and run this again. If a "
    "boot.py locks it, start in safe mode: press reset, and again while the red LED on the back "
    "blinks."
)
AGAIN = "Run the same command again to finish. None of your files is lost."


def take(steps: list[Step], root: Path) -> None:
    line = f"Making {len(steps)} change{'s' * (len(steps) > 1)} to the drive"
    live = sys.stdout.isatty()  # a log would keep every count
    _show(line)
    try:
        for done, step in enumerate(steps):
            _perform(root, step, first=not done)
            if live:
                _show(f"\r{line}: {100 * (done + 1) // len(steps)}%")
    except KeyboardInterrupt:
        print(f"\nStopped. {AGAIN}", end="", file=sys.stderr, flush=True)
        raise
    finally:
        _show("\n")


def describe(step: Step) -> str:
    path = step.on_drive(step.path)
    if step.action == "move":
        return f"move {path} to {step.on_drive(step.to)}"
    verb = {"mkdir": "make folder", "rmdir": "delete folder"}.get(step.action, step.action)
    return f"{verb} {path}" + (' (shows "updating")' if step.data == UPDATING else "")


def _perform(root: Path, step: Step, first: bool) -> None:
    try:
        disk.perform(root, step)
    except OSError as error:
        # Windows tells of a write-protected drive only when a write fails.
        if first and error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise UserError(READ_ONLY.format(root)) from error
        cure = "Make room on the drive" if error.errno == errno.ENOSPC else "Check the cable"
        raise UserError(
            f"could not {describe(step)}: {error.strerror or error}. {cure}. {AGAIN}"
        ) from error


def _show(text: str) -> None:
    # A reader that leaves, as `head` does, must not strand the board on "updating".
    with contextlib.suppress(OSError):
        print(text, end="", flush=True)
