"""The Cortex-M4 core: memory, watch points, and calls into the firmware."""

import ctypes
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import CFUNCTYPE, c_int, c_size_t, c_uint, c_uint64, c_void_p
from typing import Any

import unicorn
from unicorn import arm_const as arm
from unicorn.unicorn_py3.unicorn import Uc, UcError, uclib

from sim.firmware import cycles
from sim.firmware.cycles import BLOCKS, DEADLINE, NOW, PASS_ONCE, PAUSED_AT, WATCHED, address_of
from sim.firmware.image import FLASH_SIZE, PROGRAM_START, RAM, THUMB, Image

NEVER = 1 << 62
STUCK_CYCLES = cycles.CYCLES_PER_SECOND

RAM_AREAS = (
    (0x00800000, 0x10000),  # factory calibration and serial number
    (RAM.start, len(RAM)),
    (0x47000000, 0x2000),  # backup RAM, which is alarm.sleep_memory
)
RETURN_ADDRESS = 0x100  # in the bootloader's space, so the firmware never goes there
EXCEPTION_FRAME_BYTES = 104
WAIT_FOR_INTERRUPT = b"\x30\xbf"

_Read = CFUNCTYPE(c_uint64, c_void_p, c_uint64, c_uint, c_void_p)
_Write = CFUNCTYPE(None, c_void_p, c_uint64, c_uint, c_uint64, c_void_p)


def _native(name: str, *arguments: Any) -> Callable[..., int]:
    """A function of unicorn's library that takes native callbacks, as its Python API will not."""
    return CFUNCTYPE(c_int, c_void_p, *arguments)(address_of(getattr(uclib, name)))


_mmio_map = _native("uc_mmio_map", c_uint64, c_uint64, c_void_p, c_void_p, c_void_p, c_void_p)
_hook_add = _native("uc_hook_add", c_void_p, c_int, c_void_p, c_void_p, c_uint64, c_uint64)


class Fault(Exception):
    """The core cannot go on. The message is meant for a person."""


