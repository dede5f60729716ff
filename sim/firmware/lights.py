"""The NeoPixels, which read the width of each pulse on one wire."""

from sim.chips.pins import Pin
from sim.firmware.cpu import Cpu
from sim.firmware.cycles import CYCLES_PER_MS

SHORTEST_ONE = 0.000_65 * CYCLES_PER_MS
LATCH = 0.05 * CYCLES_PER_MS  # after a gap this long, the next bit is the first light's
BITS = 24


class Lights:
    def __init__(self, cpu: Cpu, wire: Pin, count: int) -> None:
        self.colours = [(0, 0, 0)] * count
        self._cpu, self._wire = cpu, wire
        self._changed = self._count = self._bits = 0
        wire.on_change = self._edge

    def _edge(self) -> None:
        lasted, self._changed = self._cpu.now - self._changed, self._cpu.now
        if lasted > LATCH:
            self._count = 0
        elif not self._wire.level:
            self._bits = (self._bits << 1 | (lasted >= SHORTEST_ONE)) % (1 << BITS)
            self._count += 1
            light, rest = divmod(self._count - BITS, BITS)
            if not rest and light < len(self.colours):
                green, red, blue = self._bits.to_bytes(3, "big")
                self.colours[light] = red, green, blue
