"""`displayio.OnDiskBitmap`, reading from the board's drive and not from the laptop's."""

import io
from typing import Any

from sim.blinka import displayio
from sim.blinka.drive import Drive

LONGEST_HEADER = 138  # Blinka refuses a picture that is smaller than this
HEADER_SIZES = (12, 40, 108, 124)
UNCOMPRESSED, BIT_FIELDS = 0, 3


def on_disk_bitmap(drive: Drive) -> type:
    # It makes Blinka's own class, because Blinka draws a subclass far more slowly.
    class Maker(type):
        def __call__(cls, file: Any) -> Any:
            # A copy, because the pixels may be rendered after the program has closed its file.
            data = drive.read_whole(file)
            _check_header(data)
            return displayio.OnDiskBitmap(io.BytesIO(data.ljust(LONGEST_HEADER, b"\0")))

        def __instancecheck__(cls, instance: object) -> bool:
            return isinstance(instance, displayio.OnDiskBitmap)

    return Maker("OnDiskBitmap", (), {})


def _check_header(data: bytes) -> None:
    """Blinka would show noise for some of the files that the board refuses."""
    if len(data) < 26 or not data.startswith(b"BM"):
        raise ValueError("Invalid file")
    size, compression = (int.from_bytes(data[at : at + 4], "little") for at in (14, 30))
    if size not in HEADER_SIZES:
        raise ValueError(
            f"Only Windows format, uncompressed BMP supported: given header size is {size}"
        )
    if size > HEADER_SIZES[0] and compression not in (UNCOMPRESSED, BIT_FIELDS):
        raise ValueError("RLE-compressed BMP not supported")
