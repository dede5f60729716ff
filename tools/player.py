"""Plays the game in the simulator as a person would: it looks, and it presses buttons.

The tests, the pictures in the docs and the random-press run all drive the game through this.
"""

import functools
import itertools
import random
import struct
from collections.abc import Callable
from typing import Any

from engine.ai import finish
from engine.ai.coach import MISTAKE, weigh
from engine.ai.opponent import MASTER, choose
from engine.play.choices import declaration_matters
from engine.play.puzzlefile import puzzle_lines, puzzle_name
from engine.rules.cards import ACE, NO_CARD, card_of
from engine.rules.deal import Deal
from engine.rules.match import Match
from engine.rules.terms import DRAWN, Terms
from engine.save import games, mistakes, sections, settings
from engine.save.puzzles import FIRST_TRY, SOLVED, TRIED
from engine.save.reading import placed
from engine.save.savedgame import SavedGame
from engine.save.sections import HISTORY, LIMITS, MISTAKES, Sections, add_row
from engine.save.settings import Settings
from engine.save.stats import ROW
from engine.ui import routes
from engine.ui.table.flow import CHOOSING, WATCHING
from sim.badge import Badge
from twotenjack.paths import game_folder

PATIENCE_MS = 20_000
ROUTES = {route: name for name, route in vars(routes).items() if name.isupper()}


class StalledError(AssertionError):
    """The game did not get to where it should have."""


def best_move(deal: Deal) -> int:
    """What master would play for the seat whose turn it is."""
    return finish(choose(deal.view(deal.turn), MASTER))


def find_match(wanted: Callable[[Match], object]) -> Match:
    """Play match after match at random, up to the first turn of seat 0 that is `wanted`."""
    for seed in range(204_816, 206_000):
        match, chance = Match(Terms(seed)), random.Random(seed)
        while not match.is_over():
            if match.deal.is_over():
                match.next_deal()
            if match.deal.turn == 0 and wanted(match):
                return match
            match.play(chance.choice(match.deal.legal_moves()))
    raise LookupError("no such position came up")


def saved(
    match: Match | None = None, opponent: int = 1, origin: int = DRAWN, **parts: Any
) -> bytes:
    """The nvm of a handheld that was switched off in this match.

    A keyword is a section or a setting, by its name in small letters, with its bytes or its value.
    """
    save = Sections()
    if match:
        terms = Terms(match.terms.seed, opponent, match.terms.single, origin)
        games.begun(save, SavedGame(terms, match.number, match.moves()))
    for name, value in parts.items():
        if name == "language":
            Settings(save).language_chosen(value)
        elif hasattr(sections, name.upper()):
            save.put(getattr(sections, name.upper()), bytes(value))
        else:
            Settings(save).chosen(getattr(settings, name.upper()), value)
    return placed(bytes(save.packed()))


def results(rows: list[list[int]]) -> bytes:
    """The section of statistics that has these rows."""
    return b"".join(struct.pack(ROW, *row) for row in rows)


@functools.cache
def _played_at_random() -> Sections:
    """A save after ten deals of random play, and bad play enough to fill a list."""
    save = Sections()
    for seed in range(LIMITS[HISTORY][1]):
        played, chance = Match(Terms(seed)).deal, random.Random(seed)
        while not played.is_over():
            played.play(chance.choice(played.legal_moves()))
        deal = SavedGame(Terms(seed, seed % 3, seed % 2 == 1), 1, bytes(played.moves))
        deal.points, deal.costliest, deal.loss = played.points[0], seed, 30
        add_row(save, HISTORY, deal.packed())
    for seed in itertools.count():
        played = Match(Terms(seed)).deal
        while played.stock:
            cost, move = finish(weigh(played.view(played.turn)))[0 if played.turn else -1]
            played.play(move)
            if cost >= MISTAKE and len(mistakes.kept(save)) < LIMITS[MISTAKES][1]:
                deal = SavedGame(Terms(seed, seed % 3), 1, bytes(played.moves))
                mistakes.made(save, deal, len(played.moves) - 1)
        if len(mistakes.kept(save)) == LIMITS[MISTAKES][1]:
            break
    return save


