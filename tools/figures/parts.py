"""The runs that are measured. Each is a function from a Rig to its trips."""

import functools
import re
import statistics
from dataclasses import dataclass
from pathlib import Path

from engine.ai.opponent import MASTER
from engine.rules.match import Match
from engine.rules.terms import Terms
from tools import tour
from tools.board.longwalk import long_walk
from tools.figures.replay import Bench, Trip, replay
from tools.figures.walks import Walk, walks_of
from tools.player import Player, best_move, find_match, lived_in

LANGUAGE = "it"  # its texts are the longer
MATCH_SEED = 204_905  # a short one, when master plays both seats
RANDOM_ROUNDS, RANDOM_PRESSES, PRESSES_OF_A = 2, 100, 30
MASTER_DEALS = 4
LONGEST_THOUGHT_MS = 120_000
MASTER_PROGRAM = f"""
import board, supervisor
board.DISPLAY.auto_refresh = False
from engine.ai import finish
from engine.ai.opponent import MASTER, choose
from engine.rules.match import Match
from engine.rules.terms import Terms

times = []
for seed in range({MASTER_DEALS} + 1):
    match = Match(Terms(seed))
    while not match.deal.is_over():
        began = supervisor.ticks_ms()
        move = finish(choose(match.deal.view(match.deal.turn), MASTER))
        times.append((supervisor.ticks_ms() - began) % 2**29)
        match.play(move)
        if not seed:  # one move, which loads the weights, and is not counted
            times.clear()
            break
print("times", *times)
"""


@dataclass(frozen=True)
class Rig:
    firmware: bytes
    compiled: Path  # the drive that the flasher writes
    plain: Path  # one with each module compiled as it is written


def tour_part(rig: Rig) -> list[Trip]:
    return [replay(walk, rig.compiled, rig.firmware) for walk in _tour()]


def sitting_part(rig: Rig) -> list[Trip]:
    walks = walks_of(lambda: long_walk(LANGUAGE))
    return [replay(walk, rig.compiled, rig.firmware) for walk in walks]


def continue_part(rig: Rig) -> list[Trip]:
    """In deal 1 and in deal 12: Continue at once, a card, and Pause."""

    def play() -> None:
        for number in (1, 12):
            with Player(nvm=lived_in(_late_in_deal(number), MASTER)) as player:
                player.resume()
                player.play()
                player.tap("START")

    return [replay(walk, rig.compiled, rig.firmware, at_once=True) for walk in walks_of(play)]


def match_part(rig: Rig) -> list[Trip]:
    def play() -> None:
        with Player(nvm=lived_in(Match(Terms(MATCH_SEED)), MASTER)) as player:
            player.resume()
            player.finish_match(best_move)

    return [replay(walk, rig.compiled, rig.firmware) for walk in walks_of(play)]


def random_part(rig: Rig) -> list[Trip]:
    """Presses that never wait, with runs of A to move the game on."""
    bench = Bench(rig.compiled, rig.firmware, lived_in(Match(Terms(MATCH_SEED)), MASTER))
    for seed in range(RANDOM_ROUNDS):
        bench.run("A " * PRESSES_OF_A + f"mash:{RANDOM_PRESSES}:{seed}")
        bench.note_heap("under random presses")
    return [bench.finish()]


def master_times(rig: Rig) -> tuple[float, int]:
    """The median and the worst of master's moves, with nothing else running."""
    (rig.plain / "code.py").write_text(MASTER_PROGRAM)
    bench = Bench(rig.plain, rig.firmware, None)
    while bench.running and bench.now < LONGEST_THOUGHT_MS:
        bench.wait(1000)
    line = re.search(r"^times (.+)", bench.console, re.MULTILINE)
    if not line:
        raise RuntimeError(f"master did not finish its deals:\n{bench.console}")
    times = [int(word) for word in line[1].split()]
    return statistics.median(times), max(times)


@functools.cache
def _tour() -> list[Walk]:
    return walks_of(lambda: tour.tour(LANGUAGE))


def _late_in_deal(number: int) -> Match:
    return find_match(lambda match: match.number == number and 40 <= len(match.deal.moves) < 46)
