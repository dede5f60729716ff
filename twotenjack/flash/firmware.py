"""Install CircuitPython through the board's bootloader drive."""

import contextlib
import os
import time
from pathlib import Path

from twotenjack.errors import UserError
from twotenjack.flash import finder
from twotenjack.flash.backup import copy_to_laptop
from twotenjack.flash.boards import NAMES, OLDEST, SUPPORTED, Board, firmware_steps, release
from twotenjack.flash.disk import locked_folder
from twotenjack.flash.uf2 import BY_HAND, Firmware

WAIT_SECONDS = 60
POLL_SECONDS = 0.5
# The bootloader offers the program now on the chip under this name.
CURRENT = "CURRENT.UF2"


def is_needed(firmware: Firmware, board: Board) -> bool:
    """Whether to copy it. Refuses firmware that is wrong for the board, or has no way in."""
    if board.id not in NAMES and (board.id or board.bootloader):
        raise UserError(f"{board} is another kind of board. {SUPPORTED}")
    if firmware.model and board.id not in firmware.model.lower():
        raise UserError(
            f"that firmware is for the {firmware.model}, not for {board}.\n"
            + firmware_steps(board.id)
        )
    if firmware.version and release(firmware.version) < OLDEST:
        raise UserError(
            f"that firmware is CircuitPython {firmware.version}, and the game needs 9.2 or later.\n"
            + firmware_steps(board.id)
        )
    if board.bootloader:
        if locked_folder(board.root, []):
            raise UserError(f"{board.root} is read-only. Double-press reset, and run this again.")
        return True
    if release(board.version) < OLDEST or firmware.version not in ("", board.version):
        raise UserError(
            f"{board} takes firmware only in its bootloader. Double-press reset, wait for a drive "
            "whose name ends in BOOT, and run this again on that drive."
        )
    return False


def install(firmware: Firmware, bootloader: Board) -> Board:
    """Copy the firmware, and return the CIRCUITPY drive that then appears."""
    if (bootloader.root / CURRENT).is_file():
        folder = copy_to_laptop({CURRENT: (bootloader.root / CURRENT).read_bytes()})
        print(f"The program that was on the board is copied to {folder / CURRENT}")
        print(f"To put it back, with the save that it holds, {BY_HAND}.")
    others = _circuitpy_drives(bootloader.root)
    print(f"Copying the firmware to {bootloader.root}", flush=True)
    trouble = _copy(firmware.data, bootloader.root / "firmware.uf2")
    print(f"Waiting up to {WAIT_SECONDS} s for CIRCUITPY", flush=True)
    for _ in range(int(WAIT_SECONDS / POLL_SECONDS)):
        new = [board for board in _circuitpy_drives(bootloader.root) if board not in others]
        # A boot_out.txt that is still being written gives no id.
        if ready := [board for board in new if board.id]:
            return finder.only_board(ready)
        time.sleep(POLL_SECONDS)
    raise UserError(
        f"CIRCUITPY did not appear{trouble}. If it shows in your file manager, open it and run "
        "this again without --firmware. If not, double-press reset and run this again."
    )


def _copy(data: bytes, path: Path) -> str:
    """Return what went wrong, which matters only if CIRCUITPY fails to appear."""
    try:
        file = open(path, "wb")  # noqa: SIM115
    except OSError as error:
        raise UserError(
            f"cannot write to {path.parent}: {error.strerror}. "
            "Double-press reset, and run this again."
        ) from error
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # The board restarts on the last block, so a good copy often ends in an error too.
        return f" (the copy ended with: {error.strerror})"
    return ""


def _circuitpy_drives(bootloader: Path) -> list[Board]:
    """CIRCUITPY is mounted where the bootloader was, beside it, or in a usual place."""
    places = [bootloader.absolute(), *finder.mount_points()]
    with contextlib.suppress(OSError):
        places += sorted(bootloader.absolute().parent.iterdir())
    return [board for board in finder.boards_at(places) if not board.bootloader]
