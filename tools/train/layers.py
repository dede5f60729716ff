"""The two-layer network in floats, forwards and backwards. Players and critics all use it.

A network is one matrix. From the top: the table of rows, the second layer (a row for each of its
units), that layer's biases, and a row for each output.
"""

import numpy as np

from engine.ai.network import SECOND
from tools.train.jit import Floats, Ints, entry, inner


def new_network(rows: int, width: int, outputs: int, random: np.random.Generator) -> Floats:
    net = random.normal(0, 0.05, (rows + SECOND + 1 + outputs, width)).astype(np.float32)
    net[rows : rows + SECOND] *= 20 / np.sqrt(width)
    net[rows + SECOND] = 0.1
    return net


@inner
def add_rows(net: Floats, rows: Ints, base: Floats, sums: Floats) -> None:
    for unit in range(len(sums)):
        sums[unit] = base[unit]
    # Four rows at a time spares most of the loads and stores of the sums.
    index = 1
    while index + 3 <= rows[0]:
        a, b = net[rows[index]], net[rows[index + 1]]
        c, d = net[rows[index + 2]], net[rows[index + 3]]
        for unit in range(len(sums)):
            sums[unit] += a[unit] + b[unit] + c[unit] + d[unit]
        index += 4
    for rest in range(index, rows[0] + 1):
        a = net[rows[rest]]
        for unit in range(len(sums)):
            sums[unit] += a[unit]


@inner
def forward(net: Floats, first: Floats, second: Floats, outputs: Floats) -> None:
    """From the first layer's sums to the outputs. Both layers are left rectified."""
    zero = np.float32(0)
    for unit in range(len(first)):
        first[unit] = max(first[unit], zero)
    top = len(net) - len(outputs) - 1 - SECOND
    for unit in range(0, SECOND, 4):
        a, b, c, d = net[top + unit], net[top + unit + 1], net[top + unit + 2], net[top + unit + 3]
        sum_a = sum_b = sum_c = sum_d = zero
        for source in range(len(first)):
            sum_a += a[source] * first[source]
            sum_b += b[source] * first[source]
            sum_c += c[source] * first[source]
            sum_d += d[source] * first[source]
        second[unit], second[unit + 1] = sum_a, sum_b
        second[unit + 2], second[unit + 3] = sum_c, sum_d
    biases = net[top + SECOND]
    for unit in range(SECOND):
        second[unit] = max(second[unit] + biases[unit], zero)
    for output in range(len(outputs)):
        weights, total = net[top + SECOND + 1 + output], zero
        for unit in range(SECOND):
            total += second[unit] * weights[unit]
        outputs[output] = total


@inner
def backward(
    net: Floats, slopes: Floats, first: Floats, second: Floats, pulls: Floats, back: Floats
) -> None:
    """Add to `slopes` for a pull on each output. It uses up `second`.

    `back` gets the pull on the first layer's sums.
    """
    top = len(net) - len(pulls) - 1 - SECOND
    for unit in range(SECOND):
        back[unit] = 0
    for output in range(len(pulls)):
        at, pull = top + SECOND + 1 + output, pulls[output]
        row, weights = slopes[at], net[at]
        for unit in range(SECOND):
            row[unit] += pull * second[unit]
        for unit in range(SECOND):
            back[unit] += pull * weights[unit]
    for unit in range(SECOND):
        second[unit] = back[unit] if second[unit] > 0 else np.float32(0)
    for unit in range(SECOND):
        slopes[top + SECOND, unit] += second[unit]
    for source in range(len(back)):
        back[source] = 0
    for unit in range(0, SECOND, 4):
        a, b, c, d = net[top + unit], net[top + unit + 1], net[top + unit + 2], net[top + unit + 3]
        p, q, r, s = second[unit], second[unit + 1], second[unit + 2], second[unit + 3]
        for source in range(len(back)):
            back[source] += p * a[source] + q * b[source] + r * c[source] + s * d[source]
    for unit in range(SECOND):
        row, pull = slopes[top + unit], second[unit]
        for source in range(len(back)):
            row[source] += pull * first[source]
    for source in range(len(back)):
        back[source] = back[source] if first[source] > 0 else np.float32(0)


@inner
def spread(slopes: Floats, rows: Ints, back: Floats) -> None:
    for index in range(1, rows[0] + 1):
        row = slopes[rows[index]]
        for unit in range(len(back)):
            row[unit] += back[unit]


@entry
def climb(
    state: Floats, rows: int, table_rate: float, dense_rate: float, decay: float, step: int
) -> None:
    """One step of AdamW. `state` stacks the network, its slopes, and their two running means."""
    warm = np.sqrt(1 - 0.999**step) / (1 - 0.9**step)
    tiny = np.float32(1e-12)  # keeps the means of unused rows out of the slow denormal range
    for index in range(state.shape[1]):
        rate = table_rate if index < rows else dense_rate
        stride, keep = np.float32(rate * warm), np.float32(1 - rate * decay)
        net, slopes = state[0, index], state[1, index]
        mean, square = state[2, index], state[3, index]
        for unit in range(len(net)):
            slope = slopes[unit] + tiny
            slopes[unit] = 0
            mean[unit] += np.float32(0.1) * (slope - mean[unit])
            square[unit] += np.float32(0.001) * (slope * slope - square[unit])
            net[unit] = net[unit] * keep + stride * mean[unit] / np.sqrt(
                square[unit] + np.float32(1e-6)
            )
