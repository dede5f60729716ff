"""`twotenjack play`: the simulator in a window."""

import argparse
import re
import secrets
import signal
import sys
from contextlib import suppress

from sim.console import HEADING
from sim.window.window import Window, has_screen
from twotenjack.pointing import attach_pointer
from twotenjack.savefile import default_save
from twotenjack.simulate import Saving, add_board_arguments, echo, switched_on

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
        "I, J, K and L tilt the board. "
        "The mouse and game pads work too. "
        "With no screen, it plays one demonstration match and keeps no save."
    )


def main(args: argparse.Namespace) -> int:
    seed = secrets.randbits(64)
    return _play(args, seed) if has_screen() else _demonstrate(args, seed)


def _play(args: argparse.Namespace, seed: int) -> int:
    saving = Saving(args.save or default_save(args.drive), args.drive)
    window: Window | None = None
    last_words: list[str] = []

    def hear(text: str) -> None:
        (last_words.append if window and not window.open else _echo_if_heard)(text)

    with switched_on(args, seed, saving, usb=True, render_all=True, on_print=hear) as badge:
        pointer = None if args.drive or args.firmware else attach_pointer(badge)
        window = opened = Window(badge, "Two-Ten-Jack", "twotenjack", pointer, args.large)
        saving.on_failure = lambda cause: opened.notify(f"Not saved: {cause}")
        before = [signal.signal(n, lambda *_: setattr(opened, "open", False)) for n in SIGNALS]
        try:
            window.run()
        finally:
            for number, handler in zip(SIGNALS, before, strict=True):
                signal.signal(number, handler)
        # Closing the window is a Ctrl-C to the program, whose traceback would look like a fault.
        said = "".join(last_words)
        _echo_if_heard(said if badge.failed else said.partition(HEADING)[0])
    return 1 if badge.failed else 0


def _echo_if_heard(text: str) -> None:
    """A window outlives its terminal for long enough to save the match."""
    with suppress(OSError):
        echo(text)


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
