"""A file that is refused is called what it is, by the flasher and by the simulator."""

import struct

import pytest
from flash_bench import uf2
from hypothesis import given
from hypothesis import strategies as st

from twotenjack.errors import UserError
from twotenjack.flash.uf2 import read_firmware, read_image

GOOD = uf2()
BOOTLOADER = b"UF2 Bootloader v3.15.0 SFHWRO"


def holding(data, address, text):
    """The same file, with this text at the start of the block for that address."""
    blocks = [bytearray(data[at : at + 512]) for at in range(0, len(data), 512)]
    block = next(block for block in blocks if block[12:16] == struct.pack("<I", address))
    block[32 : 32 + len(text)] = text
    return b"".join(blocks)


WHOLE_CHIP = holding(uf2("", start=0, blocks=2048), 0x100, BOOTLOADER)
BACKUP = holding(WHOLE_CHIP, 0x8000, b"CircuitPython 9.2.7 on 2025-04-01; Adafruit Pybadge with ")


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("uf2") / "given.uf2"

    def through(reader, data):
        file.write_bytes(data)
        return reader(file)

    return through


@pytest.mark.parametrize("reader", [read_firmware, read_image])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is not a UF2 file"),
        (b"<!DOCTYPE html>", "is not a UF2 file"),
        (GOOD[:-100], "is cut short"),
        (GOOD[:-512], "is cut short.* 3 blocks of 4"),
        (uf2(family=0xE48BFF56, start=0x10000000), "is for another board"),
        (uf2(start=0x2000), "is for another board"),
        (holding(uf2(""), 0x4100, BOOTLOADER), "updater of a board's bootloader.*drag the file"),
    ],
    ids=["empty", "a page", "half a block", "a block short", "RP2040", "SAMD21", "updater"],
)
def test_both_name_the_cause(read, reader, data, cause):
    with pytest.raises(UserError, match=cause):
        read(reader, data)


@pytest.mark.parametrize(
    ("data", "holds"),
    [(BACKUP, "CircuitPython 9.2.7"), (WHOLE_CHIP, "no CircuitPython")],
    ids=["CircuitPython", "another program"],
)
def test_the_flasher_says_how_to_put_a_backup_back(read, data, holds):
    with pytest.raises(UserError, match=f"whole chip.*{holds}.*saved game.*double-press reset"):
        read(read_firmware, data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (uf2(model="Adafruit Metro M4"), "another board, the Adafruit Metro M4"),
        (uf2("8.2.10"), "8.2.10, and the simulator needs 9 or later"),
        (uf2(""), "not CircuitPython"),
        (WHOLE_CHIP, "whole chip, with a program that is not CircuitPython"),
    ],
    ids=["PyGamer", "old", "another program", "its backup"],
)
def test_what_only_the_simulator_refuses(read, data, cause):
    with pytest.raises(UserError, match=cause):
        read(read_image, data)


def test_the_simulator_gets_the_chips_flash_even_from_a_backup(read):
    flash = read(read_image, GOOD)
    assert len(flash) == 0x80000 and flash.index(b"Adafruit CircuitPython") == 0x4000 + 230
    assert read(read_image, BACKUP).index(b"CircuitPython") == 0x8000


@given(at=st.integers(0, len(GOOD) - 1), noise=st.binary(min_size=1, max_size=8))
def test_damage_is_refused_or_harmless(read, at, noise):
    try:
        flash = read(read_image, GOOD[:at] + noise + GOOD[at + len(noise) :])
    except UserError as error:
        assert "given.uf2 is " in str(error)
    else:
        assert len(flash) == 0x80000
