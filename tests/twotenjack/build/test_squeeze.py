"""The squeezing build, on toy games: each must print what its source prints."""

import ast
import os
import re
import subprocess
import sys
import zlib
from textwrap import dedent

import pytest
from flash_bench import fill

from twotenjack.build.compiler import compile_mpy
from twotenjack.build.sources import board_files
from twotenjack.build.squeeze import printer, squeeze
from twotenjack.build.squeeze.names import firmware_names, swap_names
from twotenjack.errors import UserError
from twotenjack.paths import game_folder

LOADER = re.sub(
    r"(?m)^RESIDENT = [^)]*",
    'RESIDENT = ("engine.late",',
    (game_folder() / "engine/loader.py").read_text(encoding="utf-8"),
)


def toy(game, **modules):
    """A drive whose code.py runs `game`. In a module's name, __ stands for a slash."""
    texts = {"__init__": "", "loader": LOADER, "late": "", "game": game}
    texts |= {name.replace("__", "/"): text for name, text in modules.items()}
    files = {f"engine/{name}.py": dedent(text).encode() for name, text in texts.items()}
    folders = {path.rpartition("/")[0] for path in files}
    program = {"code.py": b"import engine.game\n"}
    return {f"{folder}/__init__.py": b"" for folder in folders} | files | program


