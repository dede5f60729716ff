"""What a long sitting needs: a witness of every write, and a person who has a switch to slide."""

import random

from engine.save import games, history, medals, mistakes, puzzles, stats
from engine.save.reading import open_save
from engine.save.savedgame import UNKNOWN
from engine.save.sections import DAYS, DUELS, LANGUAGE, MATCH, ONE_DEAL, PUZZLES, SETTINGS, STATS
from engine.save.settings import LEVEL
from engine.save.stats import BEST_DEAL, STREAK
from tools.player import Player

ANSWER_MS = 200  # from a press to the chip's having the save
DARK_MS = 120_000
LOOK_FINISHED = ("ScoreSheet", "Result", "Pause")


class Witness:
    """A board's `on_save`. It cannot raise there, so `check` tells of what it has seen."""

    def __init__(self, nvm):
        self.board, self.nvm, self.faults = None, nvm, []
        self.writes = self.practised = self.pressed_at = 0
        self.pixels = None  # how many had been sent at the press, if the screen was still

    def pressed(self, still=False):
        self.pressed_at = self.board.now
        self.pixels = self.board.pixels_sent if still else None

    def __call__(self, nvm):
        quiet = self.board.now - self.pressed_at
        if DARK_MS - 1000 < quiet < DARK_MS + 1000:
            self.faults += ["a write came after the screen went dark"] * (not self.board.brightness)
        elif quiet > ANSWER_MS:
            self.faults.append(f"a write came {quiet} ms after the last press")
        elif self.pixels not in (None, self.board.pixels_sent):
            self.faults.append("something was drawn before a write")
        (before, _), (after, notices) = open_save(self.nvm), open_save(nvm)
        if notices:
            self.faults.append(f"a write does not open whole: {notices} {bytes(after.mended)}")
        self.faults += [f"a write lost {what}" for what in lost(before, after, self.practised)]
        self.nvm, self.writes, self.practised = nvm, self.writes + 1, 0

    def check(self):
        assert not self.faults, self.faults
        assert not self.board.failed, self.board.console[-2000:]


def lost(before, after, practised):
    """What the second save no longer holds, for a player who changes no setting."""
    deals, later = history.last_deals(before), history.last_deals(after)
    costs = {deal.moves: deal.loss for deal in later}
    counts = [
        [value for row in stats.every_row(save) for value in row[:STREAK] + row[BEST_DEAL - 1 :]]
        for save in (before, after)
    ]
    counts = [
        one + list(medals.held(save)) for one, save in zip(counts, (before, after), strict=True)
    ]
    states = puzzles.states(after)
    kept = {
        "the count of writes": after.writes() == before.writes() + 1,
        "a result or a medal": all(map(int.__le__, *counts)),
        "a puzzle": all(states.get(name, 0) >= was for name, was in puzzles.states(before).items()),
        "a deal": continues([deal.moves for deal in deals], list(costs), 1, len(deals) - 1),
        "a cost": all(deal.loss in (UNKNOWN, costs.get(deal.moves, deal.loss)) for deal in deals),
        "the skill figure": continues(history.losses(before), history.losses(after), 3, 20),
        "a mistake": len(mistakes.kept(after)) >= len(mistakes.kept(before)) - practised,
        "a setting": after.get(SETTINGS)[:LEVEL] == before.get(SETTINGS)[:LEVEL],
        "the page's part": all(
            after.get(tag) == before.get(tag) for tag in (DAYS, DUELS, LANGUAGE)
        ),
        "a game": all(goes_on(game, after) for game in games.unfinished(before)),
    }
    return [what for what, holds in kept.items() if not holds]


def continues(old, new, most_gone, least):
    """Whether a list has only lost a few of its oldest entries, and gained new ones."""
    tails = [old[gone:] for gone in range(most_gone + 1)]
    return len(new) >= least and any(new[: len(tail)] == tail for tail in tails)


def goes_on(game, save):
    """Whether the save has this game as far on or further, or else the deal that ended it."""
    for later in games.unfinished(save):
        if later.terms == game.terms:
            undone = later.deal_helped and later.number == game.number
            return later.helped >= game.helped and (undone or later.moves.startswith(game.moves))
    return history.last_deal(save).terms == game.terms


class SwitchedOff(Exception):
    pass


