"""`microcontroller.nvm`: 8 KB of flash that is erased whole by every assignment."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sim.chips.clock import MS, Clock
from sim.chips.cpu import Cpu
from sim.errors import SimulatorError, WriteFailed

SIZE = 8192
BLANK = b"\xff" * SIZE
WRITE_US = 75 * MS
LINE_BYTES, SETS, WAYS = 16, 64, 4  # of the chip's 4 KB cache
STAGES = ("before", "erased", "partial", "complete")

# The board raises a RuntimeError. It is an OSError too, as a file's failure is the cause.
NotWritten = type("RuntimeError", (OSError, RuntimeError), {})


class Cache:
    """What the CPU's cache holds just after a write, at worst.

    The driver reads all of nvm before it erases, and nothing clears the cache afterwards. So the
    old last 4 KB are read again until other lines push them out.
    """

    def __init__(self, before: bytes) -> None:
        self._sets: list[deque[tuple[int, bytes]]] = [deque(maxlen=WAYS) for _ in range(SETS)]
        self.read(before, range(SIZE))

    def read(self, flash: bytes, span: range) -> bytes:
        first, data = span.start - span.start % LINE_BYTES, b""
        for start in range(first, span.stop, LINE_BYTES):
            lines = self._sets[start // LINE_BYTES % SETS]
            if start not in dict(lines):
                lines.append((start, flash[start : start + LINE_BYTES]))
            data += dict(lines)[start]
        return data[span.start - first :][: len(span)]


class Flash:
    """The chip's side. The board's program gets a ByteArray."""

    def __init__(self, data: bytes | None, clock: Clock, cpu: Cpu) -> None:
        if data is not None and len(data) > SIZE:
            raise SimulatorError(f"the nvm holds {SIZE} bytes, not {len(data)}")
        self.data = bytes(data or b"").ljust(SIZE, b"\xff")
        self.writes = 0
        self.on_write: Callable[[bytes], None] = lambda data: None
        self._clock, self._cpu = clock, cpu
        self._cut: tuple[str, int | None] | None = None
        self._cache: tuple[int, Cache] | None = None  # with the time of its write

    def read(self, span: range) -> bytes:
        """Once any time has passed, the firmware's own code has filled the cache."""
        if self._cache and self._cache[0] == self._clock.now:
            return self._cache[1].read(self.data, span)
        return self.data[span.start : span.stop]

    def cut_next_write(self, stage: str, written: int | None) -> None:
        if stage not in STAGES:
            raise SimulatorError(f"a write has no stage {stage!r}, only {', '.join(STAGES)}")
        self._cut = stage, written

    def write(self, start: int, values: bytes) -> None:
        stage, written = self._cut or ("complete", None)
        if stage == "before" or not self._cpu.powered:
            self._cpu.cut_power()
        end = start + len(values)
        partial = (start + end) // 2 if written is None else written
        kept = {"erased": 0, "partial": partial, "complete": SIZE}[stage]
        before = self.data
        self.data = (before[:start] + values + before[end:])[:kept].ljust(SIZE, b"\xff")
        if not self._kept():
            self.data = before
            raise NotWritten("Unable to write to nvm.")
        self.writes += 1
        if self._cut:
            self._cpu.cut_power()
        self._clock.spend(WRITE_US)
        self._cache = self._clock.now, Cache(before)

    def _kept(self) -> bool:
        with self._cpu.as_host(), suppress(WriteFailed):
            self.on_write(self.data)
            return True
        return False


class ByteArray:
    """Like the board's, it can be indexed and sliced, and is no buffer."""

    __slots__ = ("_flash",)
    __iter__ = None

    def __init__(self, flash: Flash) -> None:
        self._flash = flash

    def __len__(self) -> int:
        return SIZE

    def __getitem__(self, key: int | slice) -> int | bytearray:
        if isinstance(key, slice):
            return bytearray(self._flash.read(_span(key)))
        place = range(SIZE)[key]
        return self._flash.read(range(place, place + 1))[0]

    def __setitem__(self, key: int | slice, value: Any) -> None:
        if not isinstance(key, slice):
            self._flash.write(range(SIZE)[key], bytes([value]))
            return
        span = _span(key)
        try:
            values = bytes(memoryview(value))
        except TypeError:
            raise NotImplementedError("array/bytes required on right side") from None
        if len(values) != len(span):
            raise ValueError("Slice and value different lengths.")
        self._flash.write(span.start, values)


def _span(key: slice) -> range:
    span = range(SIZE)[key]
    if span.step != 1:
        raise NotImplementedError("only slices with step=1 (aka None) are supported")
    return span
