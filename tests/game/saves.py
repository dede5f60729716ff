"""Records put together by hand, from the formats' documentation alone."""

import binascii
import struct


def section(tag, data):
    return tag.encode() + struct.pack("<H", len(data)) + data


def sealed(sections, version=3):
    """An nvm that ends in these sections."""
    data = sections + struct.pack("<HB", len(sections), version)
    return (data + struct.pack("<I", binascii.crc32(data)) + b"TTJ").rjust(8192, b"\xff")


def sealed_old(body, version=2):
    data = b"TTJ" + struct.pack("<BH", version, len(body)) + body
    return data + struct.pack("<I", binascii.crc32(data))
