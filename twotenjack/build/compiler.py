"""Python source to CircuitPython's .mpy."""

import ast
import subprocess
import tempfile
from pathlib import Path

from twotenjack.build.sources import PROGRAM
from twotenjack.build.squeeze import Squeezed
from twotenjack.errors import UserError

_USE_THE_ZIP = (
    "To put the game on a board from here, drag its zip onto CIRCUITPY. The game's web page and "
    "each release offer the zip, and `twotenjack flash --zip FILE` writes it on another laptop."
)


class NoCompilerError(UserError):
    """This laptop cannot compile, which says nothing about the source."""


def compile_mpy(source: bytes, name: str) -> bytes:
    """Compile one module. Tracebacks show `name`, and nothing else of the laptop gets in."""
    with tempfile.TemporaryDirectory() as scratch:
        # Files, not pipes: Windows would rewrite the line ends in the compiler's output.
        Path(scratch, "in.py").write_bytes(source)
        command = [_compiler(), "-s", name, "-o", "out.mpy", "in.py"]
        try:
            done = subprocess.run(
                command, cwd=scratch, stdin=subprocess.DEVNULL, capture_output=True
            )
        except OSError as error:
            raise NoCompilerError(
                f"mpy-cross does not run here ({error}). {_USE_THE_ZIP}"
            ) from error
        if done.returncode:
            reason = (done.stderr + done.stdout).decode(errors="replace").splitlines()[-2:]
            said = " ".join(line.strip() for line in reason).replace("in.py", name)
            raise UserError(f"{name} does not compile for the board: {said}")
        # This is MicroPython's compiler. CircuitPython's format differs in its first byte alone.
        return b"C" + Path(scratch, "out.mpy").read_bytes()[1:]


def is_async(source: bytes) -> bool:
    """Whether a module must stay as source: MicroPython's `await` is not the board's."""
    return b"async" in source and any(
        isinstance(node, ast.AsyncFunctionDef) for node in ast.walk(ast.parse(source))
    )


def compile_files(files: dict[str, bytes]) -> dict[str, bytes]:
    """The same files with each module as .mpy. The board only starts from a code.py in source."""
    compiled = {}
    for path, data in files.items():
        if path.endswith(".py") and path != PROGRAM:
            compiled[path[:-2] + "mpy"] = compile_mpy(data, path.removeprefix("lib/"))
        else:
            compiled[path] = data
    return compiled


def compile_squeezed(game: Squeezed) -> dict[str, bytes]:
    compiled = compile_files(game.others)
    for path, made in game.modules.items():
        compiled[path[:-2] + "mpy"] = compile_mpy(made.text.encode(), made.label)
    return compiled


def for_micropython(files: dict[str, bytes]) -> dict[str, bytes]:
    """Give each .mpy the first byte that MicroPython wants."""
    return {
        path: b"M" + data[1:] if path.endswith(".mpy") else data for path, data in files.items()
    }


def _compiler() -> str:
    try:
        import mpy_cross
    except (ImportError, SystemExit) as error:  # it exits if it has no program for this system
        raise NoCompilerError(
            "Compiling needs mpy-cross, which is not installed, and which Windows on ARM cannot "
            f"have. {_USE_THE_ZIP}"
        ) from error
    mpy_cross.fix_perms()
    return str(mpy_cross.mpy_cross)
