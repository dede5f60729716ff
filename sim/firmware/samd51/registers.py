"""What every peripheral has in common."""

BLOCK_SIZE = 0x400
CTRLA = 0
SWRST = 1


class Registers:
    """A block of registers that remember what is written and reset at once."""

    def __init__(self, fixed: dict[int, int] | None = None) -> None:
        self.fixed = fixed or {}  # offsets that always read the same
        self.memory = memoryview(bytearray(BLOCK_SIZE))

    def stored(self, offset: int, size: int) -> int:
        return int.from_bytes(self.memory[offset : offset + size], "little")

    def store(self, offset: int, size: int, value: int) -> None:
        self.memory[offset : offset + size] = value.to_bytes(8, "little")[:size]

    def read(self, offset: int, size: int) -> int:
        return self.fixed[offset] if offset in self.fixed else self.stored(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if offset == CTRLA and value & SWRST:
            self.memory[:] = bytes(BLOCK_SIZE)
        else:
            self.store(offset, size, value)
