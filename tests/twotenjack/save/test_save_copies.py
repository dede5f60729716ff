"""`backup` and `restore`, against a stand-in for the board's console."""

import binascii
import errno
import itertools
import os
import random

import pytest
import serial
from saves import sealed, section
from serial.tools.list_ports_common import ListPortInfo

from engine.save.reading import placed, read_save
from engine.save.sections import WRITES
from sim.chips.nvm import BLANK, SIZE
from twotenjack.paths import data_folder
from twotenjack.save import port, repl


def written(nvm, times):
    save = read_save(nvm)
    save.put(WRITES, times.to_bytes(4, "little"))
    return placed(bytes(save.packed()))


def copies():
    return [path.read_bytes() for path in sorted(data_folder().glob("backups/*/*"))]


def usb(device, product=0x8034, vendor=0x239A, number="1", location=None):
    info = ListPortInfo(device, skip_link_detection=True)
    info.vid, info.pid, info.serial_number, info.location = vendor, product, number, location
    return info


@pytest.fixture
def file(tmp_path, old_save):
    (tmp_path / "my save.nvm").write_bytes(written(old_save, 99))
    return tmp_path / "my save.nvm"


@pytest.mark.parametrize("state", ["game", "ended", "friendly", "raw"])
def test_a_backup_from_any_state_leaves_the_game_running(save, board, ports, old_save, state):
    board.state = state
    ports += [usb("/no/modem", vendor=0x1234), usb("/no/feather", 0x8026), usb(board.port)]
    said = save("backup")
    (copy,) = data_folder().glob("backups/*/save.nvm")
    assert copy.read_bytes() == old_save and str(copy) in said and "reset" not in said
    assert (board.state, board.nvm.writes) == ("game", 0)


def test_a_backup_holds_what_the_game_saves_as_it_stops(save, board, tmp_path, old_save):
    board.unsaved = written(old_save, 77)
    save("backup", tmp_path / "new/a.nvm", "--port", board.port)
    assert (tmp_path / "new/a.nvm").read_bytes() == board.unsaved


@pytest.mark.parametrize(
    ("nvm", "words"),
    [
        (sealed(section("L", b"it")).replace(b"it", b"en"), "It is damaged"),
        (sealed(section("K", bytes(57 * 21))), "a fault in: My mistakes."),
    ],
    ids=["crc", "list"],
)
def test_a_backup_copies_a_damaged_save_too_and_says_so(save, board, tmp_path, nvm, words):
    board.nvm.data = nvm
    assert words in save("backup", tmp_path / "a.nvm", "--port", board.port)
    assert (tmp_path / "a.nvm").read_bytes() == nvm


def test_a_backup_keeps_the_save_that_it_replaces_and_no_other_file(save, board, file, old_save):
    before = file.read_bytes()
    for _ in range(2):
        save("backup", file, "--port", board.port)
        assert (file.read_bytes(), copies()) == (old_save, [before])
    file.write_bytes(b"my thesis")
    assert "Choose another name" in save("backup", file, "--port", board.port, status=2)
    assert file.read_bytes() == b"my thesis"


@pytest.mark.parametrize(
    ("nvm", "cause", "status"), [(BLANK, "no save", 2), (b"TTJ" + BLANK[3:], "damaged", 0)]
)
def test_a_board_with_no_good_save_replaces_no_backup(save, board, file, nvm, cause, status):
    before, board.nvm.data = file.read_bytes(), nvm
    assert cause in save("backup", file, "--port", board.port, status=status)
    assert (file.read_bytes(), board.state) == (before, "game")
    assert copies() == ([] if status else [nvm])


@pytest.mark.parametrize("held", [BLANK, random.Random(1).randbytes(SIZE)], ids=["blank", "other"])
def test_a_restore_is_one_write_and_keeps_what_it_replaces(save, board, file, held):
    board.nvm.data = held
    for _ in range(2):
        save("restore", file, "--port", board.port)
        assert (board.nvm.data[:4096], board.nvm.writes, board.state) == (held[:4096], 1, "game")
        assert read_save(board.nvm.data).packed() == read_save(file.read_bytes()).packed()
        assert copies() == ([] if held == BLANK else [held])


def test_a_newer_games_save_travels_but_is_not_shown(save, board, file, tmp_path):
    newer = b"hi\x02\x00\x63"
    newer += binascii.crc32(newer).to_bytes(4, "little") + b"TTJ"
    file.write_bytes(newer.rjust(SIZE, b"\xff"))
    assert "newer version" in save("restore", file, "--port", board.port)
    save("backup", tmp_path / "b.nvm", "--port", board.port)
    assert (tmp_path / "b.nvm").read_bytes().endswith(newer)
    assert "newer version" in save("show", file, status=2)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "holds no save"),
        (lambda data: data[:-50], "holds no save"),
        (lambda data: data[:-20] + b"\x63" + data[-19:], "is damaged"),
        (lambda data: data * 2, "over 8,192 bytes"),
    ],
)
def test_a_bad_file_is_refused_before_the_board_is_stopped(save, board, file, spoil, cause):
    file.write_bytes(spoil(file.read_bytes()))
    assert cause in save("restore", file, "--port", board.port, status=2)
    assert board.heard == b""


