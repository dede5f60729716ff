"""Patches Blinka's TileGrid, Group and Palette to draw as the board does, and to refuse as much."""

from operator import index
from typing import Any

from sim.bitmaps import position, within
from sim.blinka import Bitmap, Group, Palette, TileGrid, replaces

_make_grid = TileGrid.__init__
_prepare_full_refresh = TileGrid._prepare_full_refresh
_finish_refresh = TileGrid._finish_refresh
_make_group = Group.__init__
_layer_update = Group._layer_update


@replaces(TileGrid, "__init__")
def _new_grid(self: Any, bitmap: Any, *, pixel_shader: Any, **numbers: int) -> None:
    if pixel_shader is None:
        raise TypeError("unsupported pixel_shader type")
    for number in numbers.values():
        index(number)
    first = numbers.pop("default_tile", 0)
    if numbers.get("tile_height") == 0:
        del numbers["tile_height"]
    _make_grid(self, bitmap, pixel_shader=pixel_shader, **numbers)
    # A list, because the board takes tile numbers above 255.
    self._tiles = [within(first, 0, self._tiles_in_bitmap - 1, "tile")] * len(self._tiles)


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


for _layer in (Group, TileGrid):
    # The board takes any true or false value.
    _layer.hidden = _layer.hidden.setter(lambda self, value: self._set_hidden(bool(value)))
