"""What web/ uses of MicroPython's `framebuf`."""

from typing import overload

MONO_HLSB: int
GS2_HMSB: int
GS4_HMSB: int
GS8: int
RGB565: int

class FrameBuffer:
    def __init__(
        self, buffer: bytearray, width: int, height: int, format: int, stride: int = ..., /
    ) -> None: ...
    def fill(self, colour: int, /) -> None: ...
    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None: ...
    @overload
    def pixel(self, x: int, y: int, /) -> int: ...
    @overload
    def pixel(self, x: int, y: int, colour: int, /) -> None: ...
    def blit(
        self,
        source: FrameBuffer,
        x: int,
        y: int,
        key: int = -1,
        palette: FrameBuffer | None = None,
        /,
    ) -> None: ...