def test_nothing_is_written_unless_the_copy_is_made(save, board, file):
    (data_folder() / "backups").write_bytes(b"a file")
    assert "cannot copy" in save("restore", file, "--port", board.port, status=2)
    assert (board.nvm.writes, board.state) == (0, "game")


def test_bytes_spoilt_on_the_way_are_never_written_or_kept(save, board, file, tmp_path):
    ttj = binascii.b2a_base64(b"TTJ", newline=False)
    board.spoil = lambda data: data.replace(b"'" + ttj, b"'AAAA")
    assert "did not read back" in save("restore", file, "--port", board.port, status=2)
    assert board.nvm.writes == 0
    board.spoil = lambda data: data.replace(ttj, b"AAAA")
    assert "garbled" in save("backup", tmp_path / "b.nvm", "--port", board.port, status=2)
    assert not (tmp_path / "b.nvm").exists()


def test_a_write_that_does_not_hold_is_told(save, board, file, old_save):
    board.nvm.worn = True
    said = save("restore", file, "--port", board.port, status=2)
    assert "did not read back" in said and "is kept as" in said
    assert (copies(), board.state) == ([old_save], "game")


def test_another_kind_of_board_is_not_written(save, board, file):
    board.nvm.data = bytes(256)
    assert "no PyBadge" in save("restore", file, "--port", board.port, status=2)
    assert board.nvm.writes == 0


def test_a_silent_board_is_given_up_within_seconds(save, board, monkeypatch):
    clock = itertools.count(step=0.25)
    monkeypatch.setattr(repl, "monotonic", lambda: next(clock))
    monkeypatch.setattr(port, "POLL_SECONDS", 0)
    board.state = "silent"
    said = save("backup", "--port", board.port, status=2)
    assert "does not answer" in said and "press reset" in said
    assert next(clock) < 10


def test_a_board_in_safe_mode_is_copied_and_told_to_reset(save, board, old_save):
    board.state, board.safe_mode = "ended", True
    assert "Press reset" in save("backup", "--port", board.port)
    assert copies() == [old_save]


def test_a_pulled_cable(save, board):
    def pull(_):
        raise OSError

    board.spoil = pull
    assert "Check the cable" in save("backup", "--port", board.port, status=2)


def test_a_port_that_a_console_holds_is_busy(save, board):
    with serial.Serial(board.port, exclusive=True):
        assert "is busy. Close the serial console" in save("backup", "--port", board.port, status=2)
    assert board.heard == b""


@pytest.mark.parametrize(
    ("error", "cure"),
    [
        ((errno.EACCES, "could not open port"), "usermod -aG dialout"),
        ((errno.EBUSY, "could not open port"), "is busy"),
        (("could not open port 'COM3': PermissionError(13, 'Zugriff verweigert')",), "is busy"),
    ],
)
def test_a_port_that_will_not_open_gets_its_cure(save, monkeypatch, error, cure):
    def refuse(*_, **__):
        raise serial.SerialException(*error)

    monkeypatch.setattr(serial, "Serial", refuse)
    assert cure in save("backup", "--port", "COM3", status=2)


@pytest.mark.skipif(os.name == "nt", reason="Windows opens only COM ports")
def test_a_name_that_is_no_port(save, file, tmp_path):
    assert "does not exist" in save("backup", "--port", tmp_path / "tty", status=2)
    for place in (file, tmp_path):
        assert "is not a serial port" in save("backup", "--port", place, status=2)


@pytest.mark.parametrize(
    ("listed", "cause"),
    [
        ([usb("/no/feather", 0x8026), usb("/no/other", vendor=0x1234)], "no board found"),
        ([usb("/no/boot", 0x0033)], "in its bootloader"),
        ([usb("/no/a"), usb("/no/b", 0x803E, number="2")], "--port, or unplug the others: /no/a"),
    ],
)
def test_no_port_is_opened_on_a_guess(save, ports, monkeypatch, listed, cause):
    monkeypatch.delattr(serial, "Serial")
    ports += listed
    assert cause in save("backup", status=2)


def test_of_a_boards_two_ports_the_console_is_taken(ports):
    ports += [usb("COM3", location="1-2:x.2"), usb("COM4", location="1-2:x.0")]
    assert port.find_port() == "COM4"
