"""`displayio`, on MicroPython's `framebuf`. What is not here raises, and is never ignored."""

from framebuf import GS2_HMSB, GS4_HMSB, GS8, MONO_HLSB, RGB565, FrameBuffer

_FORMATS = {1: MONO_HLSB, 2: GS2_HMSB, 4: GS4_HMSB, 8: GS8}
# framebuf looks for the see-through colour after the palette, so it must be one that is never used.
_CLEAR = 0x0020
# framebuf copies only whole pictures, so a part of one passes through here, a few rows at a time.
_BAND = bytearray(512)


class Bitmap:
    def __init__(self, width: int, height: int, value_count: int) -> None:
        bits = 1
        while value_count > 1 << bits:
            bits *= 2
        self.width = width
        self.height = height
        self.bits_per_value = bits
        row = (width * bits + 31) // 32 * 4
        self.pixels = FrameBuffer(
            bytearray(row * height), width, height, _FORMATS[bits], row * 8 // bits
        )

    def _place(self, index: "int | tuple[int, int]") -> "tuple[int, int]":
        x, y = (index % self.width, index // self.width) if isinstance(index, int) else index
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError("pixel coordinates out of bounds")
        return x, y

    def __getitem__(self, index: "int | tuple[int, int]") -> int:
        x, y = self._place(index)
        return self.pixels.pixel(x, y)

    def __setitem__(self, index: "int | tuple[int, int]", value: int) -> None:
        x, y = self._place(index)
        self.pixels.pixel(x, y, value)

    def fill(self, value: int) -> None:
        self.pixels.fill(value)

    def copy(
        self,
        target: FrameBuffer,
        x: int,
        y: int,
        area: "tuple[int, int, int, int]",
        key: int,
        palette: "FrameBuffer | None" = None,
    ) -> None:
        """Draw the area x1, y1, x2, y2 on the target, but for pixels of the colour `key`."""
        x1, y1, x2, y2 = area
        width = x2 - x1
        if width == self.width and y2 - y1 == self.height:
            target.blit(self.pixels, x, y, key, palette)
        elif width:
            rows = len(_BAND) // width
            for top in range(y1, y2, rows):
                band = FrameBuffer(_BAND, width, min(rows, y2 - top), GS8)
                band.blit(self.pixels, -x1, -top)
                target.blit(band, x, y + top - y1, key, palette)


class Palette:
    def __init__(self, color_count: int) -> None:
        self._colours = [0] * color_count
        self.pixels = FrameBuffer(bytearray(2 * color_count), color_count, 1, RGB565)

    def __len__(self) -> int:
        return len(self._colours)

    def __getitem__(self, index: int) -> int:
        return self._colours[index]

    def __setitem__(self, index: int, value: int) -> None:
        self._colours[index] = value
        if self.pixels.pixel(index, 0) != _CLEAR:
            self.make_opaque(index)

    def make_transparent(self, index: int) -> None:
        self.pixels.pixel(index, 0, _CLEAR)

    def make_opaque(self, index: int) -> None:
        value = self._colours[index]
        value = value >> 8 & 0xF800 | value >> 5 & 0x07E0 | value >> 3 & 0x001F
        self.pixels.pixel(index, 0, 0 if value == _CLEAR else value)


class TileGrid:
    """A grid of one tile."""

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        self.bitmap = bitmap
        self.pixel_shader = pixel_shader
        self.tile_width = tile_width or bitmap.width
        self.tile_height = tile_height or bitmap.height
        self._tile = default_tile
        self.x = x
        self.y = y
        self.hidden = False

    def __getitem__(self, index: int) -> int:
        return self._tile

    def __setitem__(self, index: int, value: int) -> None:
        self._tile = value

    def paint(self, target: FrameBuffer, x: int, y: int) -> None:
        width, height = self.tile_width, self.tile_height
        row, column = divmod(self._tile, self.bitmap.width // width)
        area = column * width, row * height, (column + 1) * width, (row + 1) * height
        self.bitmap.copy(target, x + self.x, y + self.y, area, _CLEAR, self.pixel_shader.pixels)


class Group:
    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        if scale != 1:
            raise NotImplementedError("a Group's scale must be 1")
        self.x = x
        self.y = y
        self.hidden = False
        self._layers: "list[Group | TileGrid]" = []

    @property
    def scale(self) -> int:
        return 1

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> "Group | TileGrid":
        return self._layers[index]

    def __setitem__(self, index: int, layer: "Group | TileGrid") -> None:
        self._layers[index] = layer

    def append(self, layer: "Group | TileGrid") -> None:
        self._layers.append(layer)

    def insert(self, index: int, layer: "Group | TileGrid") -> None:
        self._layers.insert(index, layer)

    def remove(self, layer: "Group | TileGrid") -> None:
        self._layers.remove(layer)

    def pop(self, index: int = -1) -> "Group | TileGrid":
        return self._layers.pop(index)

    def paint(self, target: FrameBuffer, x: int, y: int) -> None:
        """Draw the group on an RGB565 picture. A display does this with its root group."""
        for layer in self._layers:
            if not layer.hidden:
                layer.paint(target, x + self.x, y + self.y)
