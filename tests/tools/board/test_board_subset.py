import ast

import pytest

from tools.board.subset import by_bytes, faults, module_name
from twotenjack.paths import game_folder

DRIVE = {"engine", "engine.rules", "engine.rules.cards"}


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("import typing", "1: the board has no module typing"),
        ("def f():\n    import os, enum", "2: the board has no module enum"),
        ("from collections.abc import Iterator", "no module collections.abc"),
        ("from engine.gone import x", "no module engine.gone"),
        ("from .gone import x", "no module engine.rules.gone"),
        ("__import__('engine.gone')", "no module engine.gone"),
        ("import fontio", "no module fontio"),
        ("import terminalio", "no module terminalio"),
        ("import sim", "no module sim"),
        ("if TYPE_CHECKING:\n    pass\nelse:\n    import abc", "4: the board has no module abc"),
        ("try:\n    import abc\nexcept OSError:\n    pass", "no module abc"),
        ("from collections import Counter", "no collections.Counter"),
        ("import random as r\nr.shuffle([])", "2: the board has no random.shuffle"),
        ("import os\nos.path.join('a')", "no os.path"),
        ("try:\n    pass\nexcept FileNotFoundError:\n    pass", "no FileNotFoundError"),
        ("'7'.zfill(6)", "no method zfill"),
        ("next(iter([]), None)", "no default"),
        ("zip([], [], strict=True)", "no keyword"),
        ("Hand = list[int]", "only in an annotation"),
        ("heading.strip('◀▶ ')", "strips bytes"),
        ("MORE = '…'\nname.rstrip(MORE + ' ')", "2: the page strips bytes"),
        ("name.center(12)", "counts bytes"),
        ("async def f():\n    pass", "async"),
        ("x = (f'{1}'  # one\n    f'{2}')", "2: CircuitPython 9.2 cannot join"),
    ],
)
def test_what_the_board_lacks_is_found(source, fault):
    (found,) = faults("engine/rules/x.py", source.encode(), DRIVE)
    assert found.startswith("engine/rules/x.py:")
    assert fault in found


@pytest.mark.parametrize(
    "source",
    [
        "import gc, displayio\nfrom binascii import crc32\ngc.mem_free()",
        "from . import cards\nfrom .cards import ACE\nfrom ..rules import cards",
        "if TYPE_CHECKING:\n    from typing import Protocol",
        "try:\n    import typing\nexcept ImportError:\n    pass",
        "def f(hand: list[int]) -> dict[int, int]:\n    x: set[int] = set()",
        "def f(format, time):\n    return format, time.left",
        "x = f'{1}' + f'{2}'",
        "'★ a'.strip(', ').replace('★', '')\nline.strip(b'\\xef')",
        "if __name__ == '__main__':\n    pass\nelse:\n    import abc",
    ],
)
def test_what_the_board_has_passes(source):
    assert faults("engine/rules/x.py", source.encode(), DRIVE) == []


def test_the_pages_own_code_cuts_no_character_in_half():
    folders = [game_folder() / name for name in ("extras", "web")]
    paths = [path for folder in folders for path in folder.rglob("*.py")]
    assert len(paths) > 20
    for path in paths:
        assert list(by_bytes(list(ast.walk(ast.parse(path.read_bytes()))))) == [], path


def test_a_library_is_held_to_its_imports():
    assert faults("lib/text/label.py", b"import adafruit_ticks\nvars()", DRIVE) == [
        "lib/text/label.py:1: the board has no module adafruit_ticks"
    ]


def test_module_names():
    assert module_name("lib/text/__init__.py") == "text"
    assert module_name("engine/rules/cards.py") == "engine.rules.cards"
