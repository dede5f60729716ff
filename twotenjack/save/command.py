"""The three actions. A save is checked before it is restored, and copied before it is replaced."""

import argparse
from pathlib import Path

from engine.save.reading import DamagedError, NewerError, has_save, open_save, read_save, restored
from engine.save.sections import Sections
from sim.chips.nvm import BLANK, SIZE
from twotenjack.errors import UserError
from twotenjack.flash.backup import copy_to_laptop
from twotenjack.paths import user_path
from twotenjack.save.port import find_port
from twotenjack.save.repl import stopped_board
from twotenjack.save.words import describe, summary
from twotenjack.simulate.savefile import SaveFile, default_save


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    for name, purpose, default in (
        ("show", "print a save in words", "the simulator's own save"),
        ("backup", "copy the board's save to a file", "a new one in your data folder"),
        ("restore", "copy a file to the board, in place of its save", None),
    ):
        action = actions.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        action.add_argument(
            "file",
            metavar="FILE",
            type=user_path,
            nargs="?" if default else None,
            help=f"default: {default}" if default else "a backup, or a save of the simulator",
        )
        if name != "show":
            action.add_argument(
                "--port",
                type=lambda text: text.strip().strip("\"'"),
                help="the board's serial port, such as /dev/ttyACM0 or COM3 (default: find it)",
            )


def main(args: argparse.Namespace) -> int:
    if args.action == "show":
        _show(args.file)
    elif args.action == "backup":
        _backup(args.file, args.port)
    else:
        _restore(args.file, args.port)
    return 0


def _show(file: Path | None) -> None:
    path = file or default_save()
    if not file and not path.exists():
        print(f"The simulator has saved nothing yet. Its save will be {path}")
        return
    save = _checked(_read(path), path)
    if save is None:
        raise UserError(f"{path} is from a newer version of the game. Update twotenjack.")
    print(f"The save in {path}", *describe(save), sep="\n")


def _backup(file: Path | None, port: str | None) -> None:
    before = _read(file) if file and file.exists() else BLANK
    if before != BLANK and not has_save(before):
        raise UserError(f"{file} exists, and is no save of this game. Choose another name.")
    with stopped_board(port or find_port()) as board:
        data = board.read_nvm()
    if not has_save(data):
        raise UserError("the board's memory holds no save of this game. Nothing was changed.")
    # A damaged save never takes the place of an earlier backup.
    if file is None or (before != BLANK and "damaged" in open_save(data)[1]):
        file = _keep("save.nvm", data)
    elif data != before:
        if before != BLANK:
            print(f"What {file} held is kept as {_keep(file.name, before)}")
        SaveFile(file).write(data)
    print(f"The board's save is copied to {file}", *summary(data), sep="\n")


def _restore(file: Path, port: str | None) -> None:
    backup = _read(file)
    _checked(backup, file)
    with stopped_board(port or find_port()) as board:
        before = board.read_nvm()
        data = restored(backup, before)
        if before not in (data, BLANK):
            print(f"What the board held is kept as {_keep('save.nvm', before)}", flush=True)
        if before != data:  # every write wears the chip
            board.write_nvm(data)
            if board.read_nvm() != data:
                raise UserError(
                    "the save did not read back as it was written. Run this again. If that fails "
                    "too, the board's memory may be worn out."
                )
    print(f"The board now has the save from {file}", *summary(backup), sep="\n")


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise UserError(f"{path} {'is not a file' if path.exists() else 'does not exist'}.")
    with open(path, "rb") as file:
        data = file.read(SIZE + 1)
    if len(data) > SIZE:
        raise UserError(f"{path} is no save of this game: it has over {SIZE:,} bytes.")
    return data.ljust(SIZE, b"\xff")


def _checked(data: bytes, place: Path) -> Sections | None:
    """The save, or None for one that is whole but of a newer format."""
    if not has_save(data):
        raise UserError(f"{place} holds no save of this game. Nothing was changed.")
    try:
        return read_save(data)
    except NewerError:
        return None
    except DamagedError:
        raise UserError(f"the save in {place} is damaged. Nothing was changed.") from None


def _keep(name: str, data: bytes) -> Path:
    return copy_to_laptop({name: data}) / name
