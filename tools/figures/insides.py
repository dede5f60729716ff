"""What the firmware's RAM says of the largest free block and of the stack."""

import numpy as np

from sim.firmware.cpu import Cpu
from sim.firmware.heap import Heap
from sim.firmware.image import RAM, NotFound

GC_BLOCK = 16
STACK_SIZES = (1536, 2048)  # by default, in CircuitPython 9 and 10
PATTERN = b"\xa4\x5a\xa5\x5a"


def largest_block(cpu: Cpu, heap: Heap) -> int | None:
    """Find the most bytes that one object could have, after a collection."""
    if (free := heap.look()) is None:
        return None
    with cpu.aside():
        cpu.call(heap.collector)
        info = cpu.stack() - 64  # in the room that `call` leaves for an exception's frame
        cpu.call(cpu.image.first_call(heap.mem_free), info)
        _, _, inside, longest_run, _, _, _, outside = cpu.unpack("<8I", info)
    if free != inside + outside:
        raise NotFound("gc.mem_free() does not start with gc_info()")
    return max(longest_run * GC_BLOCK, outside)


class Stack:
    """Fills Python's stack with a pattern, to see later how much was written over."""

    def __init__(self, cpu: Cpu) -> None:
        words = np.frombuffer(cpu.read(RAM.start, len(RAM)), "<u4").astype(np.int64)
        start, end, top = words[:-2], words[1:-1], words[2:]
        fits = np.isin(end - start, STACK_SIZES) & (start == top) & (start >= RAM.start)
        if np.count_nonzero(fits) != 1:
            raise NotFound("Python's stack was not found")
        self._cpu, self._start = cpu, int(start[fits][0])
        self._size = int(end[fits][0]) - self._start
        cpu.write(self._start, PATTERN * (self._size // len(PATTERN)))

    def used(self) -> int:
        stack = self._cpu.read(self._start, self._size)
        while stack.endswith(PATTERN):
            stack = stack.removesuffix(PATTERN)
        return len(stack)
