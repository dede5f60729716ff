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
_PROMISED = re.compile(r"engine/(__init__\.py|loader\.py|(rules|ai|save)/.*\.py)")
_LONGEST = 3000  # characters in a piece, unless one class is longer
_LONGEST_WHOLE = 7000  # a piece needs one block of the heap, so only what must be is cut
_NOTICE = "Made by `twotenjack flash --source`. To change the game, edit a clone and flash that."
COPY = b"# A copy for other programs. The game never runs it: to change the game, edit a clone.\n"
_RUN = '''"""{notice}"""


def __run():
    import gc
    import sys

    folder = __file__[: __file__.rfind("engine")] + "engine/pieces/"
    for number in range({count}):
        gc.collect()
        with open(folder + "{stem}-" + str(number) + ".py") as file:
            piece = compile(file.read(), {label!r}, "exec")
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
        elif len(made.text) > _LONGEST_WHOLE:
            texts |= _cut(made, stem, f"engine.{stem}")
        else:
            texts[path] = _annotated(made)
    promised = {path: _marked(data) for path, data in written.items() if _PROMISED.fullmatch(path)}
    return game.others | {path: text.encode() for path, text in texts.items()} | promised


def _marked(module: bytes) -> bytes:
    """The blank line after the docstring makes way, so a traceback's lines are the source's."""
    return COPY + re.sub(rb'(?s)\A(""".*?"""\r?\n)(\r?\n)?', rb"\1", module)


def _handed_on(program: bytes) -> str:
    """The names that code.py takes from engine.game, whose pieces have run elsewhere."""
    imports = (node for node in ast.walk(ast.parse(program)) if isinstance(node, ast.ImportFrom))
    names = (alias.name for node in imports if node.module == "engine.game" for alias in node.names)
    return "".join(f"from engine import {name}\n" for name in names)


def _cut(made: Joined, stem: str, module: str) -> dict[str, str]:
    """A file that runs each piece in the module's globals, on its lines in the whole."""
    lines = re.findall(".*\n", _annotated(made).replace(COLLECTOR_OFF, "pass"))
    starts, start = [1], 1
    for end in sorted({node.end_lineno or 0 for node in ast.parse(made.text).body}):
        if start > starts[-1] and len("".join(lines[starts[-1] - 1 : end])) > _LONGEST:
            starts.append(start)
        start = end + 1
    files = {
        f"engine/pieces/{stem}-{number}.py": "\n" * (start - 1)
        + _tabbed(lines[start - 1 : end - 1])
        for number, (start, end) in enumerate(
            zip(starts, [*starts[1:], len(lines) + 1], strict=True)
        )
    }
    run = _RUN.format(notice=_NOTICE, count=len(starts), stem=stem, label=made.label, module=module)
    return files | {f"engine/{stem}.py": run}


def _tabbed(lines: list[str]) -> str:
    """A piece is read whole, into one block of the heap, and a third of it would be indents."""
    return re.sub(r"(?m)^(    )+", lambda indent: "\t" * (len(indent[0]) // 4), "".join(lines))


def _with_strings_joined(added: ast.stmt) -> str:
    """Here the board itself reads a screen's tuple of strings, and would intern each short one."""
    if isinstance(added, ast.Assign) and isinstance(added.value, ast.Tuple):
        texts = ast.literal_eval(added.value)
        if not any("\0" in text for text in texts):
            joined = "\0".join(texts)
            return f"{ast.unparse(added.targets[0])} = {joined!r}.split('\\x00')"
    return ast.unparse(added)


def _annotated(made: Joined) -> str:
    """Each function and class says where it came from."""
    lines = made.text.split("\n")[:-1]
    if lines and 1 not in made.origins:
        lines[0] = "; ".join(map(_with_strings_joined, ast.parse(lines[0]).body))
    for number, (path, line) in made.origins.items():
        if lines[number - 1].startswith(("def ", "class ")):
            lines[number - 1] += f"  # {path}:{line}"
    return "".join(line + "\n" for line in lines)
