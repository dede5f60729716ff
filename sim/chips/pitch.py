"""Hears the notes of a tune in its samples."""

import itertools
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

WINDOW_SECONDS = 0.02  # it holds two waves of 100 Hz, which is the lowest pitch that is heard
STEP_SECONDS = 0.004
BLUR_SECONDS = WINDOW_SECONDS + STEP_SECONDS  # for so long, a window may hold two notes
FEWEST_STEPS = 3  # a shorter note is only the change from one note to the next
QUIET = 64  # of 32,767
CLEAR = 0.85  # how nearly the wave must repeat itself
FINE_RATE = 44_100  # a high note's wave is only a few samples long, so look between them


def pitches(wave: NDArray[np.int16], rate: float) -> list[tuple[int, float, float]]:
    """Each note's MIDI number, start and end in seconds. A repeated note is heard as a long one."""
    times = np.arange(int(len(wave) / rate * FINE_RATE)) / FINE_RATE
    if not len(times):
        return []
    fine = np.interp(times * rate, np.arange(len(wave)), wave)
    half, step = int(WINDOW_SECONDS * FINE_RATE / 2), int(STEP_SECONDS * FINE_RATE)
    heard = [
        (_pitch(fine[max(middle - half, 0) : middle + half]), middle / FINE_RATE)
        for middle in range(0, len(fine), step)
    ]
    notes = []
    for pitch, run in itertools.groupby(heard, lambda moment: moment[0]):
        moments = [time for _, time in run]
        if pitch is not None and len(moments) >= FEWEST_STEPS:
            notes.append((pitch, moments[0], moments[-1] + STEP_SECONDS))
    notes = [note for place, note in enumerate(notes) if not _is_blend(notes, place)]
    for place in range(1, len(notes)):
        (before, began, ended), (pitch, start, end) = notes[place - 1 : place + 1]
        if pitch != before and start - ended < BLUR_SECONDS:  # they met, halfway through the blur
            met = (ended + start) / 2
            notes[place - 1 : place + 1] = (before, began, met), (pitch, met, end)
    return notes


def _is_blend(notes: list[tuple[int, float, float]], place: int) -> bool:
    """A window that holds the end of one note and the start of the next repeats far below both."""
    if not 0 < place < len(notes) - 1:
        return False
    before, (pitch, start, end), after = notes[place - 1 : place + 2]
    return end - start < BLUR_SECONDS and pitch <= min(before[0], after[0]) - 12


def _pitch(window: NDArray[Any]) -> int | None:
    """By the shortest delay after which the wave repeats itself."""
    window = window - window.mean()
    if np.abs(window).max() < QUIET:
        return None
    size = len(window)
    products = np.fft.irfft(np.abs(np.fft.rfft(window, 2 * size)) ** 2)[: size // 2]
    energy = np.cumsum(window**2)
    overlap = energy[::-1] + energy[-1] - (energy - window**2)
    likeness = 2 * products / np.maximum(overlap[: size // 2], 1)
    before, middle, after = likeness[:-2], likeness[1:-1], likeness[2:]
    peaks = np.flatnonzero((middle > CLEAR) & (middle > before) & (middle >= after))
    if not len(peaks):
        return None
    peak = peaks[0]
    bend = before[peak] - 2 * middle[peak] + after[peak]
    period = peak + 1 + (before[peak] - after[peak]) / (2 * bend)  # the top of a parabola
    return round(69 + 12 * math.log2(FINE_RATE / period / 440))
