"""`twotenjack play`: the simulator in a window."""

import argparse
import re
import secrets
import signal
import sys

from sim.window.window import Window, has_screen
from twotenjack.errors import UserError
from twotenjack.paths import data_folder
from twotenjack.savefile import SaveFile
from twotenjack.simulate import add_board_arguments, switched_on

MOST_DEMONSTRATION_TAPS = 20_000
# Ctrl-C, `kill` and a closed terminal all close the window in the way that saves.
SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_arguments(parser, seed="a new one each time", save="save.nvm in your data folder")
    parser.epilog = (
        "Keys: the arrows, X or Enter for A, Z or Backspace for B, Esc for START, Tab for SELECT, "
        "P for a picture, G for a GIF and F for full screen. The mouse and game pads work too. "
        "With no screen, it plays one demonstration match and keeps no save."
    )


def main(args: argparse.Namespace) -> int:
    seed = secrets.randbits(64)
    return _play(args, seed) if has_screen() else _demonstrate(args, seed)


def _play(args: argparse.Namespace, seed: int) -> int:
    save = SaveFile(args.save or data_folder() / "save.nvm")
    window: Window | None = None
    unsaved: UserError | None = None

    def write(data: bytes) -> None:
        """A full disk must not end the match. The next save may work."""
        nonlocal unsaved
        try:
            save.write(data)
            unsaved = None
        except UserError as error:
            unsaved = error
            if window:
                window.notify("Not saved: " + str(error).rpartition(": ")[2])

    with switched_on(args, seed, save.data, write, window=True) as badge:
        window = opened = Window(badge, "Two-Ten-Jack", "twotenjack")
        before = [signal.signal(n, lambda *_: setattr(opened, "open", False)) for n in SIGNALS]
        try:
            window.run()
        finally:
            for number, handler in zip(SIGNALS, before, strict=True):
                signal.signal(number, handler)
    if unsaved:
        raise unsaved
    return 1 if badge.failed else 0


def _demonstrate(args: argparse.Namespace, seed: int) -> int:
    print(
        "There is no screen, so here is one demonstration match, played by tapping A. "
        "No save is read or written.",
        file=sys.stderr,
    )
    with switched_on(args, seed) as badge:
        for _ in range(MOST_DEMONSTRATION_TAPS):
            over = re.search("^match over", badge.console, re.MULTILINE)
            if over or badge.failed or not badge.running:
                break
            badge.tap("A")
        else:
            print(f"No match ended in {MOST_DEMONSTRATION_TAPS:,} taps.", file=sys.stderr)
    return 1 if badge.failed else 0
