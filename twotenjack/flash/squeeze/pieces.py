"""The squeezed game as text, for --source. The board then compiles it, and has little room to.

As it is written, the game leaves too little heap to compile a screen in. So this is the same as the
compiled drive, but that the large files are cut into pieces.
"""

import ast
import re

from twotenjack.flash.sources import PROGRAM
from twotenjack.flash.squeeze import Joined, Squeezed
from twotenjack.flash.squeeze.link import COLLECTOR_OFF

# Other programs may import these, so they go on the drive as they are written.
_PROMISED = re.compile(r"engine/(__init__\.py|loader\.py|(rules|ai|save)/.*)")
_LONGEST = 3000  # characters in a piece, unless one class is longer
_NOTICE = "Made by `twotenjack flash --source`. To change the game, edit a clone and flash that."
_RUN = '''"""{notice}"""


def __run():
    import gc
    import sys

    folder = __file__[: __file__.rfind("engine")] + "engine/pieces/"
    for number, first_line in enumerate({starts!r}):
        gc.collect()
        with open(folder + "{stem}-" + str(number) + ".py") as file:
            piece = compile("\\n" * (first_line - 1) + file.read(), {label!r}, "exec")
        exec(piece, sys.modules[{module!r}].__dict__)


__run()
del __run
'''


def as_text(game: Squeezed, written: dict[str, bytes]) -> dict[str, bytes]:
    """`written` is the drive that `game` was squeezed from."""
    if not game.modules:
        return written
    texts = {}
    for path, made in game.modules.items():
        stem = path.removeprefix("engine/").removesuffix(".py")
        if not path.startswith("engine/"):
            texts[path] = "import engine.game\n"
        elif stem == "__init__":  # which must stay light, for a program that only wants the rules
            texts |= _cut(made, "game", "engine")
            texts["engine/game.py"] += _handed_on(written[PROGRAM])
        elif len(made.text) > 3 * _LONGEST // 2:
            texts |= _cut(made, stem, f"engine.{stem}")
        else:
            texts[path] = _annotated(made)
    promised = {path: data for path, data in written.items() if _PROMISED.fullmatch(path)}
    return game.others | {path: text.encode() for path, text in texts.items()} | promised


def _handed_on(program: bytes) -> str:
    """The names that code.py takes from engine.game, whose pieces have run elsewhere."""
    imports = (node for node in ast.walk(ast.parse(program)) if isinstance(node, ast.ImportFrom))
    names = (alias.name for node in imports if node.module == "engine.game" for alias in node.names)
    return "".join(f"from engine import {name}\n" for name in names)


def _cut(made: Joined, stem: str, module: str) -> dict[str, str]:
    """A file that runs each piece in the module's globals, on the lines that it had in the whole."""
    lines = re.findall(".*\n", _annotated(made).replace(COLLECTOR_OFF, "pass"))
    starts, start = [1], 1
    for end in sorted({node.end_lineno or 0 for node in ast.parse(made.text).body}):
        if start > starts[-1] and len("".join(lines[starts[-1] - 1 : end])) > _LONGEST:
            starts.append(start)
        start = end + 1
    files = {
        f"engine/pieces/{stem}-{number}.py": "".join(lines[start - 1 : end - 1])
        for number, (start, end) in enumerate(
            zip(starts, [*starts[1:], len(lines) + 1], strict=True)
        )
    }
    run = _RUN.format(notice=_NOTICE, starts=starts, stem=stem, label=made.label, module=module)
    return files | {f"engine/{stem}.py": run}


def _annotated(made: Joined) -> str:
    """Each function and class says where it came from."""
    lines = made.text.split("\n")[:-1]
    for number, (path, line) in made.origins.items():
        if lines[number - 1].startswith(("def ", "class ")):
            lines[number - 1] += f"  # {path}:{line}"
    return "".join(line + "\n" for line in lines)
