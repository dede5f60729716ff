"""The game's own shuffle, so that a match number gives the same cards on every machine.

Saves and shared match numbers depend on every bit of this: it must never change.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def _words(seed: int, stream: int) -> "Iterator[int]":
    """The sfc16 generator. Its 16-bit words stay within the board's heap-free integers."""
    a, b, c = seed & 0xFFFF, seed >> 16, stream
    count = 0
    while True:
        count += 1
        word = (a + b + count) & 0xFFFF
        a = b ^ (b >> 5)
        b = (c * 9) & 0xFFFF
        c = ((c << 6 | c >> 10) + word) & 0xFFFF
        if count > 16:  # until then, neighbouring seeds still resemble each other
            yield word


def first_leader(seed: int) -> int:
    return next(_words(seed, 0)) >> 15


def shuffled(seed: int, deal_number: int) -> bytearray:
    """The deck for a deal, top card first. Deals count from 1."""
    deck = bytearray(range(52))
    size = 52
    for word in _words(seed, deal_number):
        if word < 0x10000 - 0x10000 % size:  # the words above would favour some cards
            pick = word % size
            size -= 1
            deck[pick], deck[size] = deck[size], deck[pick]
            if size == 1:
                break
    return deck
