"""`bitmaptools`."""

from framebuf import MONO_HLSB, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from web.layer.displayio import Bitmap


def fill_region(dest_bitmap: "Bitmap", x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    dest_bitmap.pixels.fill_rect(x1, y1, x2 - x1, y2 - y1, value)


def blit(
    dest_bitmap: "Bitmap",
    source_bitmap: "Bitmap",
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: "int | None" = None,
    y2: "int | None" = None,
    skip_source_index: "int | None" = None,
) -> None:
    x2 = source_bitmap.width if x2 is None else x2
    y2 = source_bitmap.height if y2 is None else y2
    key = -1 if skip_source_index is None else skip_source_index
    source_bitmap.copy(dest_bitmap.pixels, x, y, (x1, y1, x2, y2), key)


def readinto(
    bitmap: "Bitmap",
    file: "BinaryIO",
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
) -> None:
    if (bits_per_pixel, element_size, reverse_pixels_in_element) != (1, 1, True):
        raise NotImplementedError("only rows of one bit a pixel, the highest first, can be read")
    size = (bitmap.width + 7) // 8
    for y in range(bitmap.height):
        row = bytearray(file.read(size))
        if len(row) < size:
            raise EOFError
        bitmap.pixels.blit(FrameBuffer(row, bitmap.width, 1, MONO_HLSB), 0, y)
