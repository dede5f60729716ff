"""From the trained floats to the board's weights.bin, which engine/ai/network.py describes."""

import struct
import zlib

import numpy as np

from engine.ai.network import POINT, SHIFT, header
from tools.train.jit import Floats
from tools.train.layers import TAIL

_SECOND_SCALE = 64  # 1.0 in the second layer's outputs


def weights_file(net: Floats) -> bytes:
    table, second = net[:-TAIL], net[-TAIL:-3]
    biases, likings, worths = net[-3:, : len(second)]
    # Each unit of the table gets the whole range of a byte, and the next layer undoes that.
    scales = 127 / np.maximum(np.abs(table).max(axis=0), 1e-3)
    dense = np.vstack(
        [
            (second / scales).T * (_SECOND_SCALE << SHIFT),
            biases * _SECOND_SCALE,
            likings * (POINT / _SECOND_SCALE),
            worths * (POINT / _SECOND_SCALE),
        ]
    ).round()
    if not np.abs(dense).max() < 1 << 15:
        raise ValueError("the training diverged: a weight does not fit in 16 bits")
    body: bytes = dense.astype("<i2").tobytes() + (table * scales).round().astype("i1").tobytes()
    return header() + struct.pack("<I", zlib.crc32(body)) + body
