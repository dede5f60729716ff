"""`displayio.OnDiskBitmap`, reading from the board's drive and not from the laptop's."""

import io
from typing import Any

from sim.blinka import displayio
from sim.blinka.drive import Drive

LONGEST_HEADER = 138  # Blinka refuses a picture that is smaller than this


def on_disk_bitmap(drive: Drive) -> type:
    # It makes Blinka's own class, because Blinka draws a subclass far more slowly.
    class Maker(type):
        def __call__(cls, file: Any) -> Any:
            # A copy, because the pixels may be rendered after the program has closed its file.
            if isinstance(file, str):
                with drive.open(file, "rb") as opened:
                    data = opened.read()
            else:
                file.seek(0)
                data = file.read()
            if not isinstance(data, bytes):
                raise TypeError("file must be a file opened in byte mode")
            return displayio.OnDiskBitmap(io.BytesIO(data.ljust(LONGEST_HEADER, b"\0")))

        def __instancecheck__(cls, instance: object) -> bool:
            return isinstance(instance, displayio.OnDiskBitmap)

    return Maker("OnDiskBitmap", (), {})
