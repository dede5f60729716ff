"""The free heap, which is known only just after a garbage collection."""

from contextlib import suppress

from sim.firmware.cpu import Cpu, Fault


class Heap:
    """Making one may raise NotFound."""

    def __init__(self, cpu: Cpu) -> None:
        self.lowest: int | None = None  # in bytes, as gc.mem_free() counts them
        self._collecting = False
        self._cpu, image = cpu, cpu.image
        self.mem_free = image.code(image.lookup("mem_free", "mem_alloc"))
        # Every collection goes through the first function that gc.collect() calls.
        self.collector = image.first_call(image.code(image.lookup("collect", "mem_alloc")))
        cpu.watch(self.collector, self._started)

    def look(self) -> int | None:
        """What a collection would leave free now. The program never knows of it."""
        if self._collecting:
            return None
        # A program that is stopped halfway through an allocation may trip the collector up.
        with suppress(Fault), self._cpu.aside():
            self._cpu.call(self.collector)
            return self._read()
        return None

    def _started(self) -> None:
        self._collecting = True
        self._cpu.watch_return(self._collected)

    def _collected(self) -> None:
        self._collecting = False
        with self._cpu.aside():
            self._read()

    def _read(self) -> int:
        free = self._cpu.call(self.mem_free) >> 1  # a small int's lowest bit is its tag
        self.lowest = free if self.lowest is None else min(self.lowest, free)
        return free
