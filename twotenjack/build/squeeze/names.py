"""Swaps the game's names for ones that the firmware already holds, and which so take no heap.

A name is swapped everywhere at once, for one that the game never mentions. That changes nothing
unless something outside the game's code knows the name, so every such name is left alone.
"""

import ast
import builtins
import functools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from twotenjack.build.squeeze.layout import LOADER
from twotenjack.build.squeeze.modules import Function, Module, strings
from twotenjack.build.squeeze.scopes import binds, global_names, name_of
from twotenjack.errors import UserError

_BLANK = re.compile(r"\{(\w+(?:\.\w+)*)")
_LOOKS_UP = {"getattr", "setattr", "hasattr", "delattr"}
_SEES_NAMES = {"dir", "eval", "exec", "globals", "locals", "vars", "__dict__"}
# The firmware looks for these in any object that it is given, or a base class has them already:
# an exception, or a Group.
_PROTOCOLS = """args close decode encode errno filename filename2 flush get hidden imag index insert
ioctl items keys pop read readinto readline real remove scale seek send sort strerror throw value
write x y""".split()  # noqa: SIM905


@functools.cache
def firmware_names() -> frozenset[str]:
    text = Path(__file__).with_name("firmware_names.txt").read_text(encoding="utf-8")
    return frozenset(re.sub("#.*", "", text).split())


def identifiers(tree: ast.AST) -> Iterator[tuple[ast.AST, str, str]]:
    """Each identifier in a tree, after the node and the field that hold it."""
    for node in ast.walk(tree):
        for field in ("id", "attr", "arg", "name", "asname"):
            if isinstance(name := getattr(node, field, None), str):
                yield node, field, name


def known_outside(game: list[Module], others: list[Module], texts: list[str]) -> set[str]:
    """The names that the firmware, a library, code.py, a string or a text file may use."""
    known = set(firmware_names())
    for module in others:
        known |= {name for _, _, name in identifiers(module.tree)} | set(strings(module.tree))
    literals = {text for module in game for text in strings(module.tree)}
    for module in game:
        known |= keywords(module.tree) & literals  # it may be looked up in a **dict
        # The loader drops modules by their names, and those are never swapped.
        reach = set() if module.name == LOADER else literals
        for node in ast.walk(module.tree):
            known |= _revealed(module, node, reach)
    blanks = (blank for text in (*texts, *literals) for blank in _BLANK.findall(text))
    return known | {name for blank in blanks for name in blank.split(".")}


def for_files(modules: Iterable[Module]) -> list[str]:
    """A file's name is interned too. The chip's pins' are there already, and mean nothing."""
    mentioned = {name for module in modules for _, _, name in identifiers(module.tree)}
    pins = (name for name in firmware_names() - mentioned if re.fullmatch(r"(P[AB]|[AD])\d+", name))
    return sorted(pins, key=lambda name: (-len(name), name))


def keywords(tree: ast.AST) -> set[str]:
    return {node.arg for node in ast.walk(tree) if isinstance(node, ast.keyword) and node.arg}


def _revealed(module: Module, node: ast.AST, literals: set[str]) -> set[str]:
    if isinstance(node, ast.Attribute) and node.attr in _SEES_NAMES:
        raise module.refuse(node, node.attr)
    if isinstance(node, ast.Import):
        return {alias.name for alias in node.names}
    if not isinstance(node, ast.Call):
        return set()
    called = ast.unparse(node.func).rpartition(".")[2]
    if isinstance(node.func, ast.Name) and called in _SEES_NAMES:
        raise module.refuse(node, f"{called}()")
    if called in _LOOKS_UP and len(node.args) > 1:
        if isinstance(node.args[1], ast.BinOp | ast.Call):
            raise module.refuse(node, f"{called}() with a name that is put together")
        return set(strings(node.args[1])) if isinstance(node.args[1], ast.Constant) else literals
    if called == "namedtuple":
        return {name for text in strings(node) for name in re.findall(r"\w+", text)}
    return {word.arg or "" for word in node.keywords} if called in ("dict", "update") else set()


def drop_unused_methods(trees: list[ast.Module], known: set[str]) -> None:
    used = known | {
        name for tree in trees for _, field, name in identifiers(tree) if field in ("id", "attr")
    }
    for tree in trees:
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                node.body = [
                    member
                    for member in node.body
                    if not isinstance(member, Function)
                    or member.name in used
                    or member.name.startswith("__")
                ]


def swap_names(trees: list[ast.Module], known: set[str], spoken: set[str]) -> dict[str, str]:
    """Rename in place, and return each old name by its new one. `spoken` are not to be used."""
    found = [entry for tree in trees for entry in identifiers(tree)]
    mentioned = {name for _, _, name in found}
    shown = {name for name in mentioned if name.endswith("Error")}  # on the crash screen
    ours = {name for tree in trees for name in _made_and_kept(tree)} - known - shown
    counts = Counter(name for _, _, name in found if name in ours)
    old = [name for name, _ in counts.most_common() if not name.startswith("__")]
    # The compiler takes any call of `const` for its own.
    barred = {*mentioned, *spoken, *_PROTOCOLS, *dir(builtins), "const"}
    spare = sorted(firmware_names() - barred, key=lambda name: (len(name), name))
    if len(old) > len(spare):
        raise UserError("The game has more names than the build can swap.")
    swaps = dict(zip(old, spare, strict=False))
    for node, field, name in found:
        setattr(node, field, swaps.get(name, name))
    for tree in trees:
        for node in ast.walk(tree):
            if isinstance(node, ast.Global | ast.Nonlocal):
                node.names = [swaps.get(name, name) for name in node.names]
    return {new: name for name, new in swaps.items()}


def _made_and_kept(tree: ast.Module) -> Iterator[str]:
    """The globals, attributes and parameters that a file makes. A local's name is not kept."""
    yield from (name_of(node) for node in global_names(tree) if binds(node))
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, Function):
            yield node.name
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr
        elif isinstance(node, ast.ClassDef):
            members = global_names(ast.Module(node.body, []))
            yield from (name_of(member) for member in members if binds(member))
