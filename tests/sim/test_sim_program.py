"""A folder works as CIRCUITPY does, and a program starts and ends as it does on the board."""

import sys

import pytest

import sim.chips.cpu
from sim.badge import Badge
from sim.errors import SimulatorError

PACKAGE = {
    "engine/__init__.py": "",
    "engine/part.py": "from . import other\ncount = []",
    "engine/other.py": "def fail():\n    raise ValueError('no good')",
    "engine/data.txt": b"one\r\n\xc3\xa8",
    "lib/extra.py": "",
}


def test_each_boot_has_its_own_modules_and_the_laptop_gets_none(switch_on):
    code = "from engine import part\npart.count.append(1)\nprint(part.count)"
    assert [switch_on(code, PACKAGE).console for _ in range(2)] == ["[1]\n"] * 2
    assert "engine.part" not in sys.modules


def test_the_laptops_modules_do_not_stand_in_for_missing_ones(switch_on):
    assert "sim.badge" in sys.modules
    badge = switch_on("from sim import badge", {"sim/__init__.py": ""})
    assert badge.console.endswith("ImportError: no module named 'sim.badge'\n")


def test_a_dropped_module_is_run_again(switch_on):
    code = """
    import sys
    for _ in range(3):
        __import__("loud")
        if _: del sys.modules["loud"]
    """
    badge = switch_on(code, {"loud.py": "print('run')"})
    assert (badge.console, list(badge.modules)) == ("run\nrun\n", [])


def test_files_have_the_boards_names_and_paths(switch_on):
    code = """
    import engine.part, extra, os
    print(__file__, engine.part.__file__, extra.__file__, os.listdir("/lib"))
    print(repr(open(engine.part.__file__[:-7] + "data.txt").read()))
    print(open("/../../Engine/DATA.txt", "rb").read(3), os.stat("/engine/data.txt")[6])
    """
    assert switch_on(code, PACKAGE).console.splitlines() == [
        "code.py engine/part.py /lib/extra.py ['extra.py']",
        r"'one\r\nè'",
        "b'one' 7",
    ]


@pytest.mark.parametrize(
    "line", ["open('x', 'w')", "open('code.py', 'r+')", "os.remove('code.py')"]
)
def test_the_drive_is_never_written(make_drive, line):
    drive = make_drive(f"import os, engine.part\n{line}", PACKAGE)
    before = {file: file.is_file() and file.read_bytes() for file in drive.rglob("*")}
    with Badge(drive) as badge:
        assert "Read-only filesystem" in badge.console
    assert {file: file.is_file() and file.read_bytes() for file in drive.rglob("*")} == before


def test_the_root_outranks_lib_and_source_outranks_mpy(switch_on):
    files = {"twin.py": "print('root')", "twin.mpy": b"C", "lib/twin.py": "print('lib')"}
    assert switch_on("import twin", files).console == "root\n"


def test_code_txt_outranks_code_py(switch_on):
    assert switch_on("print('py')", {"code.txt": "print('txt')"}).console == "txt\n"


def test_a_library_on_the_drive_outranks_the_laptops(switch_on):
    files = {"lib/adafruit_display_text/__init__.py": "print('mine')"}
    assert switch_on("import adafruit_display_text", files).console == "mine\n"


@pytest.mark.parametrize("file", ["engine/__init__.mpy", "engine/game.mpy"])
def test_compiled_files_get_a_message_even_if_the_program_would_catch_it(switch_on, file):
    with pytest.raises(SimulatorError, match=r"\.mpy is compiled.*--firmware"):
        switch_on("try: import engine.game\nexcept Exception: pass", {file: b"C\x06"})


def test_a_folder_that_is_no_drive_is_refused(tmp_path):
    with pytest.raises(SimulatorError, match=r"has no code\.py"):
        Badge(tmp_path)
    with pytest.raises(SimulatorError, match="is not a folder"):
        Badge(tmp_path / "missing")


def test_annotations_are_never_evaluated(switch_on):
    assert not switch_on("def f(x: Missing) -> Absent: pass").failed


def test_a_traceback_looks_like_the_boards(switch_on):
    badge = switch_on("from engine.other import fail\nfail()", PACKAGE)
    assert badge.failed and not badge.running
    assert badge.console.splitlines() == [
        "Traceback (most recent call last):",
        '  File "code.py", line 2, in <module>',
        '  File "engine/other.py", line 2, in fail',
        "ValueError: no good",
    ]


