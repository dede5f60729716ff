"""The board, its drive and its reading of the console, with no firmware."""

import signal

import pytest
import thumb
from hypothesis import given
from hypothesis import strategies as st

from sim.chips.files import Mark
from sim.errors import SimulatorError
from sim.firmware import fat
from sim.firmware.badge import FirmwareBadge
from sim.firmware.drive import Drive
from sim.firmware.program import TITLE_END, TITLE_START, Program
from sim.firmware.signals import signals_held

IDLE = thumb.flash(thumb.SLEEP_FOR_EVER)
TRACEBACK = b'Traceback (most recent call last):\r\n  File "code.py", line 3, in <module>\r\n'


def test_a_build_with_unknown_insides_runs_and_says_what_is_missing(make_drive):
    badge = FirmwareBadge(make_drive(""), IDLE, nvm=b"kept")
    began = badge.now
    badge.run("A wait:750")
    assert (badge.now - began, badge.running, badge.failed) == (1000, True, False)
    assert badge.nvm == b"kept".ljust(8192, b"\xff") and badge.lowest_free_heap is None
    heading, frame, heap, writes = badge.report()
    assert "Emulated" in heading and "missing" in frame and "missing" in heap and "0" in writes


def test_a_fault_is_printed_and_the_rest_of_the_script_plays(make_drive, tmp_path):
    printed = []
    badge = FirmwareBadge(make_drive(""), thumb.flash(thumb.ops(0xDE00)), on_print=printed.append)
    badge.run("A shot:a.png", tmp_path)
    assert badge.failed and not badge.running and (tmp_path / "a.png").is_file()
    assert "hard fault" in badge.console == "".join(printed)


@pytest.mark.parametrize(
    ("files", "options", "cause"),
    [
        ({}, {"board": "pygamer"}, "not a PyGamer's"),
        ({}, {"nvm": bytes(8193)}, "holds 8192 bytes"),
        ({"big.wav": bytes(2 << 20)}, {}, "does not fit"),
        ({f"{number}.txt": b"" for number in range(512)}, {}, "too many files"),
    ],
)
def test_refusals(make_drive, files, options, cause):
    with pytest.raises(SimulatorError, match=cause):
        FirmwareBadge(make_drive("", files), IDLE, **options)


def test_a_drive_needs_a_program(tmp_path):
    with pytest.raises(SimulatorError, match=r"has no code\.py"):
        FirmwareBadge(tmp_path, IDLE)
    with pytest.raises(SimulatorError, match="not a folder"):
        FirmwareBadge(tmp_path / "nowhere", IDLE)


FILES = {
    "lib/deep/er/A long name, with é in it.mpy": bytes(range(256)) * 9,
    "lib/thirteen.long": b"fills one entry",
    "empty": b"",
    **{f"many/picture number {number}.bmp": bytes([number]) for number in range(40)},
}


@pytest.mark.parametrize("size", [2 << 20, 8 << 20])
def test_the_drive_holds_the_folder_without_a_projects_litter(make_drive, size):
    folder = make_drive(b"pass", FILES | {".venv/big": bytes(9 << 20), "__pycache__/x.pyc": b""})
    disk = Drive(folder, size, b"the banner").image({})
    folders = dict.fromkeys(("lib", "lib/deep", "lib/deep/er", "many"), Mark.FOLDER)
    assert len(disk) == size
    assert fat.read(disk) == FILES | folders | {"code.py": b"pass", "boot_out.txt": b"the banner"}


def test_changes_are_laid_over_the_folder_and_found_again(make_drive):
    drive = Drive(make_drive("", FILES), 2 << 20, b"")
    changes = {"EMPTY": b"full", "lib/thirteen.long": Mark.REMOVED, "new": Mark.FOLDER}
    changes |= {"new/Best score.txt": b"31"}
    assert drive.changes(drive.image(changes)) == changes
    assert drive.changes(drive.image({})) == {}


@given(st.dictionaries(st.integers(0, 0x5600), st.integers(0, 255), max_size=60))
def test_a_spoiled_drive_can_still_be_read(spoiled):
    disk = bytearray(fat.write({"a": Mark.FOLDER, "a/A long name": bytes(3000)}, 2 << 20))
    for place, value in spoiled.items():
        disk[place] = value
    assert all(isinstance(one, (bytes, Mark)) for one in fat.read(bytes(disk)).values())


def title(status):
    return [TITLE_START, "\N{SNAKE}".encode(), status, b" | ", b"9.2.7", TITLE_END]


def follow(*pieces):
    program = Program(lambda: 0, lambda: None)
    for piece in (b"banner\r\n", b"Board ID\r\n", b"UID\r\n", *pieces):
        program.write(piece)
    return program


@pytest.mark.parametrize(
    ("printed", "status", "failed"),
    [
        (b"fine\r\n", b"Done", False),
        (TRACEBACK + b"ValueError: no\r\n", b"3@code.py ValueError", True),
        (TRACEBACK + b"ValueError: caught and printed\r\n", b"Done", True),
        (b"Tracciato, in another language\r\n", b"3@code.py ValueError", True),
        (b'Tracciato:\r\n  File "a.py", riga 3, in b\r\nValueError: presa\r\n', b"Done", True),
        (b'Zuletzt:\r\n  Datei "engine-3fa9", Zeile 3, in b\r\nOSError: \r\n', b"Done", True),
        (b'Files:\r\n  "a.py": 3,\r\nno more\r\n', b"Done", False),
        (b"MemoryError: \r\n", b"Done", True),
        (TRACEBACK + b"KeyboardInterrupt: \r\n", b"3@code.py KeyboardInterrupt", False),
    ],
)
def test_how_a_program_ends(printed, status, failed):
    program = follow(*title(b"code.py"), printed, *title(status))
    assert (program.ended, program.failed) == (True, failed)
    assert program.unread == printed.decode().replace("\r", "")


def test_a_traceback_fails_in_boot_py_and_not_at_the_repl():
    error = TRACEBACK + b"NameError: x\r\n"
    booted = follow(b"boot.py", b" output:\r\n", error, *title(b"Done"))
    assert booted.failed and not booted.ended
    assert not follow(*title(b"code.py"), *title(b"Done"), *title(b"REPL"), error).failed


def test_a_character_may_come_in_pieces():
    assert follow(*title(b"code.py"), b"\x1b[2Kcaf\xc3", b"\xa9").unread == "café"


def test_ctrl_c_waits_until_the_emulator_asks_for_it(request):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell may ignore it
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    reached = []
    with pytest.raises(KeyboardInterrupt), signals_held() as deliver:
        signal.raise_signal(signal.SIGINT)
        reached.append("the emulator went on")
        deliver()
        reached.append("too far")
    assert reached == ["the emulator went on"]
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
