"""What gives way when the sections together would outgrow the save. It is seldom needed."""

from engine.save.sections import HISTORY, LIMITS, MISTAKES, MOST_BYTES, SEEN, Sections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def make_room(save: Sections, tag: int, data: bytes) -> bytes:
    """Cut sections until this one fits. Returns it, since it may have to give way itself."""
    for other, least in _giving_way():
        excess = save.excess(tag, data)
        if excess <= 0:
            break
        held = data if other == tag else save.get(other)
        size = LIMITS[other][0] if other in LIMITS else MOST_BYTES
        cut = min((excess + size - 1) // size * size, len(held) - least * size)
        if cut > 0 and other == tag:
            data = held[cut:]
        elif cut > 0:
            save.put(other, held[cut:])
    return data if save.excess(tag, data) <= 0 else b""


def _giving_way() -> "Iterator[tuple[int, int]]":
    """In order, the sections that lose their oldest entries, and how many each keeps."""
    yield SEEN, 16
    yield HISTORY, 1
    for other in range(256):
        if other not in LIMITS:  # a later release's goes whole
            yield other, 0
    yield MISTAKES, 0  # only a match to a far higher target needs this
