"""The network that rates moves while there is a stock. All of its arithmetic is in whole numbers.

A move's rows are added up to make the first layer. That table is nearly as big as the heap, so it
stays on the drive and each row is read when it is needed.

weights.bin is little-endian: a header (see `header`), the CRC-32 of the rest, the int16 DENSE part
(WIDTH rows of SECOND weights, then the biases and the two outputs), and the int8 table.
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
DENSE = (WIDTH + 3) * SECOND
SHIFT = 8  # the second layer's sums carry this many bits more than its outputs
POINT = 1 << 14  # one point, in a rating's units
PATH = __file__[: __file__.rfind("network.")] + "weights.bin"

_TABLE_START = 16 + 2 * DENSE
_FIRST_UNITS = range(WIDTH)  # a ready-made range is the quicker loop on the board
_SECOND_UNITS = range(SECOND)


def header() -> bytes:
    return struct.pack("<6sHHH", b"TTJnet", features.ROWS, WIDTH, SECOND)


class Network:
    def __init__(self, path: str) -> None:
        self.dense = array("h", range(DENSE))  # from bytes, it would need its room twice
        self.buffers = [array("b", bytes(WIDTH)) for _ in range(4)]
        self.active = bytearray(WIDTH + 3)
        self.rows = array("H", bytes(2 * features.MOST_ROWS))
        self.tally = bytearray(features.TALLY_SIZE)
        self.shared = [0] * WIDTH
        self.first = [0] * (WIDTH + 1)
        self.second = [0] * SECOND
        try:
            self.file = open(path, "rb")  # noqa: SIM115
            if self._check():
                return
            self.file.close()
            fault = "is damaged"
        except OSError:
            fault = "is missing or unreadable"
        raise WeightsError("engine/ai/weights.bin " + fault + ": install the game again")

    def _check(self) -> bool:
        file, dense, row = self.file, self.dense, self.buffers[0]
        head = file.read(16)
        size = _TABLE_START + features.ROWS * WIDTH
        if head[:12] != header() or file.seek(0, 2) != size:
            return False
        # Borrowing these two buffers spares the heap another.
        file.seek(16)
        crc = 0
        for _ in range((size - 16) // (2 * DENSE)):
            file.readinto(dense)
            crc = crc32(dense, crc)
        while file.readinto(row):
            crc = crc32(row, crc)
        file.seek(16)
        file.readinto(dense)
        return head[12:] == struct.pack("<I", crc)

    def rate(
        self, view: "View", moves: list[int]
    ) -> "Generator[None, None, list[tuple[int, int, int]]]":
        """For each move, (liking, worth, move). The best move is the one most liked.

        Worth estimates the points that a move leads to; only its differences have a meaning.
        """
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
        file, rows, buffers = self.file, self.rows, self.buffers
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
        dense, first, second, active = self.dense, self.first, self.second, self.active
        for unit in _SECOND_UNITS:
            second[unit] = dense[WIDTH * SECOND + unit] << SHIFT
        count = 0
        for unit in _FIRST_UNITS:
            if first[unit] > 0:
                active[count] = unit
                count += 1
        # The spare last unit is always 0, and pads the last pass.
        active[count] = active[count + 1] = active[count + 2] = WIDTH
        for at in range(0, count, 4):
            if not at & 15:
                yield
            # In pairs, since the board builds a tuple to assign four names at once.
            a, i = first[active[at]], active[at] * SECOND
            b, j = first[active[at + 1]], active[at + 1] * SECOND
            c, k = first[active[at + 2]], active[at + 2] * SECOND
            d, m = first[active[at + 3]], active[at + 3] * SECOND
            for unit in _SECOND_UNITS:
                second[unit] += (
                    a * dense[i + unit]
                    + b * dense[j + unit]
                    + c * dense[k + unit]
                    + d * dense[m + unit]
                )

    def _output(self, row: int) -> int:
        dense, second = self.dense, self.second
        start = (WIDTH + row) * SECOND
        total = 0
        for unit in _SECOND_UNITS:
            if second[unit] > 0:
                total += (second[unit] >> SHIFT) * dense[start + unit]
        return total
