"""Notices that a file of a drive has been saved, and not what an editor leaves beside it."""

import os
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import watchfiles

QUIET_MS = 50  # an editor saves in several steps, and they count as one
# Hidden files, caches and logs; the backups, drafts and locks of vim, Emacs, VS Code, JetBrains
# and others; and the number that vim writes to learn whether it may write in a folder.
PASSING = re.compile(
    r"[.#].*|__pycache__|\d{4,5}|.*(~|___|\.(sw.|tmp|vsctmp|bak|log|lock)|\.sb-[\w-]+)"
)


def is_passing(path: Path) -> bool:
    """Whether a file, by its path on the drive, is no part of a program."""
    return bool(PASSING.fullmatch(path.name)) or any(
        folder.startswith((".", "__pycache__")) for folder in path.parent.parts
    )


@contextmanager
def watched(folder: Path, matters: Callable[[Path], bool]) -> Iterator[threading.Event]:
    """An event that is set at each change of a file that `matters`, by its path in the folder."""
    folder = Path(os.path.realpath(folder))
    saved, done = threading.Event(), threading.Event()

    def counts(change: watchfiles.Change, name: str) -> bool:
        # Some systems also call a folder modified when a file in it comes or goes.
        if change is watchfiles.Change.modified and os.path.isdir(name):
            return False
        path = Path(os.path.relpath(name, folder))
        return not is_passing(path) and matters(path)

    batches = watchfiles.watch(
        folder,
        watch_filter=counts,
        step=QUIET_MS,
        stop_event=done,
        rust_timeout=QUIET_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )

    def follow() -> None:
        for changes in batches:
            if changes:
                saved.set()

    if next(batches):  # the watch begins here, so that no later save can be missed
        saved.set()
    thread = threading.Thread(target=follow, name="files", daemon=True)
    thread.start()
    try:
        yield saved
    finally:
        done.set()
        thread.join()
