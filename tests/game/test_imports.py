"""Imports point one way."""

import ast

import pytest

from twotenjack.paths import game_folder

OURS = ("engine", "hw", "sim", "twotenjack", "tools")
HARDWARE = {"board", "digitalio", "analogio", "keypad", "audioio", "synthio", "microcontroller"}
HARDWARE |= {"neopixel_write", "supervisor", "storage", "time", "random"}
ALLOWED = {
    "engine/rules": ("engine.rules",),
    "engine/ai": ("engine.ai", "engine.rules.cards", "engine.rules.view"),
    "engine": ("engine",),
    "hw": ("hw",),
    "sim": ("sim",),
    "twotenjack": ("twotenjack", "engine", "sim"),
}


def imported(folder):
    """Each module that a file in the folder imports, with the file."""
    paths = list((game_folder() / folder).rglob("*.py"))
    assert paths
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((alias.name, path.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                yield node.module, path.name


@pytest.mark.parametrize("folder", ALLOWED)
def test_a_folder_imports_only_what_lies_below_it(folder):
    ours = [pair for pair in imported(folder) if pair[0].split(".")[0] in OURS]
    assert [pair for pair in ours if not pair[0].startswith(ALLOWED[folder])] == []


def test_the_engine_knows_no_pins_no_clock_and_no_other_randomness():
    assert [pair for pair in imported("engine") if pair[0] in HARDWARE] == []
