"""Just enough of an assembler to write small programs for the emulated chip."""

import struct

from sim.firmware.image import PROGRAM_START, RAM, Image

CODE = 0x5000
HANDLER = 0x6000
SCRATCH = RAM.start + 0x100


def ops(*halfwords):
    return struct.pack(f"<{len(halfwords)}H", *halfwords)


NOP, SLEEP, SPIN, RETURN = ops(0xBF00), ops(0xBF30), ops(0xE7FE), ops(0x4770)
MASK_INTERRUPTS = ops(0xB672)
SLEEP_FOR_EVER = SLEEP + ops(0xE7FD)


def move(register, value):
    """MOVW and MOVT."""
    return b"".join(
        ops(
            op | half >> 12 | (half >> 11 & 1) << 10,
            (half >> 8 & 7) << 12 | register << 8 | half & 0xFF,
        )
        for op, half in ((0xF240, value & 0xFFFF), (0xF2C0, value >> 16))
    )


def store(address, value, size=4):
    return move(0, address) + move(1, value) + ops({1: 0x7001, 2: 0x8001, 4: 0x6001}[size])


def store_bytes(address, data):
    return b"".join(store(address + place, byte, 1) for place, byte in enumerate(data))


def copy(source, destination, size=4):
    load = {1: 0x7801, 2: 0x8801, 4: 0x6801}[size]
    return move(0, source) + ops(load) + move(0, destination) + ops(0x6001)


def count_at(address):
    """Add one to a word."""
    return move(0, address) + ops(0x6801, 0x3101, 0x6001)


def delay(turns):
    """A loop of SUBS and BNE."""
    return move(2, turns) + ops(0x3A01, 0xD1FD)


def call(source, target):
    """A BL that is at the address `source`."""
    offset = target - source - 4
    return ops(0xF000 | offset >> 12 & 0x7FF, 0xF800 | offset >> 1 & 0x7FF)


def flash(code, handler=RETURN):
    """A chip that runs the code from reset, and the handler for every interrupt."""
    vectors = struct.pack("<II", RAM.stop - 0x100, CODE | 1) + struct.pack("<I", HANDLER | 1) * 150
    low = bytes(PROGRAM_START) + vectors
    assert len(code) < HANDLER - CODE
    return (low.ljust(CODE, b"\0") + code).ljust(HANDLER, b"\0") + handler


def image(code, handler=RETURN):
    return Image(flash(code, handler))
