"""Where the game's files and the player's files are."""

import os
from pathlib import Path

import platformdirs


def game_folder() -> Path:
    """The folder that holds code.py, engine/, hw/ and lib/, in a clone or in an installed wheel."""
    package = Path(__file__).resolve().parent
    packaged = package / "game"
    return packaged if (packaged / "engine").is_dir() else package.parent


def data_folder() -> Path:
    """The folder for saves and backups. It may not exist yet."""
    chosen = os.environ.get("TWOTENJACK_DATA")
    if chosen:
        return user_path(chosen)
    return platformdirs.user_data_path("twotenjack", appauthor=False)


def user_path(text: str) -> Path:
    """A path as it was typed. No shell expands the ~ in `--save=~/x`, and cmd.exe never does."""
    return Path(os.path.expanduser(text))
