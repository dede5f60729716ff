"""The board's clock, which counts cycles from the instructions that run.

It needs a hook on every basic block, and on every read of the real-time counter. Python is 40
times too slow for those, so they are in cycles.ll, which llvmlite compiles as the board starts.
"""

import ctypes
import functools
import struct
from pathlib import Path
from string import Template
from typing import Any

import llvmlite.binding as llvm  # type: ignore[import-untyped]
from unicorn.unicorn_py3.unicorn import uclib

from sim.firmware.image import FLASH_SIZE
from sim.firmware.samd51.registers import BLOCK_SIZE

CYCLES_PER_SECOND = 120_000_000
CYCLES_PER_MS = CYCLES_PER_SECOND // 1000
RTC_COUNTS_PER_SECOND, RTC_COUNT = 16384, 0x18
JUMP, LOAD, DIVIDE, MISS = 2, 1, 5, 6  # cycles, on top of one for each instruction

# The clock is one array of 64-bit words, and these are their places.
NOW = 0
DEADLINE = 1
PAUSED_AT = 2  # the address of the block that was about to run
PASS_ONCE = 3  # a watched block that may now run
HURRY = 4  # cycles to skip at each read of the real-time counter
EPOCH = 5  # when that counter was at zero
LAST_END = 6  # of the last block, which tells a jump from a fall-through
MEASURE = 7  # the function to call for a block that is new
LINES = 8  # the flash cache: 64 sets of 4 lines
OLDEST = LINES + 256  # for each set, the line to replace
RTC = OLDEST + 64  # the counter's other registers
BLOCKS = RTC + BLOCK_SIZE // 8  # for each halfword of flash: WATCHED | size << 16 | cycles
WORDS = BLOCKS + FLASH_SIZE // 2
WATCHED = 1 << 32

_Measure = ctypes.CFUNCTYPE(None, ctypes.c_uint64, ctypes.c_uint64)


def block_cycles(code: bytes | bytearray) -> int:
    """What these Thumb instructions take, by the Cortex-M4's manual, without jumps or waits."""
    cycles = 0
    halfwords = (op for (op,) in struct.iter_unpack("<H", code))
    for op in halfwords:
        second = next(halfwords, 0) if op >= 0xE800 else 0
        cycles += 1
        if op & 0xF600 == 0xB400:  # push, pop
            cycles += LOAD * (op & 0x1FF).bit_count()
        elif op >> 11 in (9, 13, 15, 17, 19) or (op >> 12 == 5 and op >> 9 & 7 >= 3):
            cycles += LOAD  # load one register, in 16 bits
        elif op & 0xFE10 == 0xF810:  # the same in 32
            cycles += LOAD
        elif op & 0xFE40 == 0xE800:  # load or store many
            cycles += LOAD * second.bit_count()
        elif op & 0xFE40 == 0xE840:  # load or store two, table branch
            cycles += LOAD * 2
        elif op & 0xFFD0 == 0xFB90:
            cycles += DIVIDE
    return cycles


def address_of(function: Any) -> int:
    return ctypes.cast(function, ctypes.c_void_p).value or 0


class Clock:
    """`on_block` and `read_rtc` are native functions, for unicorn to call with `address`."""

    def __init__(self, flash: bytearray) -> None:
        memory = (ctypes.c_int64 * WORDS)()
        self.address = ctypes.addressof(memory)
        as_bytes = memoryview(memory).cast("B")
        self.words = as_bytes.cast("q")
        self.rtc = as_bytes[8 * RTC : 8 * BLOCKS]
        self.on_block: int = _compiled().get_function_address("on_block")
        self.read_rtc: int = _compiled().get_function_address("read_rtc")
        self._flash = flash
        self._measurer = _Measure(self._measure)  # kept, or ctypes would free it
        self.words[MEASURE] = address_of(self._measurer)

    def _measure(self, address: int, size: int) -> None:
        slot = BLOCKS + address // 2
        cycles = block_cycles(self._flash[address : address + size])
        self.words[slot] = self.words[slot] & WATCHED | size << 16 | cycles


@functools.cache
def _compiled() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    text = Template(Path(__file__).with_name("cycles.ll").read_text("utf-8"))
    module = llvm.parse_assembly(text.substitute(globals(), STOP=address_of(uclib.uc_emu_stop)))
    module.verify()
    machine = llvm.Target.from_default_triple().create_target_machine(opt=2)
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return engine
