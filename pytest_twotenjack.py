"""The `badge` fixture, which docs/makers.md describes.

pytest loads this in every run, so it stands outside the package and imports it only when asked.
Nothing that runs before then may need a recent pytest.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from sim.board import Board

OPTIONS = {
    "drive": "the folder that the `badge` fixture boots as CIRCUITPY (default: the game)",
    "board": "its kind of handheld: pybadge, pybadge-lc, edgebadge or pygamer",
    "firmware": "a CircuitPython .uf2 file for it to run (default: none, so Blinka)",
}
PATHS = ("drive", "firmware")
MARKS = (*OPTIONS, "seed", "nvm", "usb", "held")
WATCH = "twotenjack_watch"  # an attribute of the test's item
NO_DRIVE = (
    "badge: no drive was named, so the game Two-Ten-Jack was booted. "
    'Name yours with pytest.mark.badge(drive="FOLDER").'
)
SHOWN = 30  # lines of the console


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("twotenjack", "a simulated PyBadge")
    for name, meaning in OPTIONS.items():
        group.addoption(f"--badge-{name}", metavar=name.upper(), help=meaning)
        parser.addini(f"badge_{name}", meaning)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", f"badge({', '.join(MARKS)}): what the `badge` fixture boots")


@pytest.fixture
def badge(request: pytest.FixtureRequest) -> Iterator[Board]:
    """A simulated PyBadge at its program's first frame, with blank nvm."""
    from twotenjack.errors import UserError
    from twotenjack.simulate.badges import closing_lines, switch_on

    choices = _choices(request)
    if not choices.get("drive"):
        print(NO_DRIVE)
    try:
        board = switch_on(render_all=True, on_print=_echo, **choices)
    except UserError as error:
        raise pytest.fail.Exception(f"badge: {error}", pytrace=False) from None
    vars(request.node)[WATCH] = _Watch(board)
    with board:
        yield board
    for line in closing_lines(board):
        print(line)


@pytest.hookimpl(trylast=True)  # after the test, and only if that has passed
def pytest_runtest_call(item: pytest.Item) -> None:
    watch = vars(item).pop(WATCH, None)
    if watch and not watch.noticed and watch.board.failed:
        from sim.console import HEADING
        from twotenjack.simulate.badges import closing_lines

        before, heading, after = watch.board.console.partition(HEADING)
        lines = (heading + after).splitlines()[:SHOWN] or before.splitlines()[-SHOWN:]
        said = ["badge: the program failed. If it is meant to, assert badge.failed", *lines]
        pytest.fail("\n".join([*said, *closing_lines(watch.board)]), pytrace=False)


def pytest_terminal_summary(terminalreporter: Any) -> None:
    """Say once that the game was booted. pytest hides the output of a test that passes."""
    if any(NO_DRIVE in report.capstdout for report in terminalreporter.getreports("passed")):
        terminalreporter.write_line(NO_DRIVE)


class _Watch:
    """Notes whether the test has read `failed` and found it true."""

    def __init__(self, board: Board) -> None:
        self.board, self.noticed = board, False
        kind: Any = type(board)

        def failed(board: Board) -> bool:
            self.noticed = bool(kind.failed.fget(board))
            return self.noticed

        board.__class__ = type(kind)(kind.__name__, (kind,), {"failed": property(failed)})


def _echo(text: str) -> None:
    """pytest shows it beside a test that fails."""
    print(text, end="")


def _choices(request: pytest.FixtureRequest) -> dict[str, Any]:
    """The nearest marker outranks the command line, and that the configuration file."""
    config = request.config
    ini = {name: config.getini(f"badge_{name}") for name in OPTIONS}
    typed = {name: config.getoption(f"badge_{name}") for name in OPTIONS}
    choices: dict[str, Any] = {}
    for given, folder in ((ini, config.rootpath), (typed, config.invocation_params.dir)):
        choices |= _understood({name: value for name, value in given.items() if value}, folder)
    for mark in reversed(list(request.node.iter_markers("badge"))):
        if mark.args or mark.kwargs.keys() - MARKS:
            takes = ", ".join(f"{name}=" for name in MARKS)
            pytest.fail(f"badge: the marker takes only {takes}", pytrace=False)
        choices |= _understood(dict(mark.kwargs), Path(request.module.__file__).parent)
    return choices


def _understood(given: dict[str, Any], folder: Path) -> dict[str, Any]:
    """A relative path starts from the place where it was written."""
    from sim.hardware import model_name
    from twotenjack.paths import user_path

    for name in PATHS:
        if given.get(name):
            given[name] = folder / user_path(str(given[name]))
    if "board" in given:
        given["board"] = model_name(str(given["board"]))
    return given
