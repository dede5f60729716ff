"""The two networks that think while there is a stock. All their arithmetic is in whole numbers.

Master's rates each move. The coach's forecasts who gets which points after it. They have one shape,
and differ in their weights and their outputs.

A move's rows are added up to make the first layer. The weights are nearly as big as the heap, so
they stay on the drive and each row is read when it is needed.

A file of weights is little-endian: `header()`, the CRC-32 of the rest, rows of SECOND int16 (one
for each unit of the first layer, then the biases, then one for each output), and the table's rows
of WIDTH int8.
"""

import struct
from array import array
from binascii import crc32

from engine.ai import WeightsError, features

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.view import View

    Outputs = Generator[None, None, list[list[int]]]  # by move

WIDTH = 64
SECOND = 32
SHIFT = 8  # the second layer's sums carry this many bits more than its outputs
POINT = 1 << 14  # one point, in an output's units
FOLDER = __file__[: __file__.rfind("network.")]
MASTER_FILE = "weights.bin"
COACH_FILE = "forecast.bin"
PARTS = 7  # of a deal's points: each of features.FIVES, and then the +1 cards together

_HEAD = 16
_FAULT = "engine/ai/%s is %s: install the game again"
_FIRST_UNITS = range(WIDTH)  # a ready-made range is the quicker loop on the board
_SECOND_UNITS = range(SECOND)


def header() -> bytes:
    return struct.pack("<6sHHH", b"TTJnet", features.ROWS, WIDTH, SECOND)


class Weights:
    """One network's file."""

    def __init__(self, folder: str, name: str, outputs: int) -> None:
        self.name = name
        self.outputs = outputs
        self.table_start = _HEAD + (WIDTH + 1 + outputs) * 2 * SECOND
        self.unchecked = _HEAD  # where the check goes on: 0 if all is sound, and -1 if not
        self.crc = 0  # of what has been checked
        try:
            self.file = open(folder + name, "rb")  # noqa: SIM115
        except OSError:
            raise WeightsError(_FAULT % (name, "missing or unreadable")) from None

    def check(self) -> "Generator[None, None, None]":
        """Raise WeightsError if the file is damaged. It is not used until this has ended.

        It reads the whole file, so it goes on from wherever it was dropped.
        """
        file, size = self.file, self.table_start + features.ROWS * WIDTH
        block = memoryview(bytearray(1024))
        try:
            while 0 < self.unchecked <= size:
                file.seek(self.unchecked)
                count = file.readinto(block)
                if not count:
                    file.seek(0)
                    head = header() + struct.pack("<I", self.crc)
                    sound = self.unchecked == size and file.read(_HEAD) == head
                    self.unchecked = 0 if sound else -1
                    break
                self.crc = crc32(block[:count], self.crc)
                self.unchecked += count
                if not self.unchecked >> 10 & 3:
                    yield
        except OSError:
            self.unchecked = -1
        if self.unchecked:
            raise WeightsError(_FAULT % (self.name, "damaged"))


class Network:
    """Runs either network, in one set of buffers."""

    def __init__(self, folder: str) -> None:
        self.master = Weights(folder, MASTER_FILE, 2)
        self.coach = Weights(folder, COACH_FILE, PARTS)
        self.weights = self.master  # those in use
        self.table_buffers = [array("b", bytes(WIDTH)) for _ in range(4)]
        self.second_buffers = [array("h", bytes(2 * SECOND)) for _ in range(4)]
        self.values = [0] * 4
        self.rows = array("H", bytes(2 * features.MOST_ROWS))
        self.tally = bytearray(features.TALLY_SIZE)
        self.shared = [0] * WIDTH
        self.first = [0] * WIDTH
        self.second = [0] * SECOND

    def rate(
        self, view: "View", moves: list[int]
    ) -> "Generator[None, None, list[tuple[int, int, int]]]":
        """For each move, (liking, worth, move). The best move is the one most liked.

        Worth estimates the points that a move leads to; only its differences have a meaning.
        """
        outputs = yield from self.run(self.master, view, moves)
        return [(outputs[at][0], outputs[at][1], move) for at, move in enumerate(moves)]

    def run(self, weights: Weights, view: "View", moves: list[int]) -> "Outputs":
        if weights.unchecked:
            yield from weights.check()
        self.weights = weights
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
        outputs = []
        for move in moves:
            yield
            rows[0] = 0
            features.move_rows(rows, tally, places, most, view.stock, view.lead, move)
            first[:] = shared
            yield from self._add_rows(first)
            yield from self._fill_second()
            yield
            outputs.append([self._output(number) for number in range(weights.outputs)])
        return outputs

    # Both layers take four inputs in each pass, which halves their time on the board.

    def _add_rows(self, sums: list[int]) -> "Generator[None, None, None]":
        file, start = self.weights.file, self.weights.table_start
        rows, buffers = self.rows, self.table_buffers
        a, b, c, d = buffers
        count = rows[0]
        for index in range(count):
            file.seek(start + rows[index + 1] * WIDTH)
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

    def _output(self, number: int) -> int:
        weights, second = self.second_buffers[0], self.second
        self._read_second(WIDTH + 1 + number, weights)
        total = 0
        for unit in _SECOND_UNITS:
            if second[unit] > 0:
                total += (second[unit] >> SHIFT) * weights[unit]
        return total

    def _read_second(self, row: int, buffer: "array[int]") -> None:
        file = self.weights.file
        file.seek(_HEAD + row * 2 * SECOND)
        file.readinto(buffer)
