"""Everyone who can sit down in the arena. Like the game's opponents, each sees only a view."""

import contextlib
import queue
import random
import subprocess
import threading
from collections.abc import Iterable

import numpy as np

from engine.ai import LEVELS, finish, opponent
from engine.rules.cards import FIRST_TRUMP, NO_CARD, POINTS, RANK, move_name
from engine.rules.view import UNSEEN, View
from tools.arena.search import search
from tools.train.rules import move_margin
from twotenjack.errors import UserError

MOST_PLAYOUTS = 1_000_000
PATIENCE = 60  # seconds that an outside bot may take over an answer
NAMES = f"{', '.join(LEVELS)}, random, greedy, search:PLAYOUTS or bot:COMMAND"


class Player:
    def choose(self, view: View) -> int:
        raise NotImplementedError

    def hear(self, line: str) -> None:
        """A line of the bot protocol. The players built in here need only the view."""

    def leave(self) -> None:
        pass


def bits(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def unseen_bits(view: View) -> int:
    return bits(card for card in range(52) if view.places[card] == UNSEEN)


def endgame_margins(view: View) -> dict[int, int]:
    """With no stock, the margin still to come after each legal move."""
    hand, theirs = bits(view.hand), unseen_bits(view)
    return {move: move_margin(hand, theirs, view.lead, move) for move in view.legal_moves()}


class Level(Player):
    def __init__(self, level: int) -> None:
        self.level = level

    def choose(self, view: View) -> int:
        return finish(opponent.choose(view, self.level))


class Random(Player):
    def __init__(self, dice: random.Random) -> None:
        self.dice = dice

    def choose(self, view: View) -> int:
        return self.dice.choice(view.legal_moves())


class Greedy(Player):
    """Looks no further than this trick: the most points now, and then the cheapest card."""

    def choose(self, view: View) -> int:
        def appeal(move: int) -> tuple[int, bool, int]:
            if view.lead != NO_CARD:
                points = opponent.gain(view.lead, move)
            else:
                # It expects any lead to be beaten, except a high club.
                points = POINTS[move] if POINTS[move] < 0 and RANK[move] else -POINTS[move]
            return points, move < FIRST_TRUMP, -RANK[move]

        return max(view.legal_moves(), key=appeal)


class Search(Player):
    def __init__(self, playouts: int, dice: random.Random) -> None:
        self.playouts = playouts
        self.dice = dice

    def choose(self, view: View) -> int:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        if not view.stock:
            margins = endgame_margins(view)
            return max(moves, key=margins.__getitem__)
        most, seed = np.array(list(view.their_most)), self.dice.getrandbits(62)
        return search(bits(view.hand), unseen_bits(view), most, view.lead, self.playouts, seed)


class Bot(Player):
    def __init__(self, command: str) -> None:
        self.command = command
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, shell=True, stdin=pipe, stdout=pipe, encoding="utf-8", errors="replace"
        )
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        # Only a thread can give a read from a pipe a time limit on every system.
        self.answers: queue.Queue[str] = queue.Queue(maxsize=100)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        with self.output:
            while line := self.output.readline(1000):
                self.answers.put(line)
        self.answers.put("")

    def hear(self, line: str) -> None:
        with contextlib.suppress(OSError):  # a bot that has ended is reported at its next turn
            print(line, file=self.input, flush=True)

    def choose(self, view: View) -> int:
        self.hear("go")
        try:
            answer = self.answers.get(timeout=PATIENCE)
        except queue.Empty:
            fault = f"gave no answer in {PATIENCE} s. Does it flush its output?"
        else:
            legal = {move_name(move, view.lead == NO_CARD): move for move in view.legal_moves()}
            if answer.strip().upper() in legal:
                return legal[answer.strip().upper()]
            fault = f"played {answer.strip()!r}, not one of {' '.join(legal)}"
            if not answer:
                fault = "ended without answering"
        raise UserError(f"the bot {self.command!r} {fault}")

    def leave(self) -> None:
        with contextlib.suppress(OSError):
            self.input.close()
        try:
            self.process.wait(2)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()


def make_player(name: str, dice: random.Random) -> Player:
    kind, _, detail = (part.strip() for part in name.partition(":"))
    kind = kind.lower()
    if kind == "bot" and detail:
        return Bot(detail)
    if kind == "search":
        if not (detail.isdecimal() and len(detail) < 10 and 0 < int(detail) <= MOST_PLAYOUTS):
            raise UserError(f"{name!r} needs 1 to {MOST_PLAYOUTS} play-outs, as in search:1000")
        return Search(int(detail), dice)
    players = {level: Level(index) for index, level in enumerate(LEVELS)}
    others = {"random": Random(dice), "greedy": Greedy()}
    if not detail and (player := players.get(kind) or others.get(kind)):
        return player
    raise UserError(f"there is no player {name!r}. Choose {NAMES}")
