"""Short checksums, to tell one text from another."""

from binascii import crc32


def short_crc(data: bytes, size: int) -> int:
    """The low `size` bytes of the CRC-32, which must be three at most.

    A mask would give the same number. But the board would keep that as a long integer, in the heap,
    and a list of those breaks the free heap into crumbs.
    """
    return int.from_bytes(crc32(data).to_bytes(4, "little")[:size], "little")
