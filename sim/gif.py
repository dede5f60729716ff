"""Collects pictures of the screen, and writes them as a GIF that runs at the board's speed."""

from pathlib import Path

from PIL import Image

TICK_MS = 10  # the unit of a GIF's delays
SHORTEST_TICKS = 3  # browsers slow down anything much quicker


class Recording:
    def __init__(self) -> None:
        self._ticks: list[int] = []
        self._frames: list[Image.Image] = []

    def add(self, picture: Image.Image, ms: int) -> None:
        """`picture` is on the screen from `ms` on."""
        frame = picture.quantize(dither=Image.Dither.NONE)
        if self._ticks and ms // TICK_MS - self._ticks[-1] < SHORTEST_TICKS:
            self._frames[-1] = frame
        else:
            self._ticks.append(ms // TICK_MS)
            self._frames.append(frame)

    def save(self, file: Path, end_ms: int, scale: int = 3) -> None:
        ends = [*self._ticks[1:], max(end_ms // TICK_MS, self._ticks[-1] + SHORTEST_TICKS)]
        delays = [(end - start) * TICK_MS for start, end in zip(self._ticks, ends, strict=True)]
        frames = (
            frame.resize((frame.width * scale, frame.height * scale), Image.Resampling.NEAREST)
            for frame in self._frames
        )
        next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=delays, loop=0)
