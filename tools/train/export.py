"""Between the trained floats and the board's files, which engine/ai/network.py describes."""

import struct
import zlib

import numpy as np

from engine.ai.features import ROWS
from engine.ai.network import POINT, SECOND, SHIFT, WIDTH, header
from tools.train.jit import Floats

_SECOND_SCALE = 64  # 1.0 in the second layer's outputs


def weights_file(net: Floats) -> bytes:
    table, second = net[:ROWS], net[ROWS : ROWS + SECOND]
    biases, outputs = net[ROWS + SECOND, :SECOND], net[ROWS + SECOND + 1 :, :SECOND]
    # Each unit of the table gets the whole range of a byte, and the next layer undoes that.
    scales = 127 / np.maximum(np.abs(table).max(axis=0), 1e-3)
    dense = np.vstack(
        [
            (second / scales).T * (_SECOND_SCALE << SHIFT),
            biases * _SECOND_SCALE,
            outputs * (POINT / _SECOND_SCALE),
        ]
    ).round()
    if not np.abs(dense).max() < 1 << 15:
        raise ValueError("the training diverged: a weight does not fit in 16 bits")
    body: bytes = dense.astype("<i2").tobytes() + (table * scales).round().astype("i1").tobytes()
    return header() + struct.pack("<I", zlib.crc32(body)) + body


def read_weights(data: bytes) -> tuple[np.ndarray, np.ndarray]:
    """A file's whole numbers: the rows that follow the first layer, and the table."""
    body, size = data[len(header()) + 4 :], ROWS * WIDTH
    dense, table = np.frombuffer(body[:-size], "<i2"), np.frombuffer(body[-size:], "i1")
    return dense.reshape(-1, SECOND).astype(np.int64), table.reshape(-1, WIDTH).astype(np.int64)


def as_floats(data: bytes) -> Floats:
    """A network that gives what the file gives, but for rounding."""
    dense, table = read_weights(data)
    net = np.zeros((ROWS + SECOND + len(dense) - WIDTH, WIDTH), np.float32)
    net[:ROWS] = table
    net[ROWS : ROWS + SECOND] = dense[:WIDTH].T / (_SECOND_SCALE << SHIFT)
    net[ROWS + SECOND, :SECOND] = dense[WIDTH] / _SECOND_SCALE
    net[ROWS + SECOND + 1 :, :SECOND] = dense[WIDTH + 1 :] / (POINT / _SECOND_SCALE)
    return net
