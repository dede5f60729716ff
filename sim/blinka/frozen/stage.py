"""The `stage` game library that is part of the board's firmware. It runs as the program does.

It is written from that library's interface. The letters of its font have other shapes.
"""

import array
import time

import _stage
import _stage_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_TILE, _LETTER = 16, 8
_HIGHLIGHT = 128
# Clear, outline, shade and ink for plain letters, and then for highlighted ones.
_TEXT_COLOURS = (0xF81F, 0x0000, 0xCE79, 0xFFFF, 0xF81F, 0x0019, 0xFCE0, 0xFDE0)


def _palette(colours: "Iterable[int]") -> bytes:
    return b"".join(colour.to_bytes(2, "big") for colour in colours).ljust(32, b"\0")


FONT = _stage_art.font()
PALETTE = _palette(_TEXT_COLOURS)


def color565(r: int, g: int, b: int) -> int:
    return r >> 3 << 11 | g >> 2 << 5 | b >> 3


def collide(
    ax0: float,
    ay0: float,
    ax1: float,
    ay1: float,
    bx0: float,
    by0: float,
    bx1: float | None = None,
    by1: float | None = None,
) -> bool:
    """Whether a rectangle touches another, or a point."""
    across = ax1 >= bx0 and ax0 <= (bx0 if bx1 is None else bx1)
    return across and ay1 >= by0 and ay0 <= (by0 if by1 is None else by1)


class Bank:
    """Sixteen tiles, and their sixteen colours."""

    def __init__(self, buffer: "Any" = None, palette: "Any" = None) -> None:
        self.buffer, self.palette = buffer, palette

    @classmethod
    def from_image(cls, filename: str) -> "Bank":
        pixels, colours = _stage_art.read_bank(filename)
        return cls(bytearray(pixels), array.array("H", _palette(color565(*c) for c in colours)))

    from_bmp16 = from_image


class _Placed:
    layer: "Any"
    x: float = 0
    y: float = 0
    z: float = 0

    def move(self, x: float, y: float, z: float | None = None) -> None:
        self.x, self.y, self.z = x, y, self.z if z is None else z
        self.layer.move(int(x), int(y))


