"""The work check, fed the real rules and save codec, and an opponent with a fault."""

import subprocess

import pytest

from tools.board import budgets, debian, wasm
from tools.board.matches import Matches
from tools.board.results import CannotRunError, FaultError
from twotenjack.build.sources import board_files
from twotenjack.paths import game_folder

OPPONENT = """
import sys
def check():
    yield
def choose(view, level):
    moves = view.legal_moves()
    yield
    if level == 3 and len(view.moves) == 10:
        {fault}
    return moves[0]
"""
COACH = """
def weigh(view):
    yield
def judge(view, played):
    yield
"""
REASONS = """
class Reason:
    name = rival = cards = chances = None
def reason(view, weighed):
    yield
    return Reason()
"""
ON_MICROPYTHON = "sys.implementation.name == 'micropython'"


@pytest.fixture
def matches(tmp_path):
    def make(fault="pass", save_fault=""):
        wanted = ("engine/__init__", "engine/ai/__init__", "engine/rules/", "engine/save")
        game = {p: data for p, data in board_files(game_folder()).items() if p.startswith(wanted)}
        save = "engine/save/games.py"
        game |= {
            "engine/loader.py": b"RESIDENT = ()\nborrow = None",
            "engine/ai/coach.py": COACH.encode(),
            "engine/ai/reasons.py": REASONS.encode(),
            "engine/ai/opponent.py": OPPONENT.format(fault=fault).encode(),
            save: game[save] + save_fault.encode(),
        }
        return Matches(game, tmp_path, seeds=(1, 2), deals=1)

    return make


def findings(check):
    try:
        return list(check())
    except CannotRunError as reason:
        pytest.skip(str(reason))


def over(check):
    figures = [each for each in findings(check) if not isinstance(each, str)]
    return [figure.name for figure in figures if figure.measured > figure.budget]


def test_a_sound_engine_passes(matches):
    sound = matches().check_work
    assert findings(sound)[0].startswith("416 moves")
    assert over(sound) == []


def test_one_different_move_is_a_fault(matches):
    faulty = matches(f"if {ON_MICROPYTHON}: return moves[-1]")
    with pytest.raises(FaultError, match=r"MicroPython: master match 1 deal 1 move 11 is"):
        findings(faulty.check_work)


def test_what_micropython_lacks_is_a_fault(matches):
    with pytest.raises(FaultError, match="NotImplementedError"):
        findings(matches("(1, 2, 3)[::2]").check_work)


def test_a_save_that_loses_a_move_is_a_fault(matches):
    lossy = (
        "whole = unfinished\n"
        "def unfinished(save):\n"
        "    games = whole(save)\n"
        "    games[0].moves = games[0].moves[:-1]\n"
        "    return games\n"
    )
    with pytest.raises(FaultError, match="does not give the match back"):
        findings(matches(save_fault=lossy).check_work)


def test_a_long_thought_is_over_budget(matches, monkeypatch):
    monkeypatch.setitem(budgets.MOVE, "master", 20)
    monkeypatch.setattr(budgets, "HINT", 0)
    slow = matches("for _ in range(100): sum(range(500)); yield")
    assert over(slow.check_work) == ["master, worst of 104", "hint, median"]


def test_a_thought_that_does_not_yield_is_over_budget(matches):
    stubborn = matches(f"for _ in range({budgets.STEP * 600}): pass")
    assert over(stubborn.check_work) == ["longest step between yields"]


def test_an_endless_loop_is_a_fault(matches, monkeypatch):
    monkeypatch.setattr(wasm, "TANK", 200_000_000)
    with pytest.raises(FaultError, match="fuel"):
        findings(matches(f"while {ON_MICROPYTHON}: pass").check_work)


def test_the_count_repeats_exactly(matches, monkeypatch):
    monkeypatch.setattr(budgets, "FUEL_PER_UNIT", 1)
    assert findings(matches().check_work) == findings(matches().check_work)


def test_both_runtimes_are_32_bit(tmp_path):
    program = "import sys; print(sys.maxsize)"
    try:
        assert wasm.run(tmp_path, program)[0] == f"{2**31 - 1}\n"
        command = [*debian.micropython_command(), "-c", program]
    except CannotRunError as reason:
        pytest.skip(str(reason))
    assert subprocess.check_output(command, text=True) == f"{2**31 - 1}\n"
