"""Counts and times what goes to the panel, and puts off rendering it until somebody looks."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sim.blinka import Area
from sim.chips.clock import MS, Clock
from sim.chips.panel import CASET, RAMWR, RASET, Panel
from sim.chips.pins import Pin

# From the real firmware, emulated: a refresh fills the screen in 83 ms, and `send` in 14.
PIXEL_US = 4
STAGE_US, STAGE_PIXEL_US = 60, 2
SEND_US, BYTES_A_US = 25, 3
QUIET_US = 2 * MS  # pixels sent by hand make a frame once no more have come for so long
REACH = 256  # of the rows and columns that a display can address


class Screen:
    """Unless `render_all`, a refresh only notes which pixels it owes the panel."""

    def __init__(self, pins: dict[str, Pin], clock: Clock, render_all: bool) -> None:
        self.refreshes = 0
        self.pixels_sent = 0
        self.on_frame: Callable[[int], None] = lambda ends: None
        self.render: Callable[[object], None] = lambda area: None
        self.panel = Panel(pins["TFT_DC"], pins["TFT_CS"], lambda: clock.now / MS)
        self.sent_by_hand = False
        self._clock, self._render_all = clock, render_all
        self._frame_ends = 0  # while pixels are being sent by hand
        self._watched = self._owing = False
        self._owed = np.zeros((REACH, REACH), bool)

    def send(self, area: Any, at_once: bool) -> None:
        self.pixels_sent += area.size()
        if at_once or self._render_all or self._watched:
            self.render(area)
        else:
            self._owed[area.y1 : area.y2, area.x1 : area.x2] = self._owing = True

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

    def send_by_hand(self, command: int, size: int, send: Callable[[], None]) -> None:
        """The program itself sends a command with so many bytes."""
        window = self.panel.memory[self.panel.window]
        if command == RAMWR and size >= 2 * window.size:
            self._owed[self.panel.window] = False
        elif command not in (CASET, RASET):
            self.catch_up()
        send()
        cost = SEND_US + size // BYTES_A_US
        if command == RAMWR:
            self._sent(size // 2, cost)
        else:
            self._clock.spend(cost)

    def paint(self, picture: NDArray[np.uint16], left: int, top: int) -> None:
        """`_stage` sends a picture. It skips the wires, which are slow to simulate."""
        height, width = picture.shape
        self.panel.window = window = slice(top, top + height), slice(left, left + width)
        if self._owing:
            self._owed[window] = False
        if self.panel.powered:
            shown = self.panel.memory[window]
            shown[:] = picture[: shown.shape[0], : shown.shape[1]]
        self._sent(picture.size, STAGE_US + picture.size * STAGE_PIXEL_US)

    def _sent(self, pixels: int, cost: int) -> None:
        self.pixels_sent += pixels
        in_frame, self._frame_ends = self._frame_ends, self._clock.now + cost + QUIET_US
        if not in_frame:
            self._clock.at(self._frame_ends, self._end_if_quiet)
        self._clock.spend(cost)

    def catch_up(self) -> None:
        if not self._owing:
            return
        self._owing = False
        rows, columns = (np.flatnonzero(self._owed.any(axis)).tolist() for axis in (1, 0))
        if rows:
            memory, window = self.panel.memory, self.panel.window
            before = memory.copy()
            self.render(Area(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1))
            np.copyto(memory, before, where=~self._owed[: len(memory), : len(memory[0])])
            self.panel.window = window  # the program may be about to send to it
            self._owed[:] = False

    def picture(self) -> Image.Image:
        self.catch_up()
        return self.panel.picture()

    def end_frame(self) -> None:
        """Any pixels that have been sent by hand now make a frame."""
        if self._frame_ends:
            self._frame_ends = 0
            self.refreshes += 1
            self.sent_by_hand = True
            self.on_frame(self._clock.now)

    def _end_if_quiet(self) -> None:
        if self._clock.now < self._frame_ends:
            self._clock.at(self._frame_ends, self._end_if_quiet)
        else:
            self.end_frame()
