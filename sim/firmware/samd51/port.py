"""The pins."""

from sim.chips.pins import Pin
from sim.firmware.samd51.registers import Registers

A, B = 0x00, 0x80  # where each group's registers start


class Port(Registers):
    """`outputs` and `inputs` are the wires on it, by their group and their number in it."""

    GROUP_SIZE = 0x80
    OUT, IN, WRCONFIG, PINCFG = 0x10, 0x20, 0x28, 0x40
    CLR, SET, TGL = 4, 8, 12  # after DIR and after OUT
    PMUXEN, WRPINCFG, HWSEL = 1, 1 << 30, 1 << 31

    def __init__(self, outputs: dict[tuple[int, int], Pin], inputs: dict[tuple[int, int], Pin]):
        super().__init__()
        self._words = self.memory.cast("I")
        self._outputs, self._inputs = outputs, inputs

    def is_lent(self, group: int, number: int) -> bool:
        """Whether a peripheral drives the pin."""
        return bool(self.memory[group + self.PINCFG + number] & self.PMUXEN)

    def read(self, offset: int, size: int) -> int:
        if offset % self.GROUP_SIZE != self.IN:
            return self.stored(offset, size)
        group = offset - self.IN
        levels = self._words[(group + self.OUT) // 4]  # an output, or the way an input is pulled
        for (its_group, number), pin in self._inputs.items():
            if its_group == group:
                levels = levels & ~(1 << number) | pin.level << number
        return levels

    def write(self, offset: int, size: int, value: int) -> None:
        register = offset % self.GROUP_SIZE
        group = offset - register
        if register >= self.IN:
            if register == self.WRCONFIG and value & self.WRPINCFG:
                self._configure(group, value)
            self.store(offset, size, value)
            return
        operation = offset % 16
        place = (offset - operation) // 4
        old = self._words[place]
        if operation == self.CLR:
            value = old & ~value
        elif operation == self.SET:
            value |= old
        elif operation == self.TGL:
            value ^= old
        self._words[place] = value
        if register >= self.OUT and value != old:
            number = (value ^ old).bit_length() - 1  # the firmware moves one pin at a time
            if pin := self._outputs.get((group, number)):
                pin.drive(bool(value >> number & 1))

    def _configure(self, group: int, value: int) -> None:
        """Set up to 16 pins' PINCFG, which is how the firmware tells a free pin from a used one."""
        first = group + self.PINCFG + (16 if value & self.HWSEL else 0)
        for pin in range(16):
            if value >> pin & 1:
                self.memory[first + pin] = value >> 16 & 0xFF
