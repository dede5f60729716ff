"""Files that a program writes, and switching off and on."""

import pytest

from sim.errors import SimulatorError

WRITABLE = {"boot.py": "import storage\nstorage.remount('/', readonly=False)"}


def test_both_boards_write_and_refuse_alike(check_answers):
    setup = """
    import os, storage
    def put(path, mode, data):
        with open(path, mode) as file:
            file.write(data)
        with open(path, "rb") as file:
            return file.read()
    """
    answers = [
        ("open('x', 'w')", "errno 30"),
        ("storage.remount('/') or storage.getmount('/').readonly", "False"),
        ("put('x', 'w', 'é\\n')", r"b'\xc3\xa9\n'"),
        ("put('X', 'ab', 'text'), os.stat('x')[6]", r"(b'\xc3\xa9\ntext', 7)"),
        ("put('own.txt', 'r+', b'O')", "b'Own'"),
        ("put('x', 'w', 5)", "TypeError"),
        ("open('x', 'x')", "errno 17"),
        ("open('x', 'w').read()", "errno 13"),
        ("open('none', 'r+')", "errno 2"),
        ("open('none/x', 'w')", "errno 2"),
        ("open('what?', 'w')", "errno 22"),
        ("os.mkdir('a'), os.mkdir('a')", "errno 17"),
        ("open('a', 'w')", "errno 13"),
        ("os.rename('own.txt', 'a/b') or os.listdir('a')", "['b']"),
        ("os.rmdir('a')", "errno 13"),
        ("os.remove('a')", "errno 21"),
        ("os.rmdir('a/b')", "errno 20"),
        ("os.rename('a', 'c') or open('c/b').read()", "'Own'"),
        ("os.remove('x') or os.remove('x')", "errno 2"),
        ("open('own.txt')", "errno 2"),
        ("put('made.py', 'w', 'N = 3') and __import__('made').N", "3"),
        ("sorted(name for name in os.listdir() if '_' not in name)", "['c', 'code.py', 'made.py']"),
    ]
    badge = check_answers(setup, answers, {"own.txt": "own"})
    badge.wait(2000)
    assert badge.files == {"c/b": b"Own", "made.py": b"N = 3"}


def test_a_score_and_nvm_are_there_at_the_next_power_on(either_board):
    code = """
    import microcontroller, os
    with open("log", "a") as file:
        file.write("x")
    microcontroller.nvm[0] = (microcontroller.nvm[0] + 1) % 256
    print("start", open("log").read(), microcontroller.nvm[0])
    """
    badge = either_board(code, WRITABLE)
    badge.run('wait:2000 power:off power:on until:"start x 0":1 until:"start xx 1":1000 wait:2000')
    assert (badge.files, badge.nvm_writes, badge.failed) == ({"log": b"xx"}, 2, False)


def test_earlier_files_are_given_and_new_ones_reported_but_the_folder_is_left(switch_on):
    kept = []
    code = "file = open('code.py', 'a')\nfile.write(open('old').read())\nloop = [file]"
    badge = switch_on(code, WRITABLE)
    assert badge.failed
    folder = badge._folder
    with type(badge)(folder, files={"old": b"#"}, on_files=kept.append):
        assert kept[-1] == {"old": b"#", "code.py": code.encode() + b"#"}
    assert (folder / "code.py").read_text() == code


def test_what_was_not_flushed_goes_with_the_power(switch_on):
    code = """
    import time
    with open("log", "w") as file:
        print("kept", file=file)
        file.flush()
        file.write("lost")
        time.sleep(100)
    """
    badge = switch_on(code, WRITABLE)
    badge.power_off()
    assert badge.files == {"log": b"kept\n"}


def test_the_drive_fills_up(switch_on):
    code = "with open('big', 'wb') as file:\n    while 2: file.write(bytes(100_000))"
    badge = switch_on(code, WRITABLE)
    assert "No space left" in badge.console and len(badge.files["big"]) == 2_000_000


def test_a_reload_keeps_the_drive_writable_and_a_reset_runs_boot_py_again(switch_on):
    code = """
    import microcontroller, supervisor
    with open("log", "a") as file:
        file.write("c")
    if len(open("log").read()) < 4:
        (supervisor.reload, microcontroller.reset)[len(open("log").read()) - 2]()
    """
    files = {"boot.py": WRITABLE["boot.py"] + "\nopen('log', 'a').write('b')"}
    assert switch_on(code, files).files == {"log": b"bccbc"}


def test_a_hook_that_fails_is_the_callers_trouble(switch_on):
    def refuse(changes):
        raise SimulatorError("no room")

    with pytest.raises(SimulatorError, match="no room"):
        switch_on("try: open('x', 'w')\nexcept Exception: pass", WRITABLE, on_files=refuse)


@pytest.mark.parametrize(
    ("line", "failed"), [("import usb_cdc; usb_cdc.enable(data=True)", False), ("1 / 0", True)]
)
def test_boot_py_fails_a_run_by_its_own_faults_and_not_by_blinkas_gaps(switch_on, line, failed):
    badge = switch_on("print('code')", {"boot.py": line})
    assert badge.console.endswith("code\n") and badge.failed == failed
    assert any("boot.py" in part for part in badge.not_modelled) != failed
