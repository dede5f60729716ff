"""The bitmaps of `displayio`, on MicroPython's `framebuf`."""

from framebuf import GS4_HMSB, GS8, MONO_HLSB, RGB565, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_KINDS = {2: (1, MONO_HLSB), 16: (4, GS4_HMSB)}  # by its colours, a bitmap's bits and format
# framebuf copies only whole pictures, so a part of one passes through here, a few rows at a time.
_BAND = bytearray(512)


class Bitmap:
    def __init__(self, width: int, height: int, value_count: int) -> None:
        bits, kind = _KINDS[value_count]
        self.width = width
        self.height = height
        row = (width * bits + 31) // 32 * 4
        self.pixels = FrameBuffer(bytearray(row * height), width, height, kind, row * 8 // bits)

    def __getitem__(self, place: "tuple[int, int]") -> int:
        return self.pixels.pixel(place[0], place[1])

    def __setitem__(self, place: "tuple[int, int]", value: int) -> None:
        self.pixels.pixel(place[0], place[1], value)

    def fill(self, value: int) -> None:
        self.pixels.fill(value)

    def copy(self, target: FrameBuffer, x: int, y: int, area: "Sequence[int]", key: int) -> None:
        """Draw the area x1, y1, x2, y2 on the target, but for pixels of the colour `key`."""
        x1, y1, x2, y2 = area
        width = x2 - x1
        if width == self.width and y2 - y1 == self.height:
            target.blit(self.pixels, x, y, key)
        elif width:
            rows = len(_BAND) // width
            for top in range(y1, y2, rows):
                band = FrameBuffer(_BAND, width, min(rows, y2 - top), GS8)
                band.blit(self.pixels, -x1, -top)
                target.blit(band, x, y + top - y1, key)


def paint(bitmap: Bitmap, colours: "Sequence[int]", frame: bytearray) -> None:
    """Colour a bitmap into an RGB565 picture of its size, as a display would."""
    palette = FrameBuffer(bytearray(2 * len(colours)), len(colours), 1, RGB565)
    for index, rgb in enumerate(colours):
        palette.pixel(index, 0, rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F)
    FrameBuffer(frame, bitmap.width, bitmap.height, RGB565).blit(bitmap.pixels, 0, 0, -1, palette)


Group = Palette = object  # adafruit_display_text imports these, but wraps a line without them
