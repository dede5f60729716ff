"""What every test shares."""

import gc
import os
from importlib.util import find_spec
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import settings

from twotenjack.build import compiler

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")

# The tests run compiled code only briefly, so optimising it costs more than it saves.
os.environ.setdefault("NUMBA_OPT", "1")

# Some laptops have no wheel of these, and dev.py then goes on without them.
DISPENSABLE = ("llvmlite", "numba", "tqdm", "unicorn")
if not find_spec("mpy_cross"):
    compiler._compiler = lambda: pytest.skip("mpy-cross is not installed")


class Module(pytest.Module):
    def collect(self):
        try:
            return super().collect()
        except self.CollectError as error:
            cause = error.__cause__
            if isinstance(cause, ModuleNotFoundError) and cause.name in DISPENSABLE:
                pytest.skip(f"{cause.name} is not installed")
            raise


def pytest_pycollect_makemodule(module_path, parent):
    return Module.from_parent(parent, path=module_path)


def pytest_collection_finish():
    """Spare the collector from walking every test and module again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path_factory, monkeypatch):
    """No test may touch the real saves and backups of whoever runs it."""
    monkeypatch.setenv("TWOTENJACK_DATA", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(params=["blinka", "firmware"])
def firmware(request):
    """None for Blinka's board, and then the UF2 that TWOTENJACK_FIRMWARE names."""
    if request.param == "blinka":
        return None
    if not os.environ.get("TWOTENJACK_FIRMWARE"):
        pytest.skip("TWOTENJACK_FIRMWARE names no firmware file")
    return Path(os.environ["TWOTENJACK_FIRMWARE"])


@pytest.fixture
def make_drive(tmp_path_factory):
    """make_drive(code, {"lib/x.py": text or bytes}) writes a small CIRCUITPY and gives its path."""

    def make(code, files=None):
        folder = tmp_path_factory.mktemp("drive")
        for name, content in {"code.py": code, **(files or {})}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            data = dedent(content).encode() if isinstance(content, str) else content
            (folder / name).write_bytes(data)
        return folder

    return make
