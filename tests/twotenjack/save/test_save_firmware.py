"""`backup` and `restore` against the real firmware's REPL, when TWOTENJACK_FIRMWARE names a UF2."""

import contextlib
import os
from pathlib import Path

import pytest
from saves import changed, moves_in

from twotenjack.build.drive import build
from twotenjack.flash.uf2 import read_image
from twotenjack.paths import data_folder, game_folder
from twotenjack.save import repl

FIRMWARE = os.environ.get("TWOTENJACK_FIRMWARE")
pytestmark = pytest.mark.skipif(not FIRMWARE, reason="TWOTENJACK_FIRMWARE names no file")


class Cable:
    """A serial port on which waiting lets the board's time pass."""

    name, in_waiting = "the emulator", 0

    def __init__(self, badge):
        self.write, self._badge = badge.type, badge

    def read(self, _size):
        self._badge.wait(10)
        return self._badge.read_usb()


@pytest.fixture(scope="module")
def game():
    return build(game_folder()).compiled


@pytest.fixture
def plug_in(game, make_drive, monkeypatch):
    from sim.firmware.badge import FirmwareBadge

    def switch_on(**options):
        drive = make_drive(game["code.py"], game)
        badge = FirmwareBadge(drive, read_image(Path(FIRMWARE)), usb=True, **options)
        badge.wait(500)
        monkeypatch.setattr(repl, "open_port", lambda _: contextlib.nullcontext(Cable(badge)))
        monkeypatch.setattr(repl, "monotonic", lambda: badge.now / 1000)
        return badge

    return switch_on


def test_a_backup_in_mid_deal_holds_the_plays_so_far(save, plug_in, tmp_path):
    badge = plug_in(seed=7)
    badge.run("A A wait:4000 A wait:1500")
    assert moves_in(badge.nvm) == b""
    assert "reset" not in save("backup", tmp_path / "a.nvm", "--port", "any")
    assert (tmp_path / "a.nvm").read_bytes() == badge.nvm
    assert moves_in(badge.nvm)
    badge.wait(1000)
    assert badge.running and not badge.failed


@pytest.mark.parametrize("typed", [b"", b"\x03|x|half a line", b"\x03|x|\x01|half a line"])
def test_a_restore_from_the_game_or_either_repl(save, plug_in, tmp_path, old_save, typed):
    held = bytes(range(256)) * 32  # another program's, and as long to send as any
    badge = plug_in(nvm=held)
    for keys in typed.split(b"|"):
        badge.type(keys)
        badge.wait(300)
    (tmp_path / "a.nvm").write_bytes(old_save)
    assert "reset" not in save("restore", tmp_path / "a.nvm", "--port", "any")
    assert (badge.nvm[:4096], badge.nvm_writes) == (held[:4096], 1)
    assert not changed(old_save, badge.nvm)
    assert [path.read_bytes() for path in data_folder().glob("backups/*/*")] == [held]
    badge.wait(1000)
    assert badge.running and not badge.failed