def printed(files, folder):
    start = "import sys; sys.path[:0] = ['.', 'lib']; exec(open('code.py').read())"
    done = subprocess.run(
        [sys.executable, "-BS", "-c", start],
        cwd=fill(folder, files),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def by_title(squeezed):
    fixed = {"engine/__init__.py": "engine", "engine/resident.py": "resident"}
    return {
        fixed.get(path) or re.split("[-.]", made.label)[0]: made.text
        for path, made in squeezed.modules.items()
    }


@pytest.fixture
def same(tmp_path):
    """Check what each form prints, and return the squeezed texts."""

    def check(files, expected):
        squeezed = squeeze(files)
        assert printed(files, tmp_path / "source").strip() == expected
        assert printed(squeezed.files(), tmp_path / "squeezed").strip() == expected
        return by_title(squeezed)

    return check


def test_constants_are_folded_across_modules(same):
    numbers = """
        from micropython import const
        LOW, HIGH = range(3, 5)
        _MASK = const((1 << 4) - 1)
        NONE = -1
        WORD = "ab" * 2
        BOTH = HIGH + _MASK
    """
    game = """
        from engine import numbers
        from engine.numbers import BOTH as SUM, LOW, NONE
        print(LOW, SUM, NONE**2, numbers.WORD, numbers.HIGH.bit_length())
    """
    files = toy(game, numbers=numbers) | {"lib/micropython.py": b"const = int"}
    texts = same(files, "3 19 1 abab 3")
    assert "print(3, 19, (-1) ** 2, 'abab'," in texts["engine"]
    assert "micropython" not in texts["engine"]


def test_a_constant_that_is_rebound_is_not_folded_and_never_goes_stale(same):
    rows = """
        ROWS = 0
        def grow():
            global ROWS
            ROWS += 2
        grow()
    """
    screen = """
        from engine import rows
        from engine.rows import ROWS
        def show():
            rows.grow()
            print(ROWS, rows.ROWS)
    """
    game = """
        from engine import rows
        from engine.loader import borrow
        from engine.rows import ROWS
        rows.grow()
        borrow("engine.screen").show()
        print(ROWS, rows.ROWS)
    """
    same(toy(game, rows=rows, screen=screen), "4 6\n2 6")


def test_names_that_clash_stay_apart(same):
    game = """
        from engine import one, two
        from engine.one import size as measure
        def area(size, *, table=one.table):
            return size * two.size() + measure() + table[0]
        class Box:
            table = two.table
            width = [table for table in table]
            def size(self):
                return one.size(), two.table, self.table
        print(area(10), Box().size(), Box.width, max(1, 2), two.max(), [(m := 4) for _ in "a"], m)
    """
    one = "table = [1]\ndef size(): return table[0]"
    two = "table = [2]\ndef size(): return table[0]\ndef max(): return 'mine'"
    same(toy(game, one=one, two=two), "22 (1, [2], [2]) [2] 2 mine [4] 4")


def test_what_nothing_uses_is_left_out_but_effects_stay(same):
    game = '''
        """A docstring."""
        import no_such_module
        from engine import kit
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            from typing import Any
        def unused(x: "Any") -> None:
            no_such_module.go()
        try:
            pass
        finally:
            """Nothing."""
        kit.Kit().used()
    '''
    kit = """
        ignored = print("effect")
        class Kit:
            size: int
            def used(self): print(f"{{{1 + 1:>{3}}}} {'a'!r}")
            def unused(self): pass
        class Unused: pass
    """
    files = toy(game, kit=kit) | {"lib/no_such_module.py": b""}
    text = same(files, "effect\n{  2} 'a'")["engine"]
    assert not any(word in text for word in ("nused", "TYPE_CHECKING", "no_such", "docstring"))


def test_modules_go_in_the_file_that_loads_when_they_would(same):
    game = """
        import sys
        from engine.loader import RESIDENT, borrow
        print("first")
        def speak():
            from engine.deep import voice
            from engine.late import NUMBER, kept
            print(voice.word(), NUMBER, kept)
        borrow("engine.deep.title")
        for name in RESIDENT:
            __import__(name)
        for _ in range(2):
            print(borrow("engine.deep.screen").SCREEN.word, borrow("engine.late").kept)
        speak()
        speak()
        print("adafruit_toy" in sys.modules)
    """
    screen = """
        import adafruit_toy
        from engine.deep import helper
        from engine.late import kept
        kept.append(1)
        class Page: word = 'Page'
        SCREEN = Page
    """
    files = toy(
        game,
        late="print('late')\nNUMBER = 7\nkept = []",
        deep__title="from engine.loader import FOLDER\nprint(open(FOLDER + 'deep/a.txt').read())",
        deep__screen=screen,
        deep__helper="print('helper')",
        deep__voice="print('voice')\ndef word(): return 'hi'",
    ) | {"lib/adafruit_toy.py": b"", "engine/deep/a.txt": b"title"}
    expected = (
        "first title late helper|Page [1]|helper|Page [1, 1]|voice|hi 7 [1, 1]|hi 7 [1, 1]|False"
    )
    texts = same(files, expected.replace(" ", "\n", 3).replace("|", "\n"))
    assert set(texts) == {"engine", "resident", "screen", "title", "voice"}


def test_a_function_that_only_a_screen_calls_goes_with_the_screen(same):
    late = """
        shared = []
        def seldom(): return "seldom", len(shared)
        def counting(seen=[]): return seen.append(0) or len(seen)
        def replaced(): return "old"
        replaced = lambda: "new"
    """
    screen = """
        from engine.late import counting, replaced, seldom
        print(*seldom(), counting(), replaced())
    """
    game = """
        from engine.loader import borrow
        def run():
            from engine.late import shared
            borrow("engine.screen")
            shared.append(0)
            borrow("engine.screen")
        run()
    """
    texts = same(toy(game, late=late, screen=screen), "seldom 0 1 new\nseldom 1 2 new")
    assert [path for path in texts if "'seldom'" in texts[path]] == ["screen"]


def test_a_function_that_a_resident_class_calls_is_not_copied_too(same):
    late = """
        def both(): return "both"
        class Kept:
            def say(self): return both()
    """
    screen = "from engine.late import Kept, both\nprint(Kept().say(), both())"
    game = "from engine.loader import borrow\nborrow('engine.screen')"
    texts = same(toy(game, late=late, screen=screen), "both both")
    assert [path for path in texts if "'both'" in texts[path]] == ["resident"]


def test_a_constant_does_not_load_the_resident_file():
    game = "from engine.loader import borrow\nborrow('engine.title')"
    files = toy(game, late="SIZE = 3", title="from engine.late import SIZE\nprint(SIZE)")
    assert by_title(squeeze(files))["title"] == "\nprint(3)\n"


@pytest.mark.parametrize("order", [1, -1])
def test_the_modules_that_code_py_names_can_be_imported_in_any_order(same, order):
    imports = [b"from engine.game import Game\n", b"from hw.handheld import Handheld\n"][::order]
    files = toy("class Game:\n def run(self): print(self.score)\n score = 5") | {
        "hw/__init__.py": b"",
        "hw/handheld.py": b"class Handheld: pass",
        "code.py": b"".join(imports) + b"Game().run(); print(Handheld.__name__, Game.score)",
    }
    same(files, "5\nHandheld 5")


def test_only_names_that_nothing_outside_knows_are_swapped(same):
    game = """
        import library
        from collections import namedtuple
        from engine.loader import FOLDER
        class OddError(Exception): pass
        class Thing(OddError):
            def __init__(self, private_size):
                self.private_size = private_size
                self.for_library, self.by_string, self.in_format = 1, 2, 3
        def say(in_text=0, in_tuple=0, in_dict=0, **blanks):
            return open(FOLDER + "en.txt").read().format(in_text=in_text, **blanks)
        thing = Thing(private_size=9)
        print(thing.private_size, library.read(thing), getattr(thing, "by_string"))
        print("{0.in_format}".format(thing), say(in_text=4), dict(in_dict=5))
        print(namedtuple("Pair", "in_tuple other")(in_tuple=6, other=0).in_tuple)
    """
    files = toy(game) | {
        "lib/library.py": b"def read(thing): return thing.for_library",
        "engine/en.txt": b"{in_text}",
    }
    text = same(files, "9 1 2\n3 4 {'in_dict': 5}\n6")["engine"]
    old_names = squeeze(files).old_names
    assert "private_size" not in text
    assert {"private_size", "FOLDER", "blanks"} <= set(old_names.values())
    assert set(old_names) <= firmware_names()
    assert "class OddError" in text  # the crash screen shows it


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("from engine.kit import *", "import *"),
        ("from engine.kit import gone", "gone, which is not there"),
        ("print(kit)", "module engine.kit used as a value"),
        ("kit.size = 2", "engine.kit.size"),
        ("getattr(int, 'a' + 'b')", "getattr() with a name that is put together"),
        ("vars(int)", "vars()"),
        ("print(int.__dict__)", "__dict__"),
        ("def f(): import engine.kit", "should begin with `from`"),
    ],
)
def test_what_it_cannot_follow_is_refused_with_its_line(line, said):
    with pytest.raises(UserError, match=r"engine/game\.py, line 2: the build cannot") as refusal:
        squeeze(toy(f"from engine import kit\n{line}", kit="size = [1]"))
    assert said in str(refusal.value)


