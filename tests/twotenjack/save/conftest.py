"""`twotenjack save`, run in this process. No test may open a port that is really there."""

import os

import pytest
from saves import FIXTURES
from stand_in import StandIn

from sim.chips.nvm import SIZE
from twotenjack import cli
from twotenjack.save import port


@pytest.fixture(autouse=True)
def ports(monkeypatch):
    listed = []
    monkeypatch.setattr(port.list_ports, "comports", lambda: list(listed))
    return listed


@pytest.fixture
def save(capsys):
    """Run the command, check its exit code, and return its words."""

    def run(*words, status=0):
        code = cli.main(["save", *map(str, words)])
        said = "".join(capsys.readouterr())
        assert code == status, said
        return said

    return run


@pytest.fixture
def old_save():
    return (FIXTURES / "format-1.nvm").read_bytes().ljust(SIZE, b"\xff")


@pytest.fixture
def board(old_save):
    if os.name == "nt":
        pytest.skip("Windows has no pseudo-terminals")
    stand_in = StandIn(old_save)
    yield stand_in
    stand_in.close()
