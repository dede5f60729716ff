"""`twotenjack` itself, and `twotenjack run`."""

import os

import pytest

from dev import PLAYER_COMMANDS as COMMANDS
from engine import VERSION
from sim.chips.nvm import BLANK


def test_version_and_help(command):
    assert command("--version") == (0, f"twotenjack {VERSION}\n", "")
    status, out, _ = command("--help")
    assert status == 0 and all(name in out for name in COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(command, name):
    status, out, _ = command(name.upper(), "--help")
    assert status == 0 and out.startswith(f"usage: twotenjack {name}")


@pytest.mark.parametrize("words", [(), ("dance",), ("run",), ("--bad",), ("--", "run", "-x")])
def test_a_wrong_command_line_gets_the_usage(command, words):
    status, _, err = command(*words)
    assert status == 2 and "usage: twotenjack" in err


def test_run_prints_the_console_and_nothing_else(run):
    assert run("A left") == (0, "start 1 pybadge 205\nkey 1\nkey 7\n", "")


@pytest.mark.parametrize(("script", "out"), [("A", "False"), ("usb:read", "True")])
def test_a_laptop_is_plugged_in_for_a_script_that_uses_it(command, make_drive, script, out):
    drive = make_drive("import supervisor\nprint(supervisor.runtime.usb_connected)")
    assert command("run", "-", "--drive", drive, stdin=script)[:2] == (0, out + "\n")


def test_a_run_says_what_blinka_did_not_measure_or_read(command, make_drive):
    drive = make_drive("import gc\nprint(gc.mem_alloc(), gc.mem_free() > 0)", {"settings.toml": ""})
    status, out, err = command("run", "-", "--drive", drive)
    assert (status, out) == (0, "0 True\n")
    assert "does not measure memory" in err and "settings.toml" in err and "--firmware" in err


def test_the_seed_and_the_board_are_chosen(run):
    assert run("", "--seed", "1", "--board", "PyGamer")[1] == "start 1 pygamer 245\n"
    assert run("", "--board", "PyBadge LC")[0] == 0


def test_a_traceback_exits_1(run):
    status, out, _ = run("SELECT A")
    assert status == 1 and out.endswith("AssertionError: \n")


def test_a_traceback_exits_1_even_if_the_program_starts_again(command, make_drive):
    drive = make_drive("""
    import supervisor, time, traceback
    try: 1 / time.monotonic()
    except Exception as error: traceback.print_exception(error); supervisor.reload()
    print("better")
    """)
    status, out, _ = command("run", "-", "--drive", drive)
    assert status == 1 and out.endswith("better\n")


def test_paths_are_taken_as_typed(command, counter, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "my home"))
    (tmp_path / "my home").mkdir()
    (tmp_path / "my home/s.txt").write_text("start\r\nshot:a.png", encoding="utf-16")
    options = ("--drive", f"{counter}/", "--out=~/new/shots/", "--save=~/saves/x")
    assert command("run", "~/s.txt", *options)[0] == 0
    assert (tmp_path / "my home/new/shots/a.png").exists()
    assert (tmp_path / "my home/saves/x").exists()


@pytest.mark.parametrize(
    ("script", "options", "cause"),
    [
        ("A\nB jump", (), "standard input: line 2: 'jump'"),
        ("mash:600000:1", (), "500,000 presses"),
        pytest.param(" " * 4_000_001, (), "4,000,000 bytes", id="too long"),
        ("A", ("--seed", "x"), "'x' is not a whole number"),
        ("A", ("--board", "pico"), "'pico'"),
        ("A", ("--drive", "nowhere"), "nowhere is not a folder"),
        ("A", ("--drive", "."), "has no code.py"),
        ("A", ("--drive", ""), "the path is empty"),
        ("A", ("--save", " "), "the path is empty"),
        ("A", ("--save", "."), "is not a file"),
        ("A", ("--save", "file/x"), "file"),
        ("A", ("--out", "file"), "file is a file"),
    ],
)
def test_bad_input_is_named_before_anything_is_played(run, tmp_path, script, options, cause):
    (tmp_path / "file").touch()
    status, out, err = run(script, *options)
    assert (status, out) == (2, "") and cause in err


def test_a_script_that_cannot_be_read_is_named(command):
    status, _, err = command("run", "missing.txt")
    assert status == 2 and "cannot read the script missing.txt" in err


def test_a_shot_that_cannot_be_written_is_named(run, tmp_path):
    (tmp_path / "a.png").mkdir()
    status, _, err = run("shot:a.png")
    assert status == 2 and "cannot write a.png" in err


def test_output_that_cannot_be_written_gets_a_message(run, monkeypatch):
    def full(_text):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("sys.stdout.write", full)
        assert run("A") == (2, "", "twotenjack: No space left on device\n")


def test_a_second_run_with_a_save_is_a_power_cycle(run, tmp_path):
    starts = [run(script, "--save", "s")[1].split()[1] for script in ("START", "A", "START", "")]
    assert starts == ["1", "2", "2", "3"]
    assert os.listdir(tmp_path) == ["s"]
    assert (tmp_path / "s").read_bytes() == b"TTJ\2" + BLANK[4:]


def test_without_a_save_nothing_is_kept(run, tmp_path):
    run("START")
    assert os.listdir(tmp_path) == os.listdir(os.environ["TWOTENJACK_DATA"]) == []


def test_run_ends_like_a_power_cut(command, make_drive, tmp_path):
    drive = make_drive("import microcontroller, time\ntime.sleep(11)\nmicrocontroller.nvm[0] = 1")
    assert command("run", "-", "--drive", drive, "--save", "s", stdin="wait:999")[0] == 0
    assert not (tmp_path / "s").exists()


@pytest.mark.parametrize(
    ("code", "last_line"),
    [
        ("raise BaseException('odd')", "BaseException: odd"),
        ("raise GeneratorExit", "GeneratorExit: "),
        ("eval('1 // 0', {'__builtins__': {}})", "ZeroDivisionError: "),
        ("class Odd(Exception): __str__ = None\nraise Odd", "Odd: "),
    ],
)
def test_whatever_the_program_raises_is_its_own_traceback(command, make_drive, code, last_line):
    status, out, err = command("run", "-", "--drive", make_drive(code))
    assert (status, err) == (1, "") and out.splitlines()[-1].startswith(last_line)


@pytest.mark.parametrize("typed", [" {} ", '"{}"', '{}"'])
def test_a_pasted_path_may_bring_spaces_and_quotes(command, counter, tmp_path, typed):
    (tmp_path / "s.txt").write_text("START shot:a.png")
    script, drive, save, out = map(typed.format, ("s.txt", counter, "my save", "shots"))
    assert command("run", script, "--drive", drive, "--save", save, "--out", out)[0] == 0
    assert sorted(os.listdir(tmp_path)) == ["my save", "s.txt", "shots"]


def test_a_text_that_does_not_come_exits_1_and_ends_the_script(run):
    assert run('A until:"key 1":500')[0] == 0
    status, out, err = run('until:"key 1":500 A')
    assert status == 1 and "did not print 'key 1' within 500 ms" in err and "key" not in out


def test_switching_off_and_on_keeps_the_save(run):
    status, out, _ = run("START power:off A power:on")
    assert status == 0 and "start 2" in out and "key 1" not in out
