"""Where the game's files and the player's files are."""

import argparse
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
    chosen = os.environ.get("TWOTENJACK_DATA", "").strip().strip("\"'")
    if chosen:
        return Path(os.path.expanduser(chosen))
    return platformdirs.user_data_path("twotenjack", appauthor=False)


def user_path(text: str) -> Path:
    """A path as it was typed or pasted, for an argument's `type`."""
    # cmd.exe leaves a quote at the end of "E:\", and a pasted path may bring spaces.
    bare = text.strip().strip("\"'")
    if not bare:
        raise argparse.ArgumentTypeError("the path is empty")
    if len(bare) == 2 and bare[1] == ":":
        bare += "/"  # E: alone means the folder last used on that drive
    elif os.path.exists(os.path.expanduser(text)):
        bare = text
    # No shell expands the ~ in `--save=~/x`, and cmd.exe never does.
    return Path(os.path.expanduser(bare))