class Cpu:
    """All times are in cycles since power-on."""

    def __init__(self, image: Image) -> None:
        self.image = image
        self.flash = bytearray(image.flash)
        self.flash[RETURN_ADDRESS : RETURN_ADDRESS + 2] = WAIT_FOR_INTERRUPT
        self.uc = Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
        self.uc.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        self.uc.ctl_exits_enabled(True)  # with none listed: only the clock stops the CPU
        flash_memory = (ctypes.c_char * FLASH_SIZE).from_buffer(self.flash)
        self.uc.mem_map_ptr(0, FLASH_SIZE, unicorn.UC_PROT_ALL, ctypes.addressof(flash_memory))
        for start, size in RAM_AREAS:
            self.map_ram(start, size)

        self.clock = clock = cycles.Clock(self.flash)
        self._words = clock.words
        handle, everywhere = ctypes.byref(c_size_t()), (1, 0)
        kind = unicorn.UC_HOOK_BLOCK
        _hook_add(self.uc._uch, handle, kind, clock.on_block, clock.address, *everywhere)
        self._aside = self._in_call = False
        self._callbacks: list[object] = []  # kept, or ctypes would free them
        self._watches: dict[int, Callable[[], None]] = {}
        self._words[BLOCKS + RETURN_ADDRESS // 2] = WATCHED
        self._at_power_on = self.uc.context_save()
        self._interrupted = self.uc.context_save()
        self.reset()

    def reset(self) -> None:
        """Go back to the reset vector. Memory keeps what it holds."""
        self.uc.context_restore(self._at_power_on)
        stack, start = self.unpack("<II", PROGRAM_START)
        self.uc.reg_write(arm.UC_ARM_REG_SP, stack)
        self._pc = start & ~THUMB

    # Time

    @property
    def now(self) -> int:
        return self._words[NOW]

    def spend(self, count: int) -> None:
        self._words[NOW] += count

    def hurry(self, count: int) -> None:
        """Skip this many cycles at each read of the real-time counter."""
        self._words[cycles.HURRY] = count

    # Memory and registers

    def map_ram(self, start: int, size: int) -> None:
        self.uc.mem_map(start, size, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)

    def map_registers(
        self,
        area: range,
        read: Callable[[int, int], int] | None,
        write: Callable[[int, int, int], None],
    ) -> None:
        """Both are given an address and a size. With no `read`, it is the real-time counter."""
        start = area.start
        reader = read and _Read(lambda _uc, at, size, _: read(start + at, size))
        writer = _Write(
            lambda _uc, at, size, value, _: None if self._aside else write(start + at, size, value)
        )
        self._callbacks += reader, writer
        clock = self.clock
        _mmio_map(
            self.uc._uch, start, len(area), reader or clock.read_rtc, clock.address, writer, None
        )

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.uc.mem_read(address, size))

    def write(self, address: int, data: bytes) -> None:
        self.uc.mem_write(address, data)

    def unpack(self, layout: str, address: int) -> tuple[int, ...]:
        return struct.unpack(layout, self.read(address, struct.calcsize(layout)))

    def argument(self, index: int) -> int:
        """An argument of the watched function that is being entered."""
        return self._register(arm.UC_ARM_REG_R0 + index)

    def stack(self) -> int:
        return self._register(arm.UC_ARM_REG_SP)

    def interrupts_enabled(self) -> bool:
        return not self._register(arm.UC_ARM_REG_PRIMASK)

    def _register(self, number: int) -> int:
        return int(self.uc.reg_read(number))

    # Watch points

    def watch(self, address: int, action: Callable[[], None]) -> None:
        """Call the action whenever the CPU arrives at a function or returns to an address."""
        self._watches[address] = action
        self._words[BLOCKS + address // 2] |= WATCHED

    def watch_return(self, action: Callable[[], None]) -> None:
        """Call the action once, when the function being entered returns."""
        address = self._register(arm.UC_ARM_REG_LR) & ~THUMB

        def once() -> None:
            self._words[BLOCKS + address // 2] &= ~WATCHED
            del self._watches[address]
            action()

        self.watch(address, once)

    # Running

    def run_until(self, deadline: int) -> bool:
        """Run to the first jump after the deadline; True if it fell asleep before."""
        self._pc, asleep = self._run(self._pc, deadline)
        return asleep

    def pause(self) -> None:
        """Make `run_until` return at the next jump. An interrupt's handler runs to its end."""
        if not self._in_call:
            self._words[DEADLINE] = 0

    def call(self, function: int, argument: int | None = None) -> int:
        """Run a function as an interrupt would, and return its result."""
        uc, deadline = self.uc, self._words[DEADLINE]
        uc.context_update(self._interrupted)
        uc.reg_write(arm.UC_ARM_REG_SP, self.stack() - EXCEPTION_FRAME_BYTES & ~7)
        uc.reg_write(arm.UC_ARM_REG_LR, RETURN_ADDRESS | THUMB)
        if argument is not None:
            uc.reg_write(arm.UC_ARM_REG_R0, argument)
        was_in_call, self._in_call = self._in_call, True
        try:
            if self._run(function, self.now + STUCK_CYCLES)[0] != RETURN_ADDRESS:
                raise Fault(f"the firmware's function at {function:#x} did not return")
        finally:
            self._in_call = was_in_call
        result = self.argument(0)
        uc.context_restore(self._interrupted)
        self._words[DEADLINE] = deadline
        return result

    @contextmanager
    def aside(self) -> Iterator[None]:
        """What is called in here leaves no trace on RAM, a peripheral, a watch or the clock."""
        ram, clock = self.read(RAM.start, len(RAM)), self._words[:BLOCKS].tobytes()
        registers, self._aside = self.uc.context_save(), True
        try:
            yield
        finally:
            self._aside = False
            self.write(RAM.start, ram)
            self._words[:BLOCKS] = memoryview(clock).cast("q")
            self.uc.context_restore(registers)

    def _run(self, pc: int, deadline: int) -> tuple[int, bool]:
        words = self._words
        words[DEADLINE] = deadline
        while True:
            words[PAUSED_AT] = 0
            try:
                self.uc.emu_start(pc | THUMB, 0)
            except UcError as error:
                where = self._register(arm.UC_ARM_REG_PC)
                raise Fault(f"a hard fault near {where:#x}: {error}") from None
            pc = words[PAUSED_AT]
            if not pc:  # only a wait-for-interrupt instruction stops the CPU unasked
                return self._register(arm.UC_ARM_REG_PC), True
            if pc == RETURN_ADDRESS or words[NOW] >= words[DEADLINE]:
                return pc, False
            if not self._aside:
                self._watches[pc]()
            words[PASS_ONCE] = pc
