"""The coach's verdicts and hints, tried by roll-outs. Points are in hundredths."""

import random
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tqdm import trange

from engine.ai import coach, finish, opponent
from engine.ai.coach import DOUBTFUL, SLIGHT
from engine.ai.features import FIVES
from engine.ai.reasons import Reason, reason
from engine.rules.cards import NO_CARD, POINTS
from engine.rules.deal import Deal
from engine.rules.match import dealt
from tools.arena.contest import interval
from tools.coach.rollouts import roll_out

_HINTS_TRIED = 0.03  # of all choices, since hints are many and roll-outs are slow


class Trial(NamedTuple):
    """What master's card gains over the rival, by roll-outs."""

    name: str  # the reason's
    gain: float
    most: float  # the most that one kind of five makes of it
    named: float | None  # what the named cards make of it, if it names any

    def misleads(self) -> bool:
        return self.most >= DOUBTFUL if self.named is None else self.named <= SLIGHT


def try_out(deal: Deal, found: Reason, redeals: int) -> Trial:
    good, bad = 100 * roll_out(deal, [found.best, found.rival], redeals, zlib.crc32(deal.moves))
    *fives, ones = (good - bad).tolist()
    gains, places = dict(zip(FIVES, fives, strict=True)), deal.view(deal.turn).places
    kinds: defaultdict[tuple[int, int], float] = defaultdict(float)
    for five, gain in gains.items():
        kinds[POINTS[five], places[five]] += gain
    named = None
    if found.cards:
        first = found.cards[0]
        if first not in gains:
            named = ones
        elif first in (found.best, found.rival):  # a like card in hand may suffer in its place
            named = kinds[POINTS[first], places[first]]
        else:
            named = sum(gains[card] for card in found.cards)
    return Trial(found.name, sum(fives) + ones, max(kinds.values()), named)


class Survey:
    """Only choices that are made while there is a stock are tried. The others are exact."""

    def __init__(self, deals: int, redeals: int, seed: int) -> None:
        self._dice, self._redeals = random.Random(seed), redeals
        self.doubtful: list[Trial] = []
        self.mistakes: list[Trial] = []
        self.hints: list[Trial] = []  # those that compare two cards
        self.lucks: list[float] = []
        for number in trange(deals, unit="deal", leave=False, disable=None):
            seat, level = number % 2, (opponent.EASY, opponent.NORMAL)[number // 2 % 2]
            deal, loss = dealt(self._dice.getrandbits(30), 1), 0
            while not deal.is_over():
                mine = deal.turn == seat
                view = deal.view(deal.turn)
                move = finish(opponent.choose(view, level if mine else opponent.MASTER))
                loss += self._cost(deal, move) if mine else 0
                deal.play(move)
            self.lucks.append(100 * deal.points[seat] - coach.EVEN_SHARE + loss)

    def _cost(self, deal: Deal, played: int) -> int:
        """Price a play, and on the way try its verdict and perhaps a hint."""
        view = deal.view(deal.turn)
        weighed, mistaken = finish(coach.judge(view, played))
        cost = coach.cost_of(weighed, played)
        if view.stock and cost >= DOUBTFUL:
            trial = try_out(deal, finish(reason(view, weighed, played)), self._redeals)
            (self.mistakes if mistaken else self.doubtful).append(trial)
        if view.stock and self._dice.random() < _HINTS_TRIED:
            found = finish(reason(view, finish(coach.weigh(view))))
            if found.rival != NO_CARD:
                self.hints.append(try_out(deal, found, self._redeals))
        return cost


def report(survey: Survey) -> Iterator[str]:
    """Each share comes with its 95% interval."""
    verdicts = survey.doubtful + survey.mistakes
    yield _share("Doubtful plays that are no worse", [t.gain <= SLIGHT for t in survey.doubtful])
    yield _share("Mistakes that are no worse", [t.gain <= SLIGHT for t in survey.mistakes])
    for title, trials in (("Verdicts", verdicts), ("Hints", survey.hints)):
        naming = [trial for trial in trials if trial.named is not None]
        yield _share(f"{title} that name a card", [trial.named is not None for trial in trials])
        yield _share("  of which it does not move", [trial.misleads() for trial in naming])
        yield _share(f"{title} whose reason misleads", [trial.misleads() for trial in trials])
        for name in sorted({trial.name for trial in trials}):
            yield _share(f"  {name}", [trial.misleads() for trial in trials if trial.name == name])
    yield "Luck, in hundredths of a point a deal: {:+.0f} +- {:.0f}".format(*interval(survey.lucks))


def _share(title: str, answers: Sequence[bool]) -> str:
    share = "{:6.1%} +- {:.1%}".format(*interval(answers)) if len(answers) > 1 else ""
    return f"{title:36}{sum(answers):5} of {len(answers):<6}{share}"
