"""The command line: choose a board, plan, check, and only then write."""

import argparse
import contextlib
import errno
import platform
import sys
from pathlib import Path

from twotenjack.errors import UserError
from twotenjack.flash import boards, bundle, disk, firmware
from twotenjack.flash.backup import BACKUP, copy_to_laptop
from twotenjack.flash.boards import Board
from twotenjack.flash.build import build
from twotenjack.flash.draft import Draft, Step
from twotenjack.flash.finder import choose_board
from twotenjack.flash.plan import Plan
from twotenjack.flash.uf2 import read_firmware
from twotenjack.flash.updating import UPDATING
from twotenjack.paths import data_folder, game_folder, user_path

CONFLICTS = (
    ("zip", "drive"),
    ("zip", "firmware"),
    ("zip", "remove"),
    ("remove", "firmware"),
    ("remove", "source"),
)
READ_ONLY = (
    "{} is read-only, and is unchanged. Eject the drive, press reset and run this again. If a "
    "boot.py locks it, start in safe mode: press reset, and again while the light blinks yellow."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--drive", metavar="DIR", type=user_path, help="the board's drive (default: find it)")
    add("--source", action="store_true", help="install readable .py files instead of .mpy")
    add("--firmware", metavar="FILE.uf2", type=user_path, help="install this CircuitPython first")
    add("--remove", action="store_true", help="take the game off, and put your files back")
    add("--dry-run", action="store_true", help="list the plan, and change nothing")
    add("--zip", metavar="FILE", type=user_path, help="write a bundle to drag onto CIRCUITPY")


def main(args: argparse.Namespace) -> int:
    for one, other in CONFLICTS:
        if getattr(args, one) and getattr(args, other):
            raise UserError(f"--{one} and --{other} do not go together. Leave one out.")
    try:
        if args.zip:
            _zip(args.zip, args.source, args.dry_run)
        elif args.remove:
            _remove(choose_board(args.drive), args.dry_run)
        else:
            _install(args.drive, args.firmware, args.source, args.dry_run)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(
            f"cannot use {error.filename or 'a file'}: {error.strerror or error}. "
            "If it is on the board, check the cable and run this again."
        ) from error
    return 0


def _zip(path: Path, source: bool, dry_run: bool) -> None:
    bundle.check_target(path)
    files = bundle.bundle_files(build(game_folder(), source).files(source))
    if dry_run:
        print(f"Dry run. {path} would hold:", *files, sep="\n  ")
        return
    bundle.write_bundle(path, files)
    print(f"Wrote {path}. Unpack it, and drag all that it holds onto CIRCUITPY.")
    print("Dragging replaces code.py with no backup, so copy yours somewhere safe first.")


def _install(drive: Path | None, uf2: Path | None, source: bool, dry_run: bool) -> None:
    image = read_firmware(uf2) if uf2 else None
    board = choose_board(drive)
    print(f"Found {board}", flush=True)
    game = None
    if image and firmware.is_needed(image, board):
        if not image.version:
            _warn(f"{uf2} fits the chip, but does not say that it is CircuitPython.")
        if () < boards.release(board.version) < boards.OLDEST_SAFE_BOOTLOADER:
            _warn(
                f"bootloader {board.version} can erase part of the chip at power-on. Adafruit "
                f"advises the update at https://circuitpython.org/board/{board.id}/"
            )
        if dry_run:
            print(f"Dry run. It would copy {uf2}, wait for CIRCUITPY and install the game there.")
            return
        game = build(game_folder(), source)  # a failure here must come before any write
        board = firmware.install(image, board)
        print(f"Found {board}", flush=True)
    elif image:
        print("CircuitPython is running already, so the firmware is not copied.")
    boards.check(board)
    if boards.release(board.version)[0] > boards.NEWEST_MAJOR:
        source = True
        _warn(
            f"CircuitPython {board.version} is newer than any that this game was tried on. "
            "It gets source files, which start slowly and need more memory."
        )
    free, cluster = _space(board)
    plan = Plan(Draft(board.root, cluster), game or build(game_folder(), source))
    plan.install(source)
    if not plan.draft.steps:
        print("The game is up to date. Nothing was changed.")
    elif _carry_out(plan, board.root, free, dry_run):
        print("Done. The game starts by itself. Eject the drive before you unplug it.")


def _remove(board: Board, dry_run: bool) -> None:
    if board.bootloader:
        raise UserError(f"{board} shows no files. Press reset once, and run this again.")
    print(f"Found {board}", flush=True)
    game = build(game_folder(), source=True)
    free, cluster = _space(board)
    for full in (False, True):
        plan = Plan(Draft(board.root, cluster), game)
        plan.remove(full)
        if plan.draft.room_needed <= free:
            break
    if not plan.draft.steps:
        print("The game is not on this drive. Nothing was changed.")
    elif _carry_out(plan, board.root, free, dry_run):
        for path in plan.restored:
            print(f"Put back your {path}")
        if plan.draft.find(BACKUP):
            print(f"Your other files and edits are in {board.root / BACKUP}")
        print("Done. The game is removed, and its save is still on the board.")


def _space(board: Board) -> tuple[int, int]:
    return disk.space(board.root, boards.DRIVE_BYTES.get(board.id, sys.maxsize))


def _carry_out(plan: Plan, root: Path, free: int, dry_run: bool) -> bool:
    """Check the drive, then take the steps or list them. Return whether they were taken."""
    steps, kept = plan.draft.steps, plan.backup.kept
    if locked := disk.locked_folder(root, steps):
        raise UserError(READ_ONLY.format(locked))
    if plan.draft.room_needed > free:
        raise UserError(
            f"not enough room on {root}: this needs {-(-plan.draft.room_needed // 1024)} KB, and "
            f"{free // 1024} KB of space is free. Move some files off the drive, empty the "
            "laptop's trash, and run this again. The drive is unchanged."
        )
    copies = {item.path: item.data for item in kept} | plan.changed_texts
    if dry_run:
        print("Dry run. The plan is:")
        for path in copies:
            print(f"  copy your {path} to {data_folder() / 'backups'}")
        for step in steps:
            print(f"  {_describe(step)}")
        return False
    if platform.mac_ver()[0].split(".")[:2] in [["14", minor] for minor in "0123"]:
        _warn("macOS 14 before 14.4 delays writes to small drives. Wait a minute, then eject.")
    if copies:
        folder = copy_to_laptop(copies)
        for path in plan.changed_texts:
            print(f"{path} has changed. In case you edited it, it is copied to {folder / path}")
        if kept:
            print(f"Your files in the way are copied to {folder}, and set aside on the drive:")
        for item in kept:
            print(f"  {item.path} -> {item.place}")
    _take(steps, root)
    return True


def _take(steps: list[Step], root: Path) -> None:
    again = "Run the same command again to finish. None of your files is lost."
    for done, step in enumerate(steps):
        count = f"{done + 1:{len(str(len(steps)))}}/{len(steps)}"
        # A reader that leaves, as `head` does, must not strand the board on "updating".
        with contextlib.suppress(OSError):
            print(f"[{count}] {_describe(step)}", flush=True)
        try:
            disk.perform(root, step)
        except KeyboardInterrupt:
            print(f"\nStopped. {again}", file=sys.stderr)
            raise
        except OSError as error:
            # Windows tells of a write-protected drive only when a write fails.
            if not done and error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
                raise UserError(READ_ONLY.format(root)) from error
            cure = "Make room on the drive" if error.errno == errno.ENOSPC else "Check the cable"
            raise UserError(
                f"could not {_describe(step)}: {error.strerror or error}. {cure}. {again}"
            ) from error


def _describe(step: Step) -> str:
    if step.action == "move":
        return f"move {step.path} to {step.to}"
    verb = {"mkdir": "make folder", "rmdir": "delete folder"}.get(step.action, step.action)
    return f"{verb} {step.path}" + (' (shows "updating")' if step.data == UPDATING else "")


def _warn(text: str) -> None:
    print(f"Warning: {text}", file=sys.stderr)
