"""`audiocore`: recorded sound, from memory or from a file."""

import errno
import io
import math
import struct
from abc import ABC, abstractmethod
from operator import index
from typing import Any

import numpy as np

from sim.blinka.drive import Drive
from sim.blinka.files import os_error
from sim.blinka.ports import Closable
from sim.chips.speaker import Played, Recording

SHORTEST_LOOP_SECONDS = 0.25  # one wave of a tone is too little to hear its pitch in
PCM, EXTENSIBLE = 1, 0xFFFE  # the formats of a .wav file that the board plays
FORMAT = struct.Struct("<HHI6xHHH4xH14x")


class Sample(Closable):
    """Anything that an output can play."""

    sample_rate: int
    channel_count = 1
    bits_per_sample = 16
    _signed = True


class Clip(Sample, ABC):
    """One that is known from start to end."""

    @abstractmethod
    def _sound(self, at: int, amplified: bool, loop: bool, level: float) -> Played: ...


class _Recorded(Clip):
    _data: Any

    def _sound(self, at: int, amplified: bool, loop: bool, level: float) -> Played:
        self._check_open()
        width = self.bits_per_sample // 8
        data = memoryview(self._data).tobytes()
        numbers = np.frombuffer(data, f"<u{width}", len(data) // width)[:: self.channel_count]
        wave = (numbers.astype(np.uint16) << 16 - 8 * width ^ (0 if self._signed else 0x8000)).view(
            np.int16
        )
        if loop and len(wave):
            wave = np.tile(wave, math.ceil(SHORTEST_LOOP_SECONDS * self.sample_rate / len(wave)))
        heard = bytearray((wave * level).astype(np.int16).tobytes())
        return Recording(at, self.sample_rate, amplified, self.channel_count, heard)


class RawSample(_Recorded):
    def __init__(
        self,
        buffer: Any,
        *,
        channel_count: int = 1,
        sample_rate: int = 8000,
        single_buffer: bool = True,
    ) -> None:
        kind = memoryview(buffer).format
        if kind not in ("h", "H", "b", "B"):
            raise ValueError("buffer must be a bytearray or array of type 'h', 'H', 'b', or 'B'")
        self._data, self._signed = buffer, kind.islower()
        self.bits_per_sample = 8 * struct.calcsize(kind)
        self.channel_count, self.sample_rate = index(channel_count), index(sample_rate)


class WaveFile(_Recorded):
    """A .wav file of a kind that the board takes. Python's `wave` takes more."""

    _drive: Drive

    def __init__(self, file: Any, buffer: Any = None, /) -> None:
        data = self._drive.read_whole(file)
        if buffer is not None and not 8 <= memoryview(buffer).nbytes <= 1024:
            raise ValueError("buffer length must be 8-1024")
        stream = io.BytesIO(data)
        head = stream.read(16)
        if (head[:4], head[8:]) != (b"RIFF", b"WAVEfmt "):
            raise ValueError("Invalid file")
        self._read_format(stream)
        while True:
            tag, size = stream.read(4), stream.read(4)
            if len(size) < 4:
                raise os_error(errno.EIO)
            self._data = stream.read(int.from_bytes(size, "little"))
            if tag == b"data":
                return

    def _read_format(self, stream: io.BytesIO) -> None:
        size = int.from_bytes(stream.read(4), "little")
        if size > FORMAT.size:
            raise ValueError("Invalid format chunk size")
        fields = FORMAT.unpack(stream.read(size).ljust(FORMAT.size, b"\0"))
        kind, self.channel_count, self.sample_rate, bits, extra, valid_bits, inner_kind = fields
        if size == FORMAT.size:
            plain = (kind, inner_kind, valid_bits) == (EXTENSIBLE, PCM, bits)
        else:
            plain = kind == PCM and not extra
        if not (plain and self.channel_count in (1, 2) and bits in (8, 16) and self.sample_rate):
            raise ValueError("Format not supported")
        self.bits_per_sample, self._signed = bits, bits > 8
