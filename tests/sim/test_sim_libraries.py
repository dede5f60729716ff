"""A library that the drive lacks comes from pip, on both boards."""

import sys
from pathlib import Path
from textwrap import dedent

import pytest

from sim import libraries
from sim.errors import SimulatorError
from twotenjack.simulate.supply import Supply

PACKAGES = {
    "maker_circuitpython_glow": {
        "glow/__init__.py": """
            try:
                from typing import Any
                import unwanted
            except ImportError:
                pass
            import spark
            def part(): return __import__("glow." + "part").part.NAME + spark.NAME
        """,
        "glow/part.py": "NAME = 'glow'",
    },
    "circuitpython_spark": {"spark.py": "NAME = ' spark'", "examples/1.txt": ""},
    "circuitpython_unwanted": {"unwanted.py": ""},
    "adafruit_circuitpython_asyncio": {
        "asyncio/__init__.py": "from .core import *",
        "asyncio/core.py": """
            class Pause:
                def __await__(self):
                    yield "paused"
            async def sleep():
                await Pause()
        """,
    },
    "laptop_only": {"laptop_only.py": ""},
}


@pytest.fixture(autouse=True)
def pip(tmp_path, monkeypatch):
    """A folder as `pip install` leaves it."""
    for package, files in PACKAGES.items():
        record = {f"{package}-1.0.dist-info/RECORD": "".join(f"{path},,\n" for path in files)}
        for path, text in (files | record).items():
            (tmp_path / path).parent.mkdir(exist_ok=True)
            (tmp_path / path).write_text(dedent(text))
    monkeypatch.syspath_prepend(tmp_path)


def test_a_library_and_what_it_needs_are_supplied_and_named(either_board):
    badge = either_board("import glow, asyncio\nprint(glow.part(), asyncio.sleep().send(None))")
    assert "glow spark paused\n" in badge.console and badge.files == {}
    assert libraries.SUPPLIED.format(names="asyncio, glow, spark") in badge.report()


def test_the_drives_own_copy_comes_first(either_board):
    badge = either_board("import glow\nprint(glow.part())", {"lib/spark.py": "NAME = ' mine'"})
    assert "glow mine\n" in badge.console
    assert libraries.SUPPLIED.format(names="glow") in badge.report()


def test_a_missing_library_gets_its_command(either_board):
    command = f'"{sys.executable}" -m pip install adafruit-circuitpython-no-such-thing'
    assert either_board("import adafruit_no_such_thing").report()[-1].endswith(command)


@pytest.mark.parametrize("name", ["laptop_only", "numpy", "circuitpython_typing"])
def test_what_is_only_for_a_laptop_is_not_supplied(switch_on, name):
    assert switch_on(f"import {name}").failed
    assert Supply(Path()).lacking({"code.py": f"import {name}".encode()}) == {}


def test_the_advice_fits_the_name_in_any_language():
    assert libraries.missing("ImportError: no module named 'typing'\n") == []
    (line,) = libraries.missing("ImportError: nessun modulo chiamato 'neopixel'\n")
    assert line.endswith("install adafruit-circuitpython-neopixel")
    (line,) = libraries.missing("ImportError: no module named 'someones'\n")
    assert line.endswith("install --py someones") and "adafruit" not in line


def test_the_firmware_gets_them_compiled_but_for_async_code():
    added = Supply(Path()).lacking({"code.py": b"import asyncio", "part.mpy": b"C\x06\x08glow\0"})
    compiled = {"asyncio/__init__.mpy", "glow/__init__.mpy", "glow/part.mpy", "spark.mpy"}
    compiled.add("unwanted.mpy")  # which is mentioned, and never imported
    assert set(added) == {f"lib/{path}" for path in (*compiled, "asyncio/core.py")}
    assert added["lib/spark.mpy"].startswith(b"C\x06")


def test_a_file_that_is_no_python_supplies_nothing():
    assert Supply(Path()).lacking({"notes.txt": b"import spark"}) == {}


def test_a_library_that_is_never_imported_is_not_named(either_board):
    files = {"unused.py": "import glow"}
    badge = either_board("def later():\n    import asyncio\nimport spark", files)
    assert libraries.SUPPLIED.format(names="spark") in badge.report()


@pytest.mark.parametrize(
    ("file", "error", "cured"),
    [
        ("lib/big/part.py", "MemoryError: memory allocation failed", True),
        ("part.py", "MemoryError:", True),
        ("part.mpy", "MemoryError: memory allocation failed", False),
        ("part.mpy", "ValueError: MicroPython .mpy file; use CircuitPython mpy-cross", True),
        ("part.py", "all is well", False),
    ],
)
def test_source_that_does_not_fit_leads_to_the_compiler(file, error, cured):
    supply = Supply(Path("mine"))
    supply.lacking({"code.py": b"", file: b""})
    assert ['twotenjack compile "mine" ' in line for line in supply.report(error)] == [True] * cured


def test_blinka_takes_pips_source_in_the_place_of_a_compiled_library(switch_on):
    files = {"lib/glow/__init__.py": "", "lib/glow/part.mpy": b"C", "lib/spark.mpy": b"C"}
    assert switch_on("import glow\nprint(glow.part())", files).console == "glow spark\n"
    with pytest.raises(SimulatorError, match="pip install adafruit-circuitpython-other"):
        switch_on("import adafruit_other", {"lib/adafruit_other.mpy": b"C"})


def test_a_project_that_lists_a_library_is_not_told_of_it(switch_on):
    badge = switch_on("import glow", {"lib/requirements.txt": "glow\n"})
    assert badge.report() == [libraries.SUPPLIED.format(names="spark")]