class Grid(_Placed):
    def __init__(
        self,
        bank: Bank,
        width: int = 8,
        height: int = 8,
        palette: "Any" = None,
        buffer: "Any" = None,
    ) -> None:
        self.bank, self.width, self.height = bank, width, height
        self.stride = width + width % 2  # two tiles share a byte
        self.palette = palette or bank.palette
        self.buffer = buffer or bytearray(self.stride * height // 2)
        self.layer = _stage.Layer(self.stride, height, bank.buffer, self.palette, self.buffer)

    def tile(self, x: int, y: int, tile: int | None = None) -> int | None:
        if not (0 <= x < self.width and 0 <= y < self.height):
            return 0
        place, second = divmod(y * self.stride + x, 2)
        pair = list(divmod(self.buffer[place], 16))
        if tile is None:
            return int(pair[second])
        pair[second] = tile
        self.buffer[place] = pair[0] << 4 | pair[1]
        return None


class WallGrid(Grid):
    """Each tile lies on a corner of another grid, and shows which of its four cells are walls."""

    def __init__(self, grid: Grid, walls: "Any", bank: Bank, palette: "Any" = None) -> None:
        super().__init__(bank, grid.width + 1, grid.height + 1, palette)
        self.grid, self.walls = grid, walls
        self.move(-_TILE // 2, -_TILE // 2)
        self.update()

    def update(self) -> None:
        for place in range(self.width * self.height):
            y, x = divmod(place, self.width)
            around = (self.grid.tile(x - 1 + bit % 2, y - 1 + bit // 2) for bit in range(4))
            self.tile(x, y, sum((cell in self.walls) << bit for bit, cell in enumerate(around)))


class Sprite(_Placed):
    def __init__(
        self,
        bank: Bank,
        frame: int,
        x: int,
        y: int,
        z: int = 0,
        rotation: int = 0,
        palette: "Any" = None,
    ) -> None:
        self.bank, self.palette = bank, palette or bank.palette
        self.frame, self.rotation = frame, rotation
        self.x, self.y, self.z = x, y, z
        self.px, self.py = x, y  # where it was last drawn
        self.layer = _stage.Layer(1, 1, bank.buffer, self.palette)  # type: ignore[call-arg]
        self.layer.move(x, y)
        self.layer.frame(frame, rotation)

    def set_frame(self, frame: int | None = None, rotation: int | None = None) -> None:
        self.frame = self.frame if frame is None else frame
        self.rotation = self.rotation if rotation is None else rotation
        self.layer.frame(self.frame, self.rotation)

    def update(self) -> None:
        """For a subclass."""


class Text(_Placed):
    def __init__(
        self,
        width: int,
        height: int,
        font: "Any" = None,
        palette: "Any" = None,
        buffer: "Any" = None,
    ) -> None:
        self.width, self.height = width, height
        self.font, self.palette = font or FONT, palette or PALETTE
        self.buffer = buffer or bytearray(width * height)
        self.column = self.row = 0
        self.layer = _stage.Text(width, height, self.font, self.palette, self.buffer)

    # The board spells `hightlight` so.
    def char(self, x: int, y: int, c: str | None = None, hightlight: bool = False) -> str | None:
        if 0 <= x < self.width and 0 <= y < self.height:
            if c is None:
                return chr(self.buffer[y * self.width + x])
            self.buffer[y * self.width + x] = ord(c) | _HIGHLIGHT * bool(hightlight)
        return None

    def cursor(self, x: int | None = None, y: int | None = None) -> None:
        """As on the board, the height limits the column, and the width limits the row."""
        self.column = self.column if x is None else _between(x, 0, self.height - 1)
        self.row = self.row if y is None else _between(y, 0, self.width - 1)

    def text(self, text: str, hightlight: bool = False) -> tuple[int, int]:
        """Write from the cursor on, and give the width and height that this has reached."""
        columns, wrapped = 0, False
        for letter in text:
            if letter != "\n":
                self.char(self.column, self.row, letter, hightlight)
                self.column += 1
            columns = max(columns, self.column)
            if letter == "\n" or self.column >= self.width:
                wrapped = wrapped or self.row + 1 >= self.height
                self.column, self.row = 0, self.row + 1 if self.row + 1 < self.height else 0
        rows = (self.height if wrapped else self.row) + (self.column > 0)
        return max(columns, self.column) * _LETTER, rows * _LETTER

    def clear(self) -> None:
        self.buffer[: self.width * self.height] = bytes(self.width * self.height)


class Stage:
    """The first of its `layers` is in front. `vx` and `vy` scroll the view."""

    buffer = bytearray(512)

    def __init__(self, display: "Any", fps: float = 6, scale: int | None = None) -> None:
        display.root_group = None
        self.display, self.scale = display, scale or max(display.width // 128, 1)
        self.width, self.height = display.width // self.scale, display.height // self.scale
        self.layers: list[_Placed] = []
        self.vx = self.vy = 0
        self.tick_delay, self.last_tick = 1 / fps, time.monotonic()

    def tick(self) -> None:
        """Wait for the next frame. A late one is not made up for."""
        now = time.monotonic()
        self.last_tick = max(self.last_tick + self.tick_delay, now)
        time.sleep(self.last_tick - now)

    def render_block(
        self,
        x0: int | None = None,
        y0: int | None = None,
        x1: int | None = None,
        y1: int | None = None,
    ) -> None:
        self._render(
            0 if x0 is None else x0 - self.vx,
            0 if y0 is None else y0 - self.vy,
            self.width if x1 is None else x1 - self.vx,
            self.height if y1 is None else y1 - self.vy,
        )

    def render_sprites(self, sprites: "Iterable[Sprite]") -> None:
        """Draw where each one is, and where it was."""
        for sprite in sprites:
            x, y = int(sprite.x) - self.vx, int(sprite.y) - self.vy
            (left, right), (top, bottom) = sorted((x, sprite.px)), sorted((y, sprite.py))
            sprite.px, sprite.py = x, y
            self._render(left, top, right + _TILE, bottom + _TILE)

    def _render(self, left: int, top: int, right: int, bottom: int) -> None:
        """As on the board, a box that is off the screen still draws the nearest edge."""
        left, right = _between(left, 0, self.width - 1), _between(right, 1, self.width)
        top, bottom = _between(top, 0, self.height - 1), _between(bottom, 1, self.height)
        if left < right and top < bottom:
            layers = [placed.layer for placed in self.layers]
            view = self.scale, self.vx, self.vy
            _stage.render(left, top, right, bottom, layers, self.buffer, self.display, *view)  # type: ignore[call-arg]


def _between(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))
