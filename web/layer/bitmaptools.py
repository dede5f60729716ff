"""`bitmaptools`."""

from framebuf import GS8, MONO_HLSB, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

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
    file: "BufferedReader",
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
) -> None:
    kind = (bits_per_pixel, element_size, reverse_pixels_in_element or bits_per_pixel == 8)
    if kind not in ((1, 1, True), (8, 1, True)):
        raise NotImplementedError("a pixel must be a byte, or a bit with the highest first")
    row = bytearray((bitmap.width * bits_per_pixel + 7) // 8)
    pixels = FrameBuffer(row, bitmap.width, 1, GS8 if bits_per_pixel == 8 else MONO_HLSB)
    for y in range(bitmap.height):
        if file.readinto(row) < len(row):
            raise EOFError
        bitmap.pixels.blit(pixels, 0, y)
