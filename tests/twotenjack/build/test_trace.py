"""`twotenjack trace`, given real tracebacks of a toy game's build."""

import io
import re

import pytest
from test_squeeze import toy

from tools.board import wasm
from tools.board.results import CannotRunError, FaultError
from twotenjack import cli
from twotenjack.build import trace
from twotenjack.build.compiler import compile_squeezed, for_micropython
from twotenjack.build.sources import write_files
from twotenjack.build.squeeze import squeeze

GAME = '''"""The loop."""
from engine.loader import borrow


def run():
    # A comment.
    borrow("engine.ui.screen").draw()
'''
SCREEN = '''"""A screen."""
from engine.late import Table


def draw():
    if not Table:
        pass
    else:
        Table().score()
'''
LATE = """from engine.rules import helper
class Table:
    def score(self):
        helper()

        return self.tricks_won
    def deal(self):
        self.tricks_won = 0
Table.deal
"""
FILES = toy(GAME, ui__screen=SCREEN, late=LATE, rules="def helper():\n    pass") | {
    "code.py": b"from engine.game import run\n"
}
MARK = squeeze(FILES).mark
FOUND = 'File "engine/late.py", line 6'


@pytest.fixture(scope="module")
def traceback(tmp_path_factory):
    drive = write_files(
        for_micropython(compile_squeezed(squeeze(FILES))), tmp_path_factory.mktemp("drive")
    )
    try:
        with pytest.raises(FaultError) as fault:
            wasm.run(drive, "from engine.game import run; run()")
    except CannotRunError as reason:
        pytest.skip(str(reason))
    return str(fault.value).partition("\n")[2]


@pytest.fixture
def run(monkeypatch, capsys):
    monkeypatch.setattr(trace, "source_drive", lambda _: FILES)

    def run(*words, typed=b"", status=0):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
        code = cli.main(["trace", *map(str, words)])
        said = "".join(capsys.readouterr())
        assert code == status, said
        return said

    return run


def test_each_frame_leads_to_its_line_and_the_error_gets_its_name_back(run, traceback):
    assert 'File "screen.py", line 9,' in traceback  # a module on its own needs no help
    assert not any(name in traceback for name in ("tricks_won", "Table", "score"))
    assert run(typed=traceback.encode()).splitlines()[2:] == [
        '  File "engine/game.py", line 7, in run',
        '    borrow("engine.ui.screen").draw()',
        '  File "engine/ui/screen.py", line 9, in draw',
        "    Table().score()",
        f"  {FOUND}, in score",
        "    return self.tricks_won",
        "AttributeError: 'Table' object has no attribute 'tricks_won'",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_whole_log_may_come_from_any_editor(run, traceback, tmp_path, encoding):
    log = tmp_path / "my log.txt"
    log.write_bytes(f"caffè\n{traceback}\nrecord 1\n".replace("\n", "\r\n").encode(encoding))
    assert FOUND in run(log)
    assert run(f'"{log}"') == run("-", typed=log.read_bytes())


@pytest.mark.parametrize(
    "typed", ["{}:{}", " {} : {} ", "{} {}", "{}.py:{}", "File “{}”, line {}", "it says {}:{}."]
)
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_the_crash_screen_may_be_copied_by_hand(run, traceback, typed, case):
    place = re.findall(r'File "(.*)", line (\d+)', traceback)[-1]
    assert FOUND in run(*case(typed.format(*place)).split(" "))


def test_a_plain_file_name_gets_its_folder(run):
    assert run("screen.py:9") == 'File "engine/ui/screen.py", line 9\n    Table().score()\n'


def test_another_versions_traceback_is_refused(run, traceback, monkeypatch):
    moved = FILES | {"engine/late.py": b"\n" + FILES["engine/late.py"]}
    monkeypatch.setattr(trace, "source_drive", lambda _: moved)
    said = run(typed=traceback.encode(), status=2)
    assert "another version" in said
    assert "File" not in said


def test_a_log_with_an_older_version_in_it_still_gets_the_rest(run, traceback):
    said = run(typed=f"{traceback.replace(MARK, '0000')}\n{traceback}".encode())
    assert said.count(FOUND) == 1
    assert "another version" in said


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("", "no file and line"),
        ("hello", "no file and line"),
        ("gone.txt", "gone.txt: No such file"),
        ("mine.py:3", "None of those files"),
        ("screen.py:900", "no line 900"),
        ("screen.py:0", "no line 0"),
        (f"resident-{MARK}:900", "no line 900"),
        (f"residant-{MARK}:3", "no file residant"),
    ],
)
def test_what_leads_nowhere_says_why(run, word, said):
    assert said in run(word, status=2)


def test_a_log_of_one_huge_word_is_refused(run):
    assert "no file and line" in run(typed=b"a-" * 500_000, status=2)
