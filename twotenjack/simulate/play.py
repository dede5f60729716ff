"""`twotenjack play`: the simulator in a window."""

import argparse
import re
import secrets
import signal
import sys
from contextlib import ExitStack

from sim.window.window import has_screen
from twotenjack.simulate.options import add_board_arguments, switched_on
from twotenjack.simulate.workbench import Workbench

MOST_DEMONSTRATION_TAPS = 20_000
# Ctrl-C, `kill` and a closed terminal all close the window in the way that saves.
SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_arguments(
        parser, seed="a new one each time", save="in your data folder, one for each drive"
    )
    parser.add_argument(
        "--large", action="store_true", help="open on the screen alone, large (V switches)"
    )
    parser.epilog = (
        "Keys: the arrows, X or Enter for A, Z or Backspace for B, Esc for START, Tab for SELECT, "
        "P for a picture, G for a GIF, V for the large view and F for full screen. "
        "I, J, K and L tilt the board, and R resets it. Saving a file restarts the program. "
        "The mouse and game pads work too. "
        "With no screen, it plays one demonstration match and keeps no save."
    )


def main(args: argparse.Namespace) -> int:
    return _play(args) if has_screen() else _demonstrate(args)


def _play(args: argparse.Namespace) -> int:
    with ExitStack() as handlers, Workbench(args) as bench:
        for number in SIGNALS:
            before = signal.signal(number, lambda *_: setattr(bench.window, "open", False))
            handlers.callback(signal.signal, number, before)
        bench.run()
    return 1 if bench.badge.failed else 0


def _demonstrate(args: argparse.Namespace) -> int:
    print(
        "There is no screen, so here is one demonstration match, played by tapping A. "
        "No save is read or written.",
        file=sys.stderr,
    )
    with switched_on(args, secrets.randbits(64)) as badge:
        for _ in range(MOST_DEMONSTRATION_TAPS):
            over = re.search("^match over", badge.console, re.MULTILINE)
            if over or badge.failed or not badge.running:
                break
            badge.tap("A")
        else:
            print(f"No match ended in {MOST_DEMONSTRATION_TAPS:,} taps.", file=sys.stderr)
    return 1 if badge.failed else 0
