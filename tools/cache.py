"""Puts a download in its place in .cache/."""

from pathlib import Path


def put_in_place(draft: Path, folder: Path) -> None:
    """Rename a finished download. Tests run side by side, so another's may be there by now."""
    try:
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():
            raise