def lived_in(match: Match | None = None, opponent: int = 1, **parts: Any) -> bytes:
    """As `saved`, on a handheld with a full history, every puzzle tried and every list full."""
    played = _played_at_random()
    names = [puzzle_name(line) for _, line in puzzle_lines()]
    states = [
        TRIED if at > 40 else SOLVED if at % 3 == 2 else FIRST_TRY for at in range(len(names))
    ]
    full: dict[str, Any] = {
        "history": played.get(HISTORY),
        "mistakes": played.get(MISTAKES),
        "habits": bytes((4, 3, 12, 5, 2, 1)) * 20,
        "medals": bytes((2, 3, 2, 3, 1)),  # and the ending has been seen
        "seen": b"".join(number.to_bytes(3, "little") for number in range(900_000, 900_100)),
        "losses": bytes(45 - 2 * deal + deal * 7 % 13 for deal in range(20)),
        "puzzles": b"".join(struct.pack("<HB", *pair) for pair in zip(names, states, strict=True)),
        "stats": results(
            [[3, 1, 2, 2, 14, 1, 0], [12, 9, 3, 5, 17, 2, 1]] * 2
            + [[5, 2, 1, 3, 16, 0, 0], [21, 17, 2, 6, 19, 1, 1]] * 2
        ),
        "learned": True,
    }
    return saved(match, opponent, **full | parts)


class Player(Badge):
    def __init__(self, **options: Any) -> None:
        super().__init__(options.pop("drive", game_folder()), **options)

    def __enter__(self) -> "Player":
        return self

    @property
    def game(self) -> Any:
        return self.globals["game"]

    @property
    def parts(self) -> Any:
        return self.game.parts

    @property
    def choosing(self) -> bool:
        """Whether the table is waiting for a card."""
        return self.at == "Table" and self.screen.flow.state != WATCHING

    @property
    def screen(self) -> Any:
        return self.game.navigator.screen

    @property
    def at(self) -> str:
        """The name of the open screen."""
        return type(self.screen).__name__ if self.game.navigator.screens else "(between screens)"

    @property
    def route(self) -> str:
        """The open screen's name in engine.ui.routes."""
        return ROUTES[self.screen.route] if self.game.navigator.screens else "(between screens)"

    @property
    def at_rest(self) -> bool:
        return not self.game.navigator.is_moving() and self.screen.job is None

    @property
    def message(self) -> str:
        """The line above the hand."""
        return str(self.parts.scene.message)

    def log(self, *starts: str) -> list[str]:
        return [line for line in self.console.splitlines() if line.startswith(starts)]

    def wait_until(self, done: Callable[[], object]) -> None:
        give_up = self.now + PATIENCE_MS
        while not done():
            if self.now > give_up or not self.running:
                raise StalledError(f"stalled at {self.at}\n{self.console[-2000:]}")
            self.wait(100)

    def settle(self) -> None:
        """Wait until the game waits for the player, and past its guards against stray presses."""
        self.wait_until(lambda: self.at_rest)
        self.wait(750)

    def choose(self, *labels: str) -> None:
        """Pick each of these menu rows in turn, by words that they show."""
        for label in labels:
            menu = self.screen.menu
            rows = [row for row, shown in enumerate(menu.labels) if label in shown]
            if not rows:
                raise StalledError(f"{self.at} offers {menu.labels}, and no {label!r}")
            self.tap(*["DOWN"] * ((rows[0] - menu.at) % len(menu.labels)), "A")
            self.settle()

    def resume(self) -> None:
        """Take Continue, from the title."""
        self.tap("A")
        self.settle()

    def enter_number(self, seed: int) -> None:
        """From the screen that starts a match."""
        self.tap(*["UP"] * (self.screen.menu.at + 1), "A")
        for digit in f"{seed:06d}":
            self.tap(*["UP"] * int(digit), "RIGHT")
        self.tap("A")

    def play(self, move: int | None = None) -> None:
        """Make a move, by default the one under the cursor, and wait for the next turn."""
        if self.at == "Cover":
            self.tap("A")
            self.settle()
        table = self.screen
        if table.flow.state == CHOOSING and table.flow.cursor == NO_CARD:
            self.tap("RIGHT")
        if move is not None and table.flow.cursor != NO_CARD:
            legal = table.deal.legal_moves()
            steps = legal.index(card_of(move)) - legal.index(table.flow.cursor)
            self.tap(*["RIGHT" if steps > 0 else "LEFT"] * abs(steps))
        declaring = table.flow.cursor == ACE and table.deal.lead == NO_CARD
        declaring = declaring and declaration_matters(table.deal)
        self.tap("A")
        if declaring:
            self.wait(250)
            self.tap(*["DOWN"] * (move == ACE), "A")
        self.settle()

    def finish_deal(self, pick: Callable[[Any], int] | None = None) -> None:
        """Play on to the score sheet. `pick` chooses a move, given the deal."""
        deal = self.game.navigator.screens[0].deal
        while self.at in ("Table", "Cover"):
            self.play(pick(deal) if pick and not deal.is_over() else None)

    def finish_match(self, pick: Callable[[Any], int] | None = None) -> None:
        while self.at != "Result":
            if self.at != "ScoreSheet":
                self.finish_deal(pick)
            self.tap("A")
            self.settle()
