"""The command line: choose a board, plan, check, and only then write."""

import argparse
import platform
import sys
from pathlib import Path

from twotenjack.build import translations
from twotenjack.build.drive import Build, build
from twotenjack.build.sources import PROGRAM
from twotenjack.errors import UserError
from twotenjack.flash import boards, bundle, disk, firmware, progress
from twotenjack.flash.backup import BACKUP, copy_to_laptop
from twotenjack.flash.boards import Board
from twotenjack.flash.draft import Draft, Step, fold
from twotenjack.flash.finder import choose_board
from twotenjack.flash.home import Home, choose_home, typed_folder
from twotenjack.flash.plan import Plan
from twotenjack.flash.uf2 import read_firmware
from twotenjack.paths import data_folder, game_folder, user_path

CONFLICTS = (
    ("zip", "drive"),
    ("zip", "firmware"),
    ("zip", "into"),
    ("zip", "remove"),
    ("remove", "firmware"),
)
NO_SOURCE = (
    "--source is gone, as the board ran out of memory with it. Leave it out, and the compiled game "
    "replaces the source files. Where there is no compiler, drag the game's zip onto CIRCUITPY."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--drive", metavar="DIR", type=user_path, help="the board's drive (default: find it)")
    add("--source", action="store_true", help=argparse.SUPPRESS)
    add(
        "--into",
        metavar="FOLDER",
        type=typed_folder,
        help="use this folder of the drive, and leave your code.py alone "
        "(default: where the game is, or else the top of the drive)",
    )
    add("--firmware", metavar="FILE.uf2", type=user_path, help="install this CircuitPython first")
    add("--remove", action="store_true", help="take the game off, and put your files back")
    add("--dry-run", action="store_true", help="list the plan, and change nothing")
    add("--zip", metavar="FILE", type=user_path, help="write a bundle to drag onto CIRCUITPY")


def main(args: argparse.Namespace) -> int:
    if args.source:
        raise UserError(NO_SOURCE)
    for one, other in CONFLICTS:
        if getattr(args, one) and getattr(args, other):
            raise UserError(f"--{one} and --{other} do not go together. Leave one out.")
    try:
        if args.zip:
            _zip(args.zip, args.dry_run)
        elif args.remove:
            _remove(choose_board(args.drive), args.into, args.dry_run)
        else:
            _install(args.drive, args.into, args.firmware, args.dry_run)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(
            f"cannot use {error.filename or 'a file'}: {error.strerror or error}. "
            "If it is on the board, check the cable and run this again."
        ) from error
    return 0


def _zip(path: Path, dry_run: bool) -> None:
    bundle.check_target(path)
    files = bundle.bundle_files(_build().compiled)
    if dry_run:
        print(f"Dry run. {path} would hold:", *files, sep="\n  ")
        return
    bundle.write_bundle(path, files)
    print(f"Wrote {path}, for {boards.VERSIONS}.")
    print("Unpack it, and drag all that it holds onto CIRCUITPY.")
    print("Dragging replaces code.py with no backup, so copy yours somewhere safe first.")


def _install(drive: Path | None, into: str | None, uf2: Path | None, dry_run: bool) -> None:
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
        game = _build()  # a failure here must come before any write
        board = firmware.install(image, board)
        print(f"Found {board}", flush=True)
    elif image:
        print("CircuitPython is running already, so the firmware is not copied.")
    boards.check(board)
    if boards.release(board.version)[0] > boards.NEWEST_MAJOR:
        _warn(
            f"CircuitPython {board.version} is newer than any that this game was tried on. "
            "If it cannot load the game, the board's screen will say so."
        )
    free, cluster = _space(board)
    game = game or _build()
    home = choose_home(board.root, cluster, game.compiled, into)
    plan = Plan(home.draft(), game.compiled)
    making = home.making()
    plan.install(game.imports, len(making.steps))
    _check_added_languages(plan.draft, game)
    for path in home.shadows(game.imports):
        _warn(f"your {path} hides a module of CircuitPython's that the game needs. Rename it.")
    steps = making.steps + home.placed(plan.draft.steps)
    if not steps:
        print("The game is up to date. Nothing was changed.")
    elif _carry_out(plan, home, steps, free - making.room_needed, dry_run):
        print("Done. Eject the drive before you unplug it.")
        if not home.folder:
            print(
                "If the title does not show, press reset: the board is in safe mode or at the REPL."
            )
    if home.folder:
        print(home.how_to_start())


def _build() -> Build:
    game = build(game_folder())
    if faults := translations.faults(game.written, game.written.get(translations.ENGLISH, b"")):
        lines = "".join(f"\n  {fault}" for fault in faults)
        raise UserError(f"nothing was written, as a language file needs mending:{lines}")
    for blemish in translations.blemishes(game.written, game.written):
        _warn(blemish)
    return game


def _check_added_languages(draft: Draft, game: Build) -> None:
    """A translation that the owner put on the drive stays there, whatever it holds."""
    ours = {fold(path) for path in game.written}
    added = {
        path: draft.read(path)
        for path in draft.files()
        if translations.is_language(path) and fold(path) not in ours
    }
    for fault in translations.faults(added, game.written.get(translations.ENGLISH, b"")):
        _warn(f"the game will show English in place of the drive's {fault}")
    for blemish in translations.blemishes(added, game.written):
        _warn(f"the drive's {blemish}")


def _remove(board: Board, into: str | None, dry_run: bool) -> None:
    if board.bootloader:
        raise UserError(f"{board} shows no files. Press reset once, and run this again.")
    print(f"Found {board}", flush=True)
    free, cluster = _space(board)
    home = choose_home(board.root, cluster, {}, into)
    for full in (False, True):
        plan = Plan(home.draft(), {})
        plan.remove(full)
        if plan.draft.room_needed <= free:
            break
    steps = home.placed(plan.draft.steps)
    if plan.draft.is_empty():
        steps += home.unmaking(plan.levels_made)
    if not steps:
        print(f"The game is not {home if into else 'on this drive'}. Nothing was changed.")
        print("If you can see it there, its list of files is lost: flash it again, then remove it.")
    elif _carry_out(plan, home, steps, free, dry_run):
        for path in plan.restored:
            print(f"Put back your {home.path(path)}")
        for path in plan.left:
            print(f"Left {home.path(path)}, as your own files in that folder need it")
        if plan.draft.find(BACKUP):
            print(f"Your other files and edits are in {board.root / home.path(BACKUP)}")
        print("Done. The game is removed, and its save is still on the board.")
        if home.folder:
            print(f"If your code.py starts /{home.path(PROGRAM)}, take those lines out.")


def _space(board: Board) -> tuple[int, int]:
    return disk.space(board.root, boards.DRIVE_BYTES.get(board.id, sys.maxsize))


def _carry_out(plan: Plan, home: Home, steps: list[Step], free: int, dry_run: bool) -> bool:
    """Check the drive, then take the steps or list them. Return whether they were taken."""
    root, kept = home.root, plan.backup.kept
    if locked := disk.locked_folder(root, steps):
        raise UserError(progress.READ_ONLY.format(locked))
    if plan.draft.room_needed > free:
        raise UserError(
            f"not enough room on {root}: this needs {-(-plan.draft.room_needed // 1024)} KB, and "
            f"{free // 1024} KB of space is free. Move some files off the drive, empty the "
            "laptop's trash, and run this again. The drive is unchanged."
        )
    changed = {home.path(path): data for path, data in plan.changed.items()}
    copies = {home.path(item.path): item.data for item in kept} | changed
    if dry_run:
        print("Dry run. The plan is:")
        for path in copies:
            print(f"  copy your {path} to {data_folder() / 'backups'}")
        for step in steps:
            print(f"  {progress.describe(step)}")
        return False
    if platform.mac_ver()[0].split(".")[:2] in [["14", minor] for minor in "0123"]:
        _warn("macOS 14 before 14.4 delays writes to small drives. Wait a minute, then eject.")
    if copies:
        folder = copy_to_laptop(copies)
        for path in changed:
            print(f"{path} has changed. In case you edited it, it is copied to {folder / path}")
        if kept:
            print(f"Your files in the way are copied to {folder}, and set aside on the drive:")
        for item in kept:
            print(f"  {home.path(item.path)} -> {home.path(item.place)}")
    progress.take(steps, root)
    return True


def _warn(text: str) -> None:
    print(f"Warning: {text}", file=sys.stderr)
