"""Check that the game fits the board. The budgets are in tools/board/budgets.py."""

import argparse
import sys
import tempfile
from pathlib import Path

from tools.board import checks
from twotenjack.build.compiler import compile_mpy
from twotenjack.build.drive import build
from twotenjack.build.sources import PROGRAM
from twotenjack.errors import UserError
from twotenjack.paths import game_folder


def main(words: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dev.py board", description=__doc__)
    known = ", ".join(checks.NAMES)
    parser.add_argument("names", nargs="*", metavar="CHECK", help=f"{known} (default: all)")
    parser.add_argument("--strict", action="store_true", help="fail if a check has to be skipped")
    args = parser.parse_args(words)
    names = [name.lower() for name in args.names] or checks.NAMES
    for name in names:
        if name not in checks.NAMES:
            parser.error(f"there is no check {name!r}, only {known}")

    try:
        game = build(game_folder())
        compile_mpy(game.written[PROGRAM], PROGRAM)  # the flasher leaves this one to the board
    except UserError as error:
        print(f"compile\n  FAULT   {error}")
        return 1
    print(f"compile\n  ok      {sum(path.endswith('.py') for path in game.written)} files compile")
    with tempfile.TemporaryDirectory() as scratch:
        ready = checks.prepare(game, Path(scratch))
        outcomes = {name: checks.run(name, ready[name]) for name in names}

    print()
    for outcome in (checks.PASSED, checks.SKIPPED, checks.FAILED):
        if those := [name for name in outcomes if outcomes[name] == outcome]:
            print(f"{outcome}: {', '.join(those)}")
    allowed = {checks.PASSED} if args.strict else {checks.PASSED, checks.SKIPPED}
    return 0 if set(outcomes.values()) <= allowed else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
