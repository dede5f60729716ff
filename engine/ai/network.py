"""The network that rates moves while there is a stock. All of its arithmetic is in whole numbers.

A move's rows are added up to make the first layer. The weights are nearly as big as the heap, so
they stay on the drive and each row is read when it is needed.

weights.bin is little-endian: `header()`, the CRC-32 of the rest, rows of SECOND int16 (one for each
unit of the first layer, then the biases and the two outputs), and the table's rows of WIDTH int8.
"""

import struct
from array import array
from binascii import crc32

from engine.ai import WeightsError, features

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.view import View

WIDTH = 64
SECOND = 32
SHIFT = 8  # the second layer's sums carry this many bits more than its outputs
POINT = 1 << 14  # one point, in a rating's units
PATH = __file__[: __file__.rfind("network.")] + "weights.bin"

_HEAD = 16
_TABLE_START = _HEAD + (WIDTH + 3) * 2 * SECOND
_SIZE = _TABLE_START + features.ROWS * WIDTH
_FAULT = "engine/ai/weights.bin is %s: install the game again"
_FIRST_UNITS = range(WIDTH)  # a ready-made range is the quicker loop on the board
_SECOND_UNITS = range(SECOND)


def header() -> bytes:
    return struct.pack("<6sHHH", b"TTJnet", features.ROWS, WIDTH, SECOND)


class Network:
    def __init__(self, path: str) -> None:
        self.table_buffers = [array("b", bytes(WIDTH)) for _ in range(4)]
        self.second_buffers = [array("h", bytes(2 * SECOND)) for _ in range(4)]
        self.values = [0] * 4
        self.rows = array("H", bytes(2 * features.MOST_ROWS))
        self.tally = bytearray(features.TALLY_SIZE)
        self.shared = [0] * WIDTH
        self.first = [0] * WIDTH
        self.second = [0] * SECOND
        self.start = _HEAD  # of the part still to be checked: 0 if all is sound, -1 if not
        self.total = 0  # the CRC of what comes before it
        try:
            self.file = open(path, "rb")  # noqa: SIM115
        except OSError:
            raise WeightsError(_FAULT % "missing or unreadable") from None

    def check(self) -> "Generator[None, None, None]":
        """Raise WeightsError if the file is damaged. No rating is made until this has ended.

        It reads the whole file, so it goes on from wherever it was dropped.
        """
        file = self.file
        block = memoryview(bytearray(1024))
        try:
            while 0 < self.start <= _SIZE:
                file.seek(self.start)
                count = file.readinto(block)
                if not count:
                    file.seek(0)
                    head = header() + struct.pack("<I", self.total)
                    self.start = 0 if self.start == _SIZE and file.read(_HEAD) == head else -1
                    break
                self.total = crc32(block[:count], self.total)
                self.start += count
                if not self.start >> 10 & 3:
                    yield
        except OSError:
            self.start = -1
        if self.start:
            raise WeightsError(_FAULT % "damaged")

    def rate(
        self, view: "View", moves: list[int]
    ) -> "Generator[None, None, list[tuple[int, int, int]]]":
        """For each move, (liking, worth, move). The best move is the one most liked.

        Worth estimates the points that a move leads to; only its differences have a meaning.
        """
        if self.start:
            yield from self.check()
        rows, tally = self.rows, self.tally
        places, most = view.places, view.their_most
        shared, first = self.shared, self.first
        rows[0] = 0
        features.count_cards(tally, places, most, view.stock)
        features.history_rows(rows, tally, view.moves, len(view.moves))
        yield
        features.position_rows(rows, tally, places, most, view.stock, view.lead)
        for unit in _FIRST_UNITS:
            shared[unit] = 0
        yield
        yield from self._add_rows(shared)
        ratings = []
        for move in moves:
            yield
            rows[0] = 0
            features.move_rows(rows, tally, places, most, view.stock, view.lead, move)
            for unit in _FIRST_UNITS:
                first[unit] = shared[unit]
            yield from self._add_rows(first)
            yield from self._fill_second()
            ratings.append((self._output(1), self._output(2), move))
        return ratings

    # Both layers take four inputs in each pass, which halves their time on the board.

    def _add_rows(self, sums: list[int]) -> "Generator[None, None, None]":
        file, rows, buffers = self.file, self.rows, self.table_buffers
        a, b, c, d = buffers
        count = rows[0]
        for index in range(count):
            file.seek(_TABLE_START + rows[index + 1] * WIDTH)
            file.readinto(buffers[index & 3])
            if index >= count & ~3:
                row = buffers[index & 3]
                for unit in _FIRST_UNITS:
                    sums[unit] += row[unit]
            elif index & 3 == 3:
                for unit in _FIRST_UNITS:
                    sums[unit] += a[unit] + b[unit] + c[unit] + d[unit]
                if index & 4:
                    yield

    def _fill_second(self) -> "Generator[None, None, None]":
        first, second, values = self.first, self.second, self.values
        a, b, c, d = self.second_buffers
        self._read_second(WIDTH, a)
        for unit in _SECOND_UNITS:
            second[unit] = a[unit] << SHIFT
        count = 0
        for source in _FIRST_UNITS:
            if first[source] > 0:
                if not count & 7:
                    yield
                values[count & 3] = first[source]
                self._read_second(source, self.second_buffers[count & 3])
                count += 1
            if values[3] or source == WIDTH - 1:
                p, q, r, s = values
                for unit in _SECOND_UNITS:
                    second[unit] += p * a[unit] + q * b[unit] + r * c[unit] + s * d[unit]
                values[0] = values[1] = values[2] = values[3] = 0

    def _output(self, row: int) -> int:
        weights, second = self.second_buffers[0], self.second
        self._read_second(WIDTH + row, weights)
        total = 0
        for unit in _SECOND_UNITS:
            if second[unit] > 0:
                total += (second[unit] >> SHIFT) * weights[unit]
        return total

    def _read_second(self, row: int, buffer: "array[int]") -> None:
        self.file.seek(_HEAD + row * 2 * SECOND)
        self.file.readinto(buffer)
