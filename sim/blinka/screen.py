"""Blinka's BusDisplay, driving the panel through FourWire."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from PIL import Image

import sim.blinka.ports  # noqa: F401
from sim.blinka import Area, busdisplay, fourwire
from sim.blinka.layers import find_changes
from sim.chips.clock import MS, Clock
from sim.chips.panel import HEIGHT, WIDTH, Panel
from sim.chips.pins import Pin

PIXEL_US = 4  # the real firmware, emulated, fills the screen in 83 ms
AUTO_REFRESH_US = 16 * MS

# FourWire sleeps a microsecond after each command, which costs a laptop a thousand.
fourwire.time = SimpleNamespace(sleep=lambda seconds: None)


class Display(busdisplay.BusDisplay):  # type: ignore[misc]
    """`board.DISPLAY`."""

    def __new__(cls, *_args: Any) -> "Display":
        # Blinka allows one display in a process, and a test may have several badges.
        return object.__new__(cls)

    def __init__(self, screen: "Screen", bus: Any, clock: Clock) -> None:
        self._screen, self._clock = screen, clock
        super().__init__(bus, b"", width=WIDTH, height=HEIGHT, auto_refresh=False)
        self._reset()

    def _reset(self) -> None:
        """The firmware's console is not drawn, so the display starts with no group."""
        self._core.set_root_group(None)
        self._core.refresh_in_progress = False
        self._auto_refresh = True
        self._brightness = 1.0

    def _set_root_group(self, root_group: Any) -> None:
        super()._set_root_group(root_group)
        self._schedule()

    @property
    def auto_refresh(self) -> bool:
        return self._auto_refresh

    @auto_refresh.setter
    def auto_refresh(self, value: bool) -> None:
        self._auto_refresh = bool(value)
        self._schedule()

    def _schedule(self) -> None:
        self._clock.cancel(self._background)
        if self._auto_refresh:
            self._clock.at(self._clock.now + AUTO_REFRESH_US, self._background)

    def _background(self) -> None:
        if self._auto_refresh and self.root_group is not None:
            self.refresh()
            self._schedule()

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        if target_frames_per_second and not self._auto_refresh:
            frame = 1000 * MS // target_frames_per_second
            self._clock.spend(frame - self._clock.now % frame)
        before = self._screen.pixels_sent
        try:
            self._refresh_display()
        finally:
            self._core.refresh_in_progress = False
        self._screen.refreshed(self._screen.pixels_sent - before)
        return True

    def _refresh_display(self) -> None:
        if self._core.full_refresh or self.root_group is None:
            super()._refresh_display()
            return
        areas: list[Any] = []
        changed: list[Any] = []
        find_changes(self.root_group, areas, changed)
        for area in areas:
            self._refresh_area(area)
        for layer in changed:
            layer._finish_refresh()

    def _refresh_area(self, area: Any) -> bool:
        clipped = Area()
        if self._core.clip_area(area, clipped):
            self._screen.send(clipped)
        return True

    def _render(self, area: Any) -> None:
        super()._refresh_area(area)


class Screen:
    """Counts and times every refresh. Unless `render_all`, pixels wait until somebody looks."""

    def __init__(self, pins: dict[str, Pin], clock: Clock, render_all: bool) -> None:
        self._render_all = render_all
        self._watched = False
        self.refreshes = 0
        self.pixels_sent = 0
        self.on_frame: Callable[[int], None] = lambda ends: None
        self._clock = clock
        self._owed = Area()
        self._panel = Panel(pins["TFT_DC"], pins["TFT_CS"])
        bus = fourwire.FourWire(self._panel, command=pins["TFT_DC"], chip_select=pins["TFT_CS"])
        self.display = Display(self, bus, clock)

    def send(self, area: Any) -> None:
        self.pixels_sent += area.size()
        self._owed.union(area, self._owed)
        if self._render_all or self._watched:
            self.catch_up()

    def watch(self, watched: bool) -> None:
        """While it is watched, every refresh is rendered, so a forgotten one shows."""
        self._watched = watched
        if watched:
            self.catch_up()

    def refreshed(self, pixels: int) -> None:
        self.refreshes += 1
        if pixels:
            self.on_frame(self._clock.now + pixels * PIXEL_US)
            self._clock.spend(pixels * PIXEL_US)
        else:
            self._clock.poll()

    def catch_up(self) -> None:
        if not self._owed.empty():
            owed, self._owed = self._owed, Area()
            self.display._render(owed)

    def picture(self) -> Image.Image:
        self.catch_up()
        return self._panel.picture()

    def stop(self) -> None:
        """The program has ended. Its last picture stays."""
        self._clock.cancel(self.display._background)
        self.catch_up()
