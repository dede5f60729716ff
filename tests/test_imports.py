"""Imports point one way, and every route leads to a screen that takes what the route says."""

import ast
import functools
import graphlib

import pytest

from tools.player import ROUTES
from twotenjack.paths import game_folder

OURS = ("engine", "extras", "hw", "sim", "twotenjack", "tools", "web")
HARDWARE = {"board", "digitalio", "analogio", "keypad", "audioio", "synthio", "microcontroller"}
HARDWARE |= {"neopixel_write", "supervisor", "storage", "time", "random", "usb_cdc", "_stage"}
BELOW_THE_SCREENS = ("engine.rules", "engine.ai", "engine.save", "engine.device", "engine.ports")
PLUMBING = ("engine.checksum", "engine.loader", "engine.texts")
ALLOWED = {
    "engine/rules": ("engine.rules",),
    "engine/ai": ("engine.ai", "engine.rules.cards", "engine.rules.view"),
    "engine/save": ("engine.save", "engine.rules", "engine.loader", "engine.ports"),
    "engine/device": ("engine.device", "engine.save", "engine.rules.terms", "engine.ports"),
    "engine/play": ("engine.play", *PLUMBING, *BELOW_THE_SCREENS),
    "engine": ("engine",),
    "hw": ("hw",),
    "sim": ("sim",),
    "twotenjack": ("twotenjack", "extras.duels", "engine", "sim"),
    "extras/access": ("extras.access", "engine"),
    "extras/duels": ("extras", "engine"),
    "web": ("web", "extras", "engine"),
}


@functools.cache
def parsed(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def trees(folder):
    """By module name. A stub counts as part of its module."""
    root = game_folder()
    paths = sorted(path for path in (root / folder).rglob("*.py*") if path.suffix != ".pyc")
    paths = [path for path in paths if "node_modules" not in path.parts]
    assert paths
    for path in paths:
        name = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        yield name, parsed(path)


def imported(folder):
    """Each module that a file in the folder imports, in a function or for mypy too, and by whom."""
    modules = dict(trees(folder.split("/")[0]))
    for name, tree in trees(folder):
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from ((alias.name, name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{name} has a relative import"
                for alias in node.names:
                    inner = f"{node.module}.{alias.name}"
                    yield inner if inner in modules else node.module, name


def circle(pairs):
    sorter = graphlib.TopologicalSorter()
    for module, importer in pairs:
        sorter.add(importer, module)
    try:
        sorter.prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


@pytest.mark.parametrize("folder", ALLOWED)
def test_a_folder_imports_only_what_lies_below_it(folder):
    ours = [pair for pair in imported(folder) if pair[0].split(".")[0] in OURS]
    assert [pair for pair in ours if not pair[0].startswith(ALLOWED[folder])] == []


@pytest.mark.parametrize("folder", OURS)
def test_no_imports_go_in_a_circle(folder):
    pairs = list(imported(folder))
    assert circle(pairs) is None
    assert circle([*pairs, pairs[-1][::-1]])


def test_nothing_in_the_engine_knows_the_loop():
    importers = {name for module, name in imported("engine") if module == "engine.game"}
    assert not importers


def test_only_the_saves_own_files_change_it_or_say_when_to_write():
    outside = [pair for pair in trees("engine") if not pair[0].startswith("engine.save")]
    nodes = [node for _, tree in outside for node in ast.walk(tree)]
    used = {getattr(node, "attr", getattr(node, "id", "")) for node in nodes}
    assert "came_to_rest" in used and not used & {"put", "add_row", "write_save"}
    stored = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)]
    assert not {getattr(node, "attr", "") for node in stored} & {"due", "changed", "locked"}


def test_the_engine_knows_no_pins_no_clock_and_no_other_randomness():
    assert [pair for pair in imported("engine") if pair[0] in HARDWARE] == []


def opened_with(tree):
    """The types that a module's SCREEN requires after its parts, if it has one."""
    named = {getattr(node, "name", None): node for node in tree.body}
    for node in tree.body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "SCREEN":
            maker = named[node.value.id]
            if isinstance(maker, ast.ClassDef):
                inits = [item for item in maker.body if getattr(item, "name", "") == "__init__"]
                taken = inits[0].args if inits else None
                arguments = taken.args[2 : len(taken.args) - len(taken.defaults)] if taken else []
            else:
                arguments = maker.args.args[1:]
            return [ast.unparse(one.annotation).strip("'") for one in arguments]
    return None


def test_the_routes_are_the_screens_and_mypy_is_told_their_real_arguments():
    screens = {name: opened_with(tree) for name, tree in trees("engine/ui")}
    screens = {name: types for name, types in screens.items() if types is not None}
    assert set(screens) == set(ROUTES)
    stub = ast.parse((game_folder() / "engine/ui/routes.pyi").read_text(encoding="utf-8"))
    declared = {
        node.target.id: [ast.unparse(kind) for kind in node.annotation.slice.elts]
        for node in stub.body
        if isinstance(node, ast.AnnAssign)
    }
    assert declared == {ROUTES[name]: types for name, types in screens.items()}
