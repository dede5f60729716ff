"""Rewrites the game so that it loads sooner and leaves more heap. See docs/dev/build.md."""

import ast
import binascii
from collections import Counter
from dataclasses import dataclass

from twotenjack.build.sources import PROGRAM
from twotenjack.build.squeeze import names, printer, tables
from twotenjack.build.squeeze.layout import LOADER, PACKAGE, Layout, Unit, resident_list
from twotenjack.build.squeeze.link import Placed, link
from twotenjack.build.squeeze.modules import Module, read_module, strings
from twotenjack.build.squeeze.symbols import Symbols

_STRINGS = "_strings_of_this_file"


@dataclass(frozen=True)
class Joined:
    """A file of the build, before it is compiled."""

    text: str
    label: str  # what a traceback calls it
    origins: dict[int, printer.Origin]  # by line


@dataclass(frozen=True)
class Squeezed:
    modules: dict[str, Joined]  # by path on the drive
    others: dict[str, bytes]  # code.py, the libraries and the data, all as they were
    old_names: dict[str, str]  # by the name that took its place
    mark: str  # tells this build from another version's

    def files(self) -> dict[str, bytes]:
        return self.others | {path: made.text.encode() for path, made in self.modules.items()}


def squeeze(files: dict[str, bytes]) -> Squeezed:
    """`files` is a drive in source, by path. With no RESIDENT in its loader, it stays so."""
    parsed = {path: read_module(path, data) for path, data in files.items() if path.endswith(".py")}
    outside = [module for path, module in parsed.items() if path.startswith(("lib/", PROGRAM))]
    game = {module.name: module for module in parsed.values() if module not in outside}
    if resident_list(game) is None:
        return Squeezed({}, files, {}, "")
    others = {path: data for path, data in files.items() if parsed.get(path) in (None, *outside)}
    layout = Layout(parsed[PROGRAM], game, names.for_files(parsed.values()))
    _replace_borrow(game[LOADER])
    texts = [data.decode(errors="replace") for path, data in others.items() if path[-4:] == ".txt"]
    known = names.known_outside([*game.values()], outside, texts)
    names.drop_unused_methods([module.tree for module in game.values()], known)
    spoken = {text for module in parsed.values() for text in strings(module.tree)}
    spoken |= {name for module in outside for _, _, name in names.identifiers(module.tree)}

    symbols = Symbols(game, layout)
    linked = link(symbols, _wanted(parsed[PROGRAM], symbols))
    old_names = _shorten(linked, layout, outside, known, spoken)
    modules, mark = _write(linked, {path: files[path] for path in parsed})
    return Squeezed(modules | _stand_ins(layout), others, old_names, mark)


def _shorten(
    linked: dict[Unit, list[Placed]],
    layout: Layout,
    outside: list[Module],
    known: set[str],
    spoken: set[str],
) -> dict[str, str]:
    """Rename in place, and return each old name by its new one."""
    trees = [ast.Module([node for _, node in placed], []) for placed in linked.values()]
    resident = sum(unit not in layout.on_demand for unit in linked)
    stems = {unit.stem for unit in layout.units}
    every = [*trees, *(module.tree for module in outside)]
    keywords = {name for tree in every for name in names.keywords(tree)}
    for tree in trees:
        tables.share_parameters(tree, keywords)
    kept = {text for tree in trees[:resident] for text in strings(tree)} | names.firmware_names()
    for tree, placed in list(zip(trees, linked.values(), strict=True))[resident:]:
        for node in tables.gather_strings(tree, kept, _STRINGS):
            tree.body.insert(0, node)
            placed.insert(0, ("", node))
    old_names = names.swap_names(trees, known | stems, spoken | stems | layout.inner)
    tables.share_globals(trees, resident, set(old_names), stems | layout.inner)
    for tree, placed in zip(trees, linked.values(), strict=True):
        placed[:0] = [("", node) for node in tables.commonest_first(tree)]
    return old_names


def _replace_borrow(loader: Module) -> None:
    """Put the loader's `borrow_when_built` in the place of its `borrow`."""
    functions = {node.name: node for node in loader.tree.body if isinstance(node, ast.FunctionDef)}
    if built := functions.get("borrow_when_built"):
        loader.tree.body.remove(functions["borrow"])
        built.name = "borrow"


def _wanted(program: Module, symbols: Symbols) -> dict[str, set[str]]:
    """By module, the names that code.py imports from it, or that its borrower may look up."""
    asked = {name for _, _, name in names.identifiers(program.tree)}
    wanted = {name: asked & symbols.tables[name].keys() for name in symbols.layout.started}
    for module in symbols.modules.values():
        asked |= {name for _, field, name in names.identifiers(module.tree) if field == "attr"}
        asked |= set(strings(module.tree))
    for name in symbols.as_objects:
        table = symbols.tables[name]
        own = {key for key in table if table[key] == f"{name}:{key}"}
        classes = {key for key in own if key[0].isupper() and not key.isupper()}
        wanted[name] = wanted.get(name, set()) | (asked & own) | classes
    return wanted


def _write(
    linked: dict[Unit, list[Placed]], code: dict[str, bytes]
) -> tuple[dict[str, Joined], str]:
    sources = {unit: {path for path, _ in placed if path} for unit, placed in linked.items()}
    written = {unit: printer.write(linked[unit], len(sources[unit]) == 1) for unit in linked}
    # Not the text, which each Python lays out in its own way, nor a clone's line ends.
    version = (
        [made[1] for made in written.values()],
        [code[path].splitlines() for path in sorted(code)],
    )
    mark = f"{binascii.crc32(ascii(version).encode()) & 0xFFFF:04x}"
    namesakes = Counter(path.rpartition("/")[2] for path in code)
    modules = {}
    for unit, (text, origins) in written.items():
        label = f"{unit.title}-{mark}"
        if len(sources[unit]) == 1 and all(line == at for line, (_, at) in origins.items()):
            (label,) = sources[unit]
            if namesakes[label.rpartition("/")[2]] == 1:
                label = label.rpartition("/")[2]  # it is interned, so no longer than it must be
        modules[unit.path] = Joined(text, label, origins)
    return modules, mark


def _stand_ins(layout: Layout) -> dict[str, Joined]:
    """For a program that imports `hw` before `engine`. The first file then takes their place."""
    packages = {name.partition(".")[0] for name in layout.started} - {PACKAGE}
    paths = [f"{package}/__init__.py" for package in sorted(packages)]
    return {path: Joined(f"import {PACKAGE}\n", path, {}) for path in paths}
