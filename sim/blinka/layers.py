"""Patches Blinka's layers and Palette to draw as the board does, and to refuse as much."""

from collections.abc import Callable
from operator import index
from typing import Any

from sim.blinka import Bitmap, Group, Palette, TileGrid, replaces, vectorio
from sim.blinka.bitmaps import position, within

_make_grid = TileGrid.__init__
_prepare_full_refresh = TileGrid._prepare_full_refresh
_finish_refresh = TileGrid._finish_refresh
_make_group = Group.__init__
_layer_update = Group._layer_update
_get_color = Palette._get_color


@replaces(TileGrid, "__init__")
def _new_grid(self: Any, bitmap: Any, *, pixel_shader: Any, **numbers: int) -> None:
    if pixel_shader is None:
        raise TypeError("unsupported pixel_shader type")
    numbers = {name: index(number) for name, number in numbers.items() if number is not None}
    first = numbers.pop("default_tile", 0) & 0xFFFF
    if numbers.get("tile_height") == 0:
        del numbers["tile_height"]
    _make_grid(self, bitmap, pixel_shader=pixel_shader, **numbers)
    # A list, because the board takes tile numbers above 255.
    self._tiles = [first] * len(self._tiles)


@replaces(TileGrid, "_extract_and_check_index")
def _tile_position(self: Any, key: Any) -> tuple[int, int]:
    return position(key, self._width_in_tiles, self._height_in_tiles)


@replaces(TileGrid, "__setitem__")
def _set_tile(self: Any, key: Any, tile: int) -> None:
    x, y = position(key, self._width_in_tiles, self._height_in_tiles)
    self._set_tile(x, y, within(tile, 0, self._tiles_in_bitmap - 1, "tile"))


@replaces(TileGrid, "_prepare_full_refresh")
def _draw_once(self: Any) -> None:
    """Blinka would draw the whole screen again at the next refresh."""
    _prepare_full_refresh(self)
    self._needs_refresh = False


@replaces(TileGrid, "_finish_refresh")
def _check_colours(self: Any) -> None:
    """The board's own check is off by one: for this pixel it reads past the palette's end."""
    if self._full_change or self._partial_change:
        bitmap, palette = self._bitmap, self._pixel_shader
        shown = not (self._hidden_tilegrid or self._hidden_by_parent)
        indexed = type(bitmap) is Bitmap and type(palette) is Palette
        if shown and indexed and len(palette) <= bitmap._largest:
            width, height = self._tile_width, self._tile_height
            for tile in set(self._tiles):
                row, column = divmod(tile, self._bitmap_width_in_tiles)
                if (
                    len(palette)
                    in bitmap._pixels[row * height :, column * width :][:height, :width]
                ):
                    raise IndexError(f"a pixel is {len(palette)}, just past the end of its palette")
    _finish_refresh(self)


@replaces(Group, "__init__")
def _new_group(self: Any, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
    _make_group(self, scale=index(scale), x=index(x), y=index(y))


@replaces(Group, "_layer_update")
def _pass_on_hidden(self: Any, place: int) -> None:
    """Blinka would leave a layer invisible after it has left a hidden group."""
    _layer_update(self, place)
    layer = self._layers[place]
    if isinstance(layer, (Group, TileGrid)):
        layer._set_hidden_by_parent(self._hidden_group or self._hidden_by_parent)


@replaces(Group, "sort")
def _sort(self: Any, *, key: Any = None, reverse: bool = False) -> None:
    self._layers.sort(key=key, reverse=reverse)


@replaces(Palette, "_get_color")
def _shade(self: Any, colorspace: Any, pixel: Any, result: Any) -> None:
    """Blinka copies the board's mistake, and would raise before `_check_colours` can explain."""
    if pixel.pixel == len(self):
        result.opaque = False
    else:
        _get_color(self, colorspace, pixel, result)


@replaces(Palette, "__getitem__")
def _get_colour(self: Any, place: int) -> int:
    return int(self._colors[index(place)].rgb888)


@replaces(Palette, "__setitem__")
def _set_colour(self: Any, place: int, colour: Any) -> None:
    if not isinstance(colour, int):
        channels = bytes(colour if isinstance(colour, (tuple, list)) else memoryview(colour))
        within(len(channels), 3, 4, "color buffer length")
        colour = int.from_bytes(channels[:3], "big")
    self._set_color(index(place), within(colour, 0, 0xFFFFFF, "color", TypeError))


def _check_argument(owner: Any, name: str, check: Callable[[Any, Any], Any]) -> None:
    """Pass the argument of one of Blinka's methods or setters through `check(self, argument)`."""
    member = getattr(owner, name)
    original: Any = member.fset if isinstance(member, property) else member

    def checked(self: Any, argument: Any) -> Any:
        return original(self, check(self, argument))

    setattr(owner, name, member.setter(checked) if isinstance(member, property) else checked)


def _no_slice(_group: Any, place: Any) -> Any:
    if isinstance(place, slice):
        raise NotImplementedError("Slices not supported")
    return place


def _refuse_floats(shape: Any) -> None:
    make = shape.__init__

    @replaces(shape, "__init__")
    def checked(self: Any, **options: Any) -> None:
        for name in options.keys() - {"pixel_shader", "points"}:
            index(options[name])
        make(self, **options)


for _shape in (vectorio.Circle, vectorio.Polygon, vectorio.Rectangle):
    _refuse_floats(_shape)
    for _name in ("x", "y", "radius", "width", "height", "color_index"):
        if hasattr(_shape, _name):
            _check_argument(_shape, _name, lambda _, value: index(value))
for _name in ("hidden", "flip_x", "flip_y", "transpose_xy"):
    _check_argument(TileGrid, _name, lambda _, value: bool(value))
_check_argument(Group, "hidden", lambda _, value: bool(value))
for _name in ("x", "y", "scale"):
    _check_argument(Group, _name, lambda _, value: index(value))
for _name in ("__getitem__", "__delitem__"):
    _check_argument(Group, _name, _no_slice)
for _name in ("make_transparent", "make_opaque"):
    _check_argument(Palette, _name, lambda self, n: within(n, 0, len(self) - 1, "palette_index"))
