"""Find what works on a laptop, passes mpy-cross, and still fails on the board."""

import ast
import builtins
import configparser
import io
import re
import tokenize
from collections.abc import Collection, Iterator
from pathlib import Path

_firmware = configparser.ConfigParser()
_firmware.read(Path(__file__).with_name("firmware.ini"))
STANDARD = {module: set(names.split()) for module, names in _firmware["standard"].items()}
FIRMWARE_MODULES = {*_firmware["modules"]["names"].split(), *STANDARD}
ABSENT_BUILTINS = {name for name in dir(builtins) if name[0] != "_"} - STANDARD["builtins"]
# fmt: off
ABSENT_METHODS = {
    "bit_count", "capitalize", "casefold", "expandtabs", "isalnum", "isascii", "isdecimal",
    "isnumeric", "ljust", "removeprefix", "removesuffix", "rjust", "swapcase", "zfill", "_replace",
}
# fmt: on

Finding = tuple[int, str]  # a line's number, and what is wrong there


def module_name(path: str) -> str:
    """The name by which a file on the drive is imported."""
    name = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return name.replace("/", ".")


def faults(path: str, source: bytes, drive_modules: Collection[str]) -> list[str]:
    """Each as `path:line: what`. A library is held only to its imports: it guards the rest."""
    nodes = list(_executed(ast.parse(source, path)))
    found = list(_imports(nodes, path, {*FIRMWARE_MODULES, *drive_modules}))
    if not path.startswith("lib/"):
        found += [*_names(nodes), *_constructs(nodes), *_adjacent_f_strings(source)]
        found += by_bytes(nodes)
    return [f"{path}:{line}: {what}" for line, what in sorted(set(found))]


def _executed(node: ast.AST) -> Iterator[ast.AST]:
    """Every node but annotations, imports for types, and imports that may fail."""
    yield node
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns") or field == _laptop_branch(node):
            continue
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from _executed(child)


def _laptop_branch(node: ast.AST) -> str | None:
    """The part of a statement that the board never runs, or may fail in."""
    if isinstance(node, ast.Try):
        caught = [ast.unparse(handler.type) for handler in node.handlers if handler.type]
        return "body" if any("ImportError" in names for names in caught) else None
    if isinstance(node, ast.If):
        branches = {"TYPE_CHECKING": "body", "__name__ == '__main__'": "orelse"}
        test = ast.unparse(node.test)
        return "body" if test.startswith("__name__ == 'code'") else branches.get(test)
    return None


def _imports(nodes: list[ast.AST], path: str, modules: set[str]) -> Iterator[Finding]:
    for node in nodes:
        match node:
            case ast.Import(names=aliases):
                wanted = [alias.name for alias in aliases]
            case ast.ImportFrom(module=module, level=level):
                package = path.removeprefix("lib/").split("/")[:-level] if level else []
                wanted = [".".join([*package, module] if module else package)]
            case ast.Call(func=ast.Name(id="__import__"), args=[ast.Constant(str(name)), *_]):
                wanted = [name]
            case _:
                continue
        for name in wanted:
            if name not in modules:
                yield node.lineno, f"the board has no module {name}"


def _names(nodes: list[ast.AST]) -> Iterator[Finding]:
    """Built-in names, and names in the standard modules, that the board lacks."""
    imported = {n.asname or n.name: n.name for n in nodes if isinstance(n, ast.alias)}
    bound = set(imported)
    for node in nodes:
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                bound.add(name)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                bound.add(name)
    for node in nodes:
        match node:
            case ast.Name(id=name) if name in ABSENT_BUILTINS and name not in bound:
                yield node.lineno, f"the board has no {name}"
                continue
            case ast.Attribute(value=ast.Name(id=name), attr=attribute) if name in imported:
                module, names = imported[name], [attribute]
            case ast.ImportFrom(module=str(module), level=0):
                names = [alias.name for alias in node.names]
            case _:
                continue
        for name in names:
            if module in STANDARD and name not in STANDARD[module]:
                yield node.lineno, f"the board has no {module}.{name}"


def _constructs(nodes: list[ast.AST]) -> Iterator[Finding]:
    for node in nodes:
        match node:
            case ast.AsyncFunctionDef():
                yield node.lineno, "mpy-cross compiles async wrongly for CircuitPython"
            case ast.Call(func=ast.Name(id="next"), args=[_, _]):
                yield node.lineno, "the board's next() takes no default"
            case ast.Call(func=ast.Name(id="zip"), keywords=[_]):
                yield node.lineno, "the board's zip() takes no keyword"
            case ast.Call(func=ast.Attribute(attr=name)) if name in ABSENT_METHODS:
                yield node.lineno, f"the board has no method {name}"
            case ast.Subscript(value=ast.Name(id="list" | "dict" | "set" | "tuple" as name)):
                yield node.lineno, f"the board allows {name}[...] only in an annotation"


def by_bytes(nodes: list[ast.AST]) -> Iterator[Finding]:
    """Find the methods of a text that go by its bytes on the page, and so can halve a character."""
    wide = {
        ast.unparse(node.targets[0])
        for node in nodes
        if isinstance(node, ast.Assign) and not ast.unparse(node.value).isascii()
    }
    for node in nodes:
        match node:
            case ast.Call(func=ast.Attribute(attr="strip" | "lstrip" | "rstrip"), args=[given]):
                if not ast.unparse(given).isascii() or wide & {*map(ast.unparse, ast.walk(given))}:
                    yield node.lineno, "the page strips bytes, so strip nothing beyond ASCII"
            case ast.Call(func=ast.Attribute(attr="center")):
                yield node.lineno, "the page's center() counts bytes"


def _adjacent_f_strings(source: bytes) -> Iterator[Finding]:
    follows_one = False
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if kind in ("NL", "COMMENT"):
            continue
        # Before Python 3.12, an f-string is a single token.
        whole = kind == "STRING" and bool(re.match("r?f", token.string, re.IGNORECASE))
        if follows_one and (whole or kind == "FSTRING_START"):
            yield token.start[0], "CircuitPython 9.2 cannot join adjacent f-strings"
        follows_one = whole or kind == "FSTRING_END"