class Person(Player):
    """Plays a little of everything, at a person's pace, and switches off at any moment."""

    def __init__(self, seed, nvm, **options):
        self.chance, self.witness = random.Random(seed), Witness(nvm)
        self.lived_ms = self.cuts = 0
        self._off_at = float("inf")
        self.witness.board = self
        super().__init__(seed=seed, nvm=nvm, on_save=self.witness, **options)

    def live(self, hours):
        while self.lived_ms < hours * 3_600_000:
            self._off_at = self.now + self.chance.expovariate(1 / 300_000)
            try:
                while True:
                    self.wait(300)
                    self._pastime()
            except SwitchedOff:
                self._cut()

    def wait(self, ms):
        super().wait(round(max(0, min(ms, self._off_at - self.now))))
        self.witness.check()
        if self.now >= self._off_at - 1:
            raise SwitchedOff

    def tap(self, *buttons):
        for button in buttons:
            self.witness.pressed(self.at_rest)
            self.press(button)
            try:
                self.wait(80)
            finally:
                self.release(button)
            self.wait(170)

    def _cut(self):
        shown = lasting(self.parts.save) if self.at in LOOK_FINISHED else None
        self.power_off()
        assert shown in (None, lasting(open_save(self.nvm)[0])), "what looked finished was lost"
        self.lived_ms, self.cuts = self.lived_ms + self.now, self.cuts + 1
        self.power_on()
        self.witness.pressed_at = 0

    def _maybe(self, odds):
        return self.chance.random() < odds

    def _pastime(self):
        """From the title, and back to it. A deal's mistakes are often the next thing looked at."""
        eager = self.parts.save.unpriced or self.parts.chores._costs
        pastimes = [self._match, self._one_deal, self._one_deal, self._puzzles, self._mistakes]
        (self._mistakes if eager and self._maybe(0.6) else self.chance.choice(pastimes))()
        while self.at != "Title":
            self.tap("B")
            self.wait(500)

    def _match(self):
        self._game(MATCH, "the match", "New match" if games.unfinished(self.parts.save) else "Play")

    def _one_deal(self):
        self._game(ONE_DEAL, "the one deal", "Quick play", "One deal")

    def _game(self, tag, which, *way):
        if self.parts.save.get(tag):
            self.choose("Continue", *[which] * (len(games.unfinished(self.parts.save)) > 1))
        else:
            self.choose(*way, self.chance.choice(("Easy", "Normal", "Hard", "Master")))
        while self.at != "Result":
            helps = self._maybe(0.3)
            while self.at == "Table":
                self._turn(helps)
            self._rest(0.25)
            if self._maybe(0.15):
                self.tap("START")
                self._rest(0.3)
                self.choose("Quit")
                return
            self.settle()
            self.resume()
        self._rest(0.3)

    def _puzzles(self):
        self.choose("Quick play", "Puzzles")
        for _ in range(self.chance.randrange(1, 5)):
            self.resume()
            while self.at == "Table":
                self._turn(True)

    def _mistakes(self):
        self.choose("Quick play", "My mistakes")
        for _ in range(self.chance.randrange(1, 4)):
            if self.at == "Table":
                self.witness.practised += 1
                self.wait(self.chance.randrange(2000, 9000))
                self._turn(False)
                self.resume()

    def _turn(self, helps):
        session = self.screen.session
        self.wait(self.chance.randrange(3000))
        if self._maybe(0.004):  # the telephone
            self.wait(self.chance.randrange(31_000, 400_000))
            self.tap("LEFT")
        elif helps and self._maybe(0.1):
            self.tap("B" if session.saves and self._maybe(0.3) else "SELECT")
            self.settle()
            self.tap(*["B"] * (self.at == "Declare"))
            self.settle()
        elif session.saves and self._maybe(0.01):
            self.tap("START")
            self._rest(0.5)
            self.tap("B")
            self.settle()
        else:
            legal = session.deal.legal_moves()
            self.play(self.chance.choice(legal) if legal else None)

    def _rest(self, odds):
        """Look at a screen for a moment. It is a likely place to stop."""
        if self._maybe(odds):
            self._off_at = min(self._off_at, self.now + self.chance.randrange(3000))
        self.wait(3000)


def lasting(save):
    """All that a power cut must not cost. The coach works the rest out again."""
    deals = [deal.moves for deal in history.last_deals(save)]
    return deals, [save.get(tag) for tag in (MATCH, ONE_DEAL, STATS, SETTINGS, PUZZLES)]
