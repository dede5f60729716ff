"""A new board: its bootloader drive, and the UF2 that installs CircuitPython."""

import errno
import os
import shutil

import pytest
from flash_bench import (
    COMPILED,
    boot_out,
    files,
    fill,
    installed,
    tree,
    uf2,
)
from hypothesis import given
from hypothesis import strategies as st

from twotenjack.flash import firmware
from twotenjack.flash.uf2 import BadFirmware, parse
from twotenjack.paths import data_folder

SAMD51, SAMD21, RP2040 = 0x55114460, 0x68ED2B88, 0xE48BFF56
GOOD = uf2()


def info(board_id="SAMD51J19A-PyBadge-M4", version="v3.16.0"):
    text = f"UF2 Bootloader {version} SFHWRO\r\nModel: A board\r\nBoard-ID: {board_id}\r\n"
    return {"INFO_UF2.TXT": text.encode()}


@pytest.fixture
def bootloader(tmp_path):
    return fill(tmp_path / "media" / "PYBADGEBOOT", info() | {"CURRENT.UF2": b"my arcade game"})


@pytest.fixture
def image(tmp_path):
    return fill(tmp_path, {"circuitpython.uf2": GOOD}) / "circuitpython.uf2"


@pytest.fixture
def restart_as(bootloader, image, monkeypatch):
    """While the command waits, the bootloader's drive goes and CIRCUITPY comes, bit by bit."""

    def arrange(circuitpy):
        def stages():
            assert files(bootloader)["firmware.uf2"] == image.read_bytes()
            yield shutil.rmtree(bootloader)
            yield fill(circuitpy, {"boot_out.txt": b""})
            yield fill(circuitpy, {"boot_out.txt": boot_out()})

        waits = stages()
        monkeypatch.setattr(firmware.time, "sleep", lambda _: next(waits))
        return circuitpy

    return arrange


@pytest.mark.parametrize(
    ("board_id", "page"),
    [
        ("SAMD51J19A-PyBadge-M4", "pybadge"),
        ("SAMD51J19A-PyBadgeLC-M4", "pybadge"),
        ("SAMD51J19A-Arcade-D51", "pybadge"),
        ("SAMD51J19A-PyGamer-M4", "pygamer"),
    ],
)
def test_a_new_board_is_told_which_file_to_get(flash, plugged_in, bootloader, board_id, page):
    before = tree(fill(bootloader, info(board_id)))
    plugged_in.append(bootloader)
    said = flash(None, status=2)
    assert f"adafruit-circuitpython-{page}-" in said and f"circuitpython.org/board/{page}/" in said
    assert "Double-press reset" in said and "--firmware" in said
    assert tree(bootloader) == before


@pytest.mark.parametrize("place", ["media/CIRCUITPY", "media/PYBADGEBOOT", "elsewhere/E"])
def test_firmware_and_then_the_game(
    flash, plugged_in, bootloader, image, restart_as, tmp_path, place
):
    bystander = fill(tmp_path / "media" / "OTHER", {"boot_out.txt": boot_out()})
    plugged_in.append(tmp_path / "elsewhere/E")
    circuitpy = restart_as(tmp_path / place)
    assert "Warning" not in flash(bootloader, "--firmware", image)
    assert installed(circuitpy) == COMPILED
    assert set(tree(bystander)) == {"boot_out.txt"}
    assert list(files(data_folder()).values()) == [b"my arcade game"]
    assert "up to date" in flash(circuitpy, "--firmware", image)


def test_the_drive_may_vanish_as_the_copy_ends(flash, bootloader, image, restart_as, monkeypatch):
    def vanish(handle):
        if os.fstat(handle).st_size == len(GOOD) and bootloader.exists():
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", vanish)
    circuitpy = restart_as(bootloader.parent / "CIRCUITPY")
    flash(bootloader, "--firmware", image)
    assert installed(circuitpy) == COMPILED


def test_the_wait_ends(flash, bootloader, image, monkeypatch):
    waits = []
    monkeypatch.setattr(firmware.time, "sleep", waits.append)
    assert "CIRCUITPY did not appear" in flash(bootloader, "--firmware", image, status=2)
    assert sum(waits) == 60


def test_a_dry_run_gives_the_warnings_and_copies_nothing(flash, bootloader, image):
    before = tree(fill(bootloader, info(version="v3.6.0")))
    image.write_bytes(uf2(version="", family=SAMD51))
    said = flash(bootloader, "--firmware", image, "--dry-run")
    assert "would copy" in said
    assert "does not say that it is CircuitPython" in said and "bootloader 3.6.0" in said
    assert tree(bootloader) == before


BAD = {
    "not a UF2": [b"", b"<!doctype html>" * 100],
    "not a whole UF2": [GOOD[:-100], GOOD[:-512], GOOD + GOOD],
    "damaged": [GOOD[:-1] + b"\0", GOOD[:1024] + bytes(512) + GOOD[1536:], GOOD[:1024] * 2],
    "another chip": [uf2(family=SAMD21), uf2(family=RP2040, start=0x10000000)],
    "not for this chip": [uf2(start=0x2000), uf2(start=0, family=SAMD51)],
    "too large": [uf2(blocks=0x7A1), GOOD * 3000],
    "is for the Adafruit PyGamer": [uf2(model="Adafruit PyGamer")],
    "needs 9.2": [uf2(version="8.2.10")],
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_uf2_is_not_copied(flash, bootloader, image, cause):
    before = tree(bootloader)
    for data in BAD[cause]:
        image.write_bytes(data)
        said = flash(bootloader, "--firmware", image, status=2)
        assert cause in said and "circuitpython.org/board/pybadge" in said
        assert tree(bootloader) == before


def test_other_refusals(flash, bootloader, drive, image):
    fill(drive, {"boot_out.txt": boot_out("8.2.10")})
    assert "Double-press reset" in flash(drive, "--firmware", image, status=2)
    assert "cannot read the firmware" in flash(bootloader, "--firmware", drive / "no.uf2", status=2)
    assert "Press reset once" in flash(bootloader, "--remove", status=2)
    fill(bootloader, info("SAMD51J19A-Feather-Arcade-D51"))
    assert "another kind of board" in flash(bootloader, "--firmware", image, status=2)
    assert set(files(drive)) | set(files(bootloader)) == {"boot_out.txt", "CURRENT.UF2", *info()}


@given(st.integers(0, 3), st.sampled_from([*range(8), *range(12, 28), 511]), st.integers(1, 255))
def test_a_changed_header_is_refused_or_still_lands_in_the_programs_flash(block, offset, change):
    data = bytearray(GOOD)
    data[512 * block + offset] ^= change
    try:
        parse(bytes(data))
    except BadFirmware:
        return
    address = int.from_bytes(data[512 * block + 12 :][:4], "little")
    assert offset in (13, 14) and 0x4000 <= address < 0x7E000
