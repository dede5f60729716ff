"""Puts a download in its place in .cache/."""

from pathlib import Path


def put_in_place(draft: Path, folder: Path) -> None:
    """Rename a finished download. If another process put one there first, that one is kept."""
    try:
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():
            raise
