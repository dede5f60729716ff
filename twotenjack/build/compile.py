"""`twotenjack compile`: a copy of a maker's program, with its modules compiled for the board.

It is a copy because a .py outranks an .mpy of the same name, and the source must stay whole.
"""

import argparse
import json
import os
import posixpath
from pathlib import Path

from twotenjack.build.compiler import compile_mpy, is_async
from twotenjack.build.sources import read_for_board, write_files
from twotenjack.errors import UserError
from twotenjack.flash.boards import BOOT_OUT
from twotenjack.flash.manifest import digest
from twotenjack.paths import user_path

# The board runs these by name, and only as source.
PROGRAMS = ("code.py", "main.py", "boot.py", "safemode.py", "repl.py")
WRITTEN = "twotenjack-compiled.json"  # in OUT: a digest of each file that the last run wrote


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="FOLDER", type=user_path, help="your program, which is never changed")
    add("out", metavar="OUT", type=user_path, help="where the copy goes: a folder, or CIRCUITPY")


def main(args: argparse.Namespace) -> int:
    folder, out = args.folder.resolve(), args.out.resolve()
    if not folder.is_dir():
        raise UserError(f"{args.folder} is not a folder. Name the one that holds your code.py.")
    source = _read(folder)
    places = [folder, *((folder / path).resolve() for path in source)]  # a file may be a link
    if out.is_relative_to(folder) or any(place.is_relative_to(out) for place in places):
        raise UserError(f"{args.out} overlaps {args.folder}. Name a folder beside it as OUT.")
    if not any(path.endswith(".py") for path in source):
        raise UserError(f"{args.folder} holds no .py file, so there is nothing to compile.")
    modules = {path: compiled for path in source if (compiled := _compile(path, source[path]))}
    files = {path: data for path, data in source.items() if path not in modules}
    files |= {path.removesuffix(".py") + ".mpy": data for path, data in modules.items()}

    for path in _stale(out, source, files):
        (out / path).unlink()
    write_files(files, out)
    (out / WRITTEN).write_text(json.dumps({path: digest(files[path]) for path in files}, indent=0))
    print(f"Wrote {args.out}, with {len(modules)} of its {len(files)} files compiled.")
    print(f"Go on editing in {args.folder}, and run this again after each change.")
    return 0


def _read(folder: Path) -> dict[str, bytes]:
    """Read the program's files, but for hidden ones, caches, and what the board writes itself."""
    files = {}
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "__pycache__")
        for name in sorted(names):
            path = Path(parent, name)
            if name[0] != "." and name not in (BOOT_OUT, WRITTEN):
                files[path.relative_to(folder).as_posix()] = read_for_board(path)
    return files


def _compile(path: str, data: bytes) -> bytes | None:
    """Compile a module. Any other file, and a module that has to stay as source, gives None."""
    if not path.endswith(".py") or posixpath.basename(path).lower() in PROGRAMS:
        return None
    compiled = compile_mpy(data, path)
    if is_async(data):
        print(f"{path} stays as source, since the board cannot run this compiler's async code.")
        return None
    return compiled


def _stale(out: Path, source: dict[str, bytes], files: dict[str, bytes]) -> list[str]:
    """List what has to go from OUT. Refuse if that, or a write, would lose somebody's work."""
    try:
        written = dict(json.loads((out / WRITTEN).read_bytes()))
    except (OSError, ValueError, TypeError):
        written = {}
    stale = []
    present = _read(out)
    wanted = {path.lower(): data for path, data in (source | files).items()}  # FAT ignores case
    for path, data in present.items():
        unchanged = written.get(path) == digest(data)
        if path.lower() in wanted and not unchanged and data != wanted[path.lower()]:
            raise UserError(
                f"{out / path} is in the way, and may hold work that is nowhere else. "
                "Move it away, or name another folder as OUT. Nothing was written."
            )
        if path not in files and (unchanged or path.lower() in wanted):
            stale.append(path)
    return stale
