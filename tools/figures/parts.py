"""The runs that are measured. Each part gives its runs, which any process may then make."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from engine.ai.opponent import MASTER
from engine.rules.match import Match
from engine.rules.terms import Terms
from tools import tour
from tools.board.longwalk import long_walk
from tools.figures.replay import Bench, Trip, replay
from tools.figures.walks import walks_of
from tools.player import Player, best_move, find_match, lived_in
from twotenjack.build.drive import Build
from twotenjack.build.sources import write_files

LANGUAGE = "it"  # its texts are the longer
MATCH_SEED = 204_905  # a short one, when master plays both seats
RANDOM_ROUNDS, RANDOM_PRESSES, PRESSES_OF_A = 2, 100, 30
HINTS = 15
HELD_BACK = 12 * 1024  # bytes of the heap, as a newer firmware may take
HOME = "games/two-ten-jack"
LAUNCHER = f"""
import supervisor
supervisor.set_next_code_file("/{HOME}/code.py")
supervisor.reload()
"""
Run = Callable[[], Trip]


@dataclass(frozen=True)
class Rig:
    firmware: bytes
    game: Build
    scratch: Path

    @functools.cached_property
    def drive(self) -> Path:
        return write_files(self.game.compiled, self.scratch / "drive")

    def replays(self, play: Callable[[], object], at_once: bool = False) -> list[Run]:
        return [
            functools.partial(replay, walk, self.drive, self.firmware, at_once)
            for walk in walks_of(play)
        ]


def sitting_part(rig: Rig) -> list[Run]:
    return rig.replays(lambda: long_walk(LANGUAGE))


def launcher_part(rig: Rig) -> list[Run]:
    """Make the sitting again, behind a launcher and with some of the heap held back."""

    def behind_launcher(game: dict[str, bytes], name: str) -> Path:
        held = {"code.py": b"held = bytearray(%d)\n" % HELD_BACK + game["code.py"]}
        write_files(game | held, rig.scratch / name / HOME)
        return write_files({"code.py": LAUNCHER.encode()}, rig.scratch / name)

    written = behind_launcher(rig.game.written, "written")
    compiled = behind_launcher(rig.game.compiled, "compiled")
    (walk,) = walks_of(lambda: long_walk(LANGUAGE, drive=written), any_drive=True)
    return [functools.partial(replay, walk, compiled, rig.firmware)]


def tour_part(rig: Rig) -> list[Run]:
    return rig.replays(lambda: tour.tour(LANGUAGE))


def continue_part(rig: Rig) -> list[Run]:
    """In deal 1 and in deal 12, choose Continue at once, play a card, and pause."""

    def play() -> None:
        for number in (1, 12):
            with Player(nvm=lived_in(_late_in_deal(number), MASTER)) as player:
                player.resume()
                player.play()
                player.tap("START")

    return rig.replays(play, at_once=True)


def hints_part(rig: Rig) -> list[Run]:
    def play() -> None:
        with Player(nvm=lived_in(Match(Terms(MATCH_SEED)), MASTER, language=LANGUAGE)) as player:
            player.resume()
            for _ in range(HINTS):
                if len(player.screen.deal.legal_moves()) > 1:
                    player.tap("SELECT")
                if player.at == "Declare":  # the hint is to lead the ace
                    player.tap("A")
                else:
                    player.play()

    return rig.replays(play)


def match_part(rig: Rig) -> list[Run]:
    def play() -> None:
        with Player(nvm=lived_in(Match(Terms(MATCH_SEED)), MASTER)) as player:
            player.resume()
            player.finish_match(best_move)

    return rig.replays(play)


def random_part(rig: Rig) -> list[Run]:
    return [functools.partial(_press_at_random, rig.drive, rig.firmware)]


def _press_at_random(drive: Path, firmware: bytes) -> Trip:
    """Press without ever waiting, with runs of A to move the game on."""
    bench = Bench(drive, firmware, lived_in(Match(Terms(MATCH_SEED)), MASTER))
    for seed in range(RANDOM_ROUNDS):
        bench.run("A " * PRESSES_OF_A + f"mash:{RANDOM_PRESSES}:{seed}")
        bench.note_heap("under random presses")
    return bench.finish()


def _late_in_deal(number: int) -> Match:
    return find_match(lambda match: match.number == number and 40 <= len(match.deal.moves) < 46)
