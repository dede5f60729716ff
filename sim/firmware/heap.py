"""Reads the free heap at the end of every garbage collection."""

from collections.abc import Callable

from sim.firmware.cpu import Cpu


class Heap:
    """Making one may raise NotFound."""

    def __init__(self, cpu: Cpu, on_collected: Callable[[int], None]) -> None:
        image = cpu.image
        self.mem_free = image.code(image.lookup("mem_free", "mem_alloc"))
        self._cpu, self._on_collected = cpu, on_collected
        # Every collection goes through the first function that gc.collect() calls.
        collector = image.first_call(image.code(image.lookup("collect", "mem_alloc")))
        cpu.watch(collector, lambda: cpu.watch_return(self._collected))

    def _collected(self) -> None:
        now = self._cpu.now
        small_int = self._cpu.call(self.mem_free)
        self._on_collected(small_int >> 1)
        self._cpu.spend(now - self._cpu.now)  # looking takes no board time