def test_parameters_and_globals_may_share_the_names_of_attributes(same):
    game = """
        from engine.loader import borrow
        tally = [1]
        class Box:
            def __init__(self, first_in, second_in=2):
                self.width, self.height = first_in, second_in
            def area(self, scale, extra):
                width = 100
                def inner(by, extra=extra):
                    return by * extra + scale
                return [inner(self.width) * step for step in tally], width + self.height
        def bump(amount):
            global tally
            tally = [*tally, amount]
        bump(3)
        print(Box(4, second_in=5).area(6, 7))
        borrow("engine.screen").show(Box(1))
    """
    screen = """
        def show(box, title="short"):
            print(title, {"a key": box.width}["a key"], title in ("short", "other"), "" + "é")
    """
    texts = same(toy(game, screen=screen), "([34, 102], 105)\nshort 1 True é")
    assert texts["screen"].splitlines()[0].endswith("= 'short', 'a key', 'é'")


def test_a_swap_still_makes_no_tuple_on_the_board():
    source = "def f(a, b, c):\n    a, b = b, a\n    a, b, c = c, (a, b), lambda: 1\n"
    text, _ = printer.write([("a.py", node) for node in ast.parse(source).body], in_place=True)
    assert compile_mpy(text.encode(), "a.py") == compile_mpy(source.encode(), "a.py")


def test_a_circle_of_imports_is_refused():
    with pytest.raises(UserError, match=r"engine\.game imports engine\.kit imports engine\.game"):
        squeeze(toy("import engine.kit", kit="import engine.game"))


@pytest.fixture(scope="module")
def real_game():
    return squeeze(board_files(game_folder()))


@pytest.mark.parametrize("name", ["reading", "firstseen", "title"])
def test_what_loads_before_the_title_needs_no_resident_code(real_game, name):
    at_the_top = by_title(real_game)[name].partition("\n")[0]
    assert "from engine import" in at_the_top and "engine.resident" not in at_the_top


def test_no_description_reaches_a_board(real_game):
    """The build keeps a method whose name any code mentions, as `super().describe` would."""
    names = {*real_game.old_names.values()}
    names |= {word for made in real_game.modules.values() for word in re.findall(r"\w+", made.text)}
    assert "draw_row" in names
    assert not {name for name in names if name.startswith("describe")}
    assert not names & {"way_out", "looks_first", "playable"}


def test_the_build_is_the_same_every_time_and_with_windows_line_ends(real_game):
    program = """
import zlib
from twotenjack.build.sources import board_files
from twotenjack.build.squeeze import squeeze
from twotenjack.paths import game_folder
files = board_files(game_folder())
files |= {p: data.replace(b"\\n", b"\\r\\n") for p, data in files.items() if p[-3:] == ".py"}
print(zlib.crc32(ascii(squeeze(files).modules).encode()))
"""
    other_order = os.environ | {"PYTHONHASHSEED": "2"}
    said = subprocess.check_output(
        [sys.executable, "-c", program], cwd=game_folder(), env=other_order
    )
    assert int(said) == zlib.crc32(ascii(real_game.modules).encode())


def test_no_name_is_swapped_for_one_that_the_compiler_treats_as_its_own():
    count = len(firmware_names()) // 2  # enough to use up every short name
    tree = ast.parse("\n".join(f"our_name_{number} = 0" for number in range(count)))
    assert not {"const", "super", "range"} & set(swap_names([tree], set(), set()))