def test_a_syntax_error_names_its_place(switch_on):
    assert (
        '  File "bad.py", line 2\nSyntaxError' in switch_on("import bad", {"bad.py": "\n)"}).console
    )


@pytest.mark.parametrize(
    ("report", "failed"), [("print_exception", True), ("format_exception", False)]
)
def test_a_caught_error_is_a_failure_once_its_traceback_is_printed(boot, report, failed):
    badge = boot(f"import traceback\ntry: 1 / 0\nexcept Exception as e: traceback.{report}(e)")
    assert (badge.failed, badge.running) == (failed, True)


def test_a_reload_starts_afresh_but_keeps_the_nvm_and_the_clock(boot):
    badge = boot(
        "print(microcontroller.nvm[0], display.brightness, time.monotonic() > 0)",
        "microcontroller.nvm[0] = 7; display.brightness = 0; supervisor.reload()",
    )
    badge.run("A wait:500")
    assert badge.console == "255 1.0 False\n7 0 True\n"
    assert badge.globals["presses"] == []


def test_a_program_that_draws_nothing_gets_ten_seconds(switch_on):
    assert switch_on("import time\nwhile True: time.sleep(1)").now == 10_000


def test_a_script_plays_on_after_the_program_has_ended(boot, tmp_path):
    badge = boot(on_press="sys.exit()")
    start = badge.now
    badge.run("A A wait:500 shot:last.png", tmp_path)
    assert (badge.now - start, badge.running, badge.failed) == (1000, False, False)
    assert (tmp_path / "last.png").exists()


def test_a_loop_that_never_yields_is_stopped_and_named(switch_on, monkeypatch):
    monkeypatch.setattr(sim.chips.cpu, "STALL_SECONDS", 0.05)
    monkeypatch.setattr(sim.chips.cpu, "LOOK_SECONDS", 0.01)
    badge = switch_on("def spin():\n    while spin: sum(())\nspin()")
    assert badge.failed
    assert "in spin\nStalled: this loop never sleeps" in badge.console


def test_many_screenshots_in_a_row_are_not_taken_for_a_stall(boot, monkeypatch, tmp_path):
    badge = boot()
    monkeypatch.setattr(sim.chips.cpu, "STALL_SECONDS", 0.02)
    monkeypatch.setattr(sim.chips.cpu, "LOOK_SECONDS", 0.005)
    badge.run("shot:a.png " * 20, tmp_path)
    assert badge.running


def test_time_passes_for_a_loop_that_only_prints(switch_on):
    assert switch_on("while True: print()").now == 10_000


def test_a_program_that_catches_everything_still_switches_off(boot):
    badge = boot("display.refresh()\nwhile True:\n    try: time.sleep(1)\n    except: pass")
    badge.power_off()
    assert not badge.running


def test_nothing_that_a_program_does_after_a_power_cut_has_any_effect(boot):
    badge = boot("""
    import digitalio
    amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
    amplifier.switch_to_output(True)
    canvas.fill(1); display.brightness = 0.5; display.refresh()
    try: time.sleep(99)
    finally:
        amplifier.deinit(); display.brightness = 1; canvas.fill(2)
        try: display.refresh()
        finally: microcontroller.nvm[0] = 1
    """)
    badge.power_off()
    assert (badge.amplifier_on, badge.brightness, badge.nvm_writes) == (True, 0.5, 0)
    assert badge.screenshot().getpixel((0, 0)) == (255, 0, 0)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda badge: badge.run(["A", "B"]),
        lambda badge: badge.run(None),
        lambda badge: badge.tap(["A"]),
        lambda badge: badge.hold("A", "long"),
        lambda badge: badge.wait(-1),
        lambda badge: badge.wait(float("nan")),
        lambda badge: badge.wait_for(b"text", 100),
    ],
)
def test_a_mistake_in_a_test_is_the_tests_and_the_program_goes_on(boot, mistake):
    badge = boot()
    with pytest.raises(SimulatorError):
        mistake(badge)
    badge.tap("A")
    assert badge.globals["presses"] == [1] and not badge.failed
