"""`random`, with the board's numbers. Its generator is Ilya Levin's Yasmarang."""

from collections.abc import Callable, Sequence
from operator import index
from typing import Any

WORD = (1 << 32) - 1
UNSEEDED = 0xEDA4BABA
FRACTION_BITS, LOST_BITS = 23, 2  # the board's floats lack the last two


class Random:
    """Until it is seeded, its first use takes a seed from `urandom`."""

    def __init__(self, urandom: Callable[[int], bytes]) -> None:
        self._urandom = urandom
        self.seed(UNSEEDED)

    def seed(self, seed: int, /) -> None:
        self._state = index(seed) & WORD, 69, 233, 0

    def getrandbits(self, bits: int, /) -> int:
        if not 0 <= bits <= 32:
            raise ValueError
        return self._word() & (1 << bits) - 1 if bits else 0

    def randrange(self, *bounds: int) -> int:
        if not all(-(1 << 31) <= index(bound) < 1 << 31 for bound in bounds):
            raise OverflowError("overflow converting long int to machine word")
        numbers = range(*bounds)
        if not numbers:
            raise ValueError("stop not reachable from start")
        while (place := self.getrandbits(len(numbers).bit_length())) >= len(numbers):
            pass
        return numbers[place]

    def randint(self, low: int, high: int, /) -> int:
        return self.randrange(low, high + 1)

    def choice(self, items: Sequence[Any], /) -> Any:
        if not len(items):
            raise IndexError("empty sequence")
        return items[self.randrange(len(items))]

    def random(self) -> float:
        fraction = self.getrandbits(FRACTION_BITS)
        lost = max(fraction.bit_length() - (1 + FRACTION_BITS - LOST_BITS), 0)
        return (fraction >> lost << lost) / (1 << FRACTION_BITS)

    def uniform(self, low: float, high: float, /) -> float:
        return low + (high - low) * self.random()

    def _word(self) -> int:
        pad, n, d, dat = self._state
        if pad == UNSEEDED:
            pad = int.from_bytes(self._urandom(4), "little")
        pad = pad + dat + d * n & WORD
        pad = (pad << 3 | pad >> 29) & WORD
        d ^= (pad << 31 | pad >> 1) & WORD
        dat = (dat ^ pad ^ d >> 8 ^ 1) & 255
        self._state = pad, pad | 2, d, dat
        return (pad ^ d << 5 ^ pad >> 18 ^ dat << 1) & WORD
