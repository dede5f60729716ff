"""The `twotenjack` command. Each subcommand is a module, imported only when it is chosen."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from twotenjack.errors import UserError
from twotenjack.paths import game_folder

# By module. A command has the last part of its module's name.
COMMANDS = {
    "simulate.play": "play in a window, on a simulated PyBadge",
    "simulate.run": "press the simulator's buttons from a script, with no window",
    "flash": "put the game on a plugged-in board",
    "build.compile": "copy your own program, with its modules compiled for the board",
    "bot": "be an opponent that talks on standard input and output",
    "records.replay": "print the tricks of a match from its record",
    "records.review": "print the coach's review of a match from its record",
    "save": "show a save, or copy it from or to a plugged-in board",
    "build.trace": "find the files and lines of a traceback from the board",
}

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand, and return its exit code."""
    folder = str(game_folder())
    if sys.path[:1] != [folder]:
        sys.path.insert(0, folder)
    from engine.ai import WeightsError

    # A stream that was closed before the start is None.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        # A console with a narrow code page must not crash on an accent.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except (UserError, WeightsError) as error:
        print(f"twotenjack: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()  # the reader has left, as `head` does
        return PIPE_CLOSED
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"twotenjack: {place}{error.strerror or error}", file=sys.stderr)
        _drop_output()
        return BAD_INPUT
    return status


def _drop_output() -> None:
    """If standard output cannot be written, Python would complain again at its last flush."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _dispatch(words: list[str]) -> int:
    from engine import VERSION

    parser = argparse.ArgumentParser(
        prog="twotenjack",
        description="The card game Two-Ten-Jack, for the Adafruit PyBadge and its simulator.",
        epilog="`twotenjack COMMAND --help` describes a command.",
    )
    parser.add_argument("--version", action="version", version=f"twotenjack {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    while words[:1] == ["--"]:  # `pipx run` and the like may leave one
        del words[0]
    if not words:
        parser.print_help(sys.stderr)
        return BAD_INPUT
    chosen = words[0] = words[0].strip().lower()
    for path, summary in COMMANDS.items():
        name = path.rpartition(".")[2]
        # No abbreviations: a flag added later must not break a command that works today.
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == chosen:
            module = importlib.import_module(f"twotenjack.{path}")
            module.add_arguments(command)
    args = parser.parse_args(words)
    status: int = module.main(args)
    return status
