"""The bytes around the sections. The record lies at the end of nvm: others use its start."""

import struct
from binascii import crc32

MAGIC = b"TTJ"
FORMAT = 3
NVM_SIZE = 8192
MOST_BYTES = 4096
SECTION_HEAD = "<BH"  # its tag and its length
SECTION_HEAD_SIZE = 3
# The record's last bytes, in every format to come: the sections' length, the format, the CRC of
# everything before it, and the magic.
FOOT = "<HB4s3s"
FOOT_SIZE = 10


def framed(by_tag: "dict[int, bytes]") -> "list[bytes]":
    """The record, in pieces. The last holds the CRC, so it tells a change without a copy."""
    pieces = []
    for tag in sorted(by_tag):
        if by_tag[tag]:
            pieces += [struct.pack(SECTION_HEAD, tag, len(by_tag[tag])), by_tag[tag]]
    pieces.append(struct.pack("<HB", sum(map(len, pieces)), FORMAT))
    crc = 0
    for piece in pieces:
        crc = crc32(piece, crc)
    return pieces + [struct.pack("<I", crc) + MAGIC]


def placed(record: bytes, nvm: bytes = b"") -> bytes:
    """The whole of nvm, with this record at its end and every other byte as it was."""
    return (nvm + b"\xff" * NVM_SIZE)[: NVM_SIZE - len(record)] + record
