"""Repeats a walk on the firmware, and times each answer to its last pixel."""

import itertools
import textwrap
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from sim.chips.panel import HEIGHT, WIDTH
from sim.firmware.badge import FirmwareBadge
from sim.firmware.cycles import CYCLES_PER_MS
from sim.firmware.screen import Frame
from tools.figures import insides
from tools.figures.walks import Move, Stop, Walk

LARGE = WIDTH * HEIGHT // 2  # pixels
MOST_STILL_FRAMES = 4
PAUSE_MS = 100  # a game that has slept this long between two frames meant to
GUARD_MS, ARROW_GUARD_MS = 750, 100  # the game ignores a press that comes hard on a new screen
LOOK_MS = 50
PATIENCE_MS = 12_000  # the coach may have a whole deal to price
ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")
MEASURED_SCREENS = ("About",)  # what they show differs from board to board
MOST_STRAYS = 5


class Drawn(NamedTuple):
    """A frame. Its times are in ms."""

    end: float
    pixels: int
    slept: float  # in all, by then


@dataclass
class Answer:
    move: Move
    frames: list[Drawn]  # until the game was at rest, timed from the press
    wrote: bool  # whether the save was written

    @property
    def ms(self) -> float:
        return answer_end(self.frames)

    @property
    def new_screen(self) -> bool:
        """Whether it opened or closed a screen, or turned a page."""
        still = [frame.pixels for frame in self.frames[:MOST_STILL_FRAMES]]
        turned = len(still) == len(self.frames) and sum(still) >= LARGE
        return self.move.before != self.move.after or turned


@dataclass
class Trip:
    """What one walk measured."""

    title_ms: float = 0
    answers: list[Answer] = field(default_factory=list)
    lowest: tuple[int, str] = (1 << 30, "")  # the free heap at any collection, and where it fell
    largest_block: int = 0  # at its smallest, or 0 if it was never measured
    stack: int = 0
    nvm_writes: int = 0
    compared: int = 0
    strays: list[tuple[Stop, Image.Image]] = field(default_factory=list)  # unlike Blinka's
    failure: str = ""


def answer_end(frames: list[Drawn]) -> float:
    """When the last pixel of an answer was sent. What moves on the screen afterwards is no part."""
    sent = 0
    for count, (frame, following) in enumerate(itertools.pairwise(frames), 1):
        sent += frame.pixels
        late_detail = following.pixels < LARGE <= sent and following.end - frame.end > PAUSE_MS
        if late_detail or following.slept - frame.slept > PAUSE_MS:
            frames = frames[:count]
            break
    if len(frames) <= MOST_STILL_FRAMES:
        return frames[-1].end
    return next((frame for frame in reversed(frames) if frame.pixels >= LARGE), frames[0]).end


class Bench(FirmwareBadge):
    """A badge that keeps its frames' times, and can wait for the game to come to rest."""

    def __init__(self, drive: Path, firmware: bytes, nvm: bytes | None, seed: int = 0) -> None:
        self.trip = Trip()
        self._frames: list[Drawn] = []
        self._stack: insides.Stack | None = None
        super().__init__(drive, firmware, nvm=nvm, seed=seed)

    def take_frames(self, since: int) -> list[Drawn]:
        """Those since the last call, timed from the cycle `since`."""
        frames, self._frames = self._frames, []
        return [frame._replace(end=frame.end - since / CYCLES_PER_MS) for frame in frames]

    def come_to(self, stop: Stop, guard_ms: int) -> bool:
        """Wait until the game is idle at Blinka's picture. False if it never is."""
        wanted = stop.picture.tobytes()
        self.wait(stop.ms)
        give_up, idle_ms = self.now + PATIENCE_MS, 0
        while self.now < give_up and self.running and not self.failed:
            slept, sent = self.machine.slept, self.pixels_sent
            self.wait(LOOK_MS)
            napped = self.machine.slept - slept > LOOK_MS * CYCLES_PER_MS // 2
            # At the table the coach thinks behind the player's back, and nobody waits for it.
            ready = napped or stop.screen == "Table"
            idle_ms = idle_ms + LOOK_MS if ready and sent == self.pixels_sent else 0
            if idle_ms >= guard_ms and (
                stop.screen in MEASURED_SCREENS or self.screenshot().tobytes() == wanted
            ):
                return True
        return False

    def note_heap(self, where: str) -> None:
        if self.heap and self.heap.lowest is not None and self.heap.lowest < self.trip.lowest[0]:
            self.trip.lowest = self.heap.lowest, where

    def note_rest(self, screen: str) -> None:
        if self.heap and self.running:
            if largest := insides.largest_block(self.machine.cpu, self.heap):
                self.trip.largest_block = min(self.trip.largest_block or largest, largest)
            self.note_heap(f"at rest on {screen}")

    def finish(self) -> Trip:
        trip = self.trip
        trip.nvm_writes = self.nvm_writes
        if self.failed or not self.running:
            trip.failure = textwrap.indent(self.console, "    ")[-3000:]
        elif self._stack:
            trip.stack = self._stack.used()
        return trip

    def _on_status(self) -> None:
        super()._on_status()
        if self.started_at and not self._stack:
            self._stack = insides.Stack(self.machine.cpu)

    def _on_frame(self, frame: Frame) -> None:
        super()._on_frame(frame)
        if frame.own:
            slept = self.machine.slept / CYCLES_PER_MS
            self._frames.append(Drawn(frame.end / CYCLES_PER_MS, frame.pixels, slept))


def replay(walk: Walk, drive: Path, firmware: bytes, at_once: bool = False) -> Trip:
    """With `at_once`, the first press comes as soon as the title shows."""
    bench = Bench(drive, firmware, walk.nvm, walk.seed)
    trip = bench.trip

    def rest(stop: Stop, guard_ms: int, where: str) -> None:
        if not bench.come_to(stop, guard_ms):
            trip.strays.append((stop, bench.screenshot()))
        trip.compared += stop.screen not in MEASURED_SCREENS
        bench.note_heap(where)
        bench.note_rest(stop.screen)

    if not at_once:
        rest(walk.start, GUARD_MS, "while starting")
    if title := bench.take_frames(bench.started_at or 0):
        trip.title_ms = answer_end(title)
    for move in walk.moves:
        if bench.failed or len(trip.strays) >= MOST_STRAYS:
            break
        pressed, writes, button = bench.machine.cpu.now, bench.nvm_writes, move.press.button
        bench.run([move.press])
        stayed = button in ARROWS and move.before == move.stop.screen
        where = f"after {button} on {move.before}, on the way to {move.stop.screen}"
        rest(move.stop, ARROW_GUARD_MS if stayed else GUARD_MS, where)
        if frames := bench.take_frames(pressed):
            trip.answers.append(Answer(move, frames, bench.nvm_writes > writes))
    return bench.finish()
