"""Plays deals between the levels, and counts what the coach says of them."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.ai import coach, opponent, reasons
from engine.ai.coach import DOUBTFUL, SLIGHT, Reason
from engine.rules.cards import NO_CARD, POINTS, move_name
from engine.rules.deal import Deal, IllegalMoveError
from engine.rules.match import Match
from tools.coach.claims import fits_the_cards, is_borne_out
from tools.coach.trials import Trial, try_out
from tools.puzzles.position import margin
from twotenjack.bot import finish

Weighed = list[tuple[int, int]]


def fault(deal: Deal, weighed: Weighed, found: Reason) -> str | None:
    """What is wrong with a reason that was given for `weighed[0]`, if anything."""
    costs, moves = {move: cost for cost, move in weighed}, deal.legal_moves()
    said_to_be_equal = {
        "any": moves,
        "either": [found.rival],
        "quiet": [move for move in moves if not POINTS[move]],
    }
    if found.key == "only":
        return None if len(moves) == 1 else "there is a choice"
    if found.key in said_to_be_equal:
        equal = all(costs[move] <= SLIGHT for move in said_to_be_equal[found.key])
        return None if equal else "they are not equal"
    if costs[found.rival] <= SLIGHT:
        return "its rival is as good"
    if found.stake == NO_CARD:
        return None if deal.stock else "it names no card, with both hands known"
    if not fits_the_cards(deal, found):
        return "it is false"
    if not deal.stock and not is_borne_out(deal, found):
        return "best play goes otherwise"
    return None


def redealt(deal: Deal, dice: random.Random) -> Deal:
    """The same play from another deck, in which cards that the mover cannot see have moved."""
    hidden = {*deal.hands[1 - deal.turn], *deal.deck[52 - deal.stock :]}
    places = [place for place in range(52) if deal.deck[place] in hidden]
    other = deal
    for _ in range(8):
        deck = bytearray(other.deck)
        held, stocked = dice.choice(places[: -deal.stock]), dice.choice(places[-deal.stock :])
        deck[held], deck[stocked] = deck[stocked], deck[held]
        trial = Deal(deck, deal.leader)
        try:
            for move in deal.moves:
                trial.play(move)
        except IllegalMoveError:  # with that card they would have had to follow suit
            continue
        other = trial
    return other


class Survey:
    def __init__(self, seed: int, redeals: int) -> None:
        """`redeals` is for each roll-out of a faulted play. With 0 there are none."""
        self.dice = random.Random(seed)
        self.roll_out_size = redeals
        self.trials: list[Trial] = []
        # By what was asked for, how often each key was given.
        self.given: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.faults: list[str] = []
        self.redeals = 0
        # By level, a figure in points for each deal that it played.
        self.losses: defaultdict[int, list[float]] = defaultdict(list)
        self.finds: Counter[int] = Counter()
        # By level, its luck against master, over both seats of one shuffle.
        self.lucks: defaultdict[int, list[float]] = defaultdict(list)

    def play_pair(self, level: int) -> None:
        """One shuffle against master, twice, with the seats swapped."""
        seed = self.dice.getrandbits(30)
        luck = 0.0
        for seat in (0, 1):
            deal, lost = Match(seed).deal, 0.0
            for weighed, played in self._choices(deal, seat, level):
                lost += coach.cost_of(weighed, played) / 100
                self.finds[level] += coach.well_found(deal.view(seat), weighed, played)
            self.losses[level].append(lost)
            luck += deal.points[seat] - 2.5 + lost
        self.lucks[level].append(luck / 2)

    def _choices(self, deal: Deal, seat: int, level: int) -> Iterator[tuple[Weighed, int]]:
        """Play the deal out, checking every choice, and yield those of the level's seat."""
        while not deal.is_over():
            view = deal.view(deal.turn)
            played = finish(opponent.choose(view, level if deal.turn == seat else opponent.MASTER))
            if deal.turn == seat and len(deal.legal_moves()) > 1:
                weighed = finish(coach.weigh(view, played))
                yield weighed, played
                self._check(deal, "hint", NO_CARD)
                self._check(deal, "any card", self.dice.choice(weighed[1:])[1])
                if coach.cost_of(weighed, played) >= DOUBTFUL:
                    found = self._check(deal, "faulted play", played)
                    if deal.stock and self.roll_out_size and level <= opponent.NORMAL:
                        cost = coach.cost_of(weighed, played)
                        self.trials.append(try_out(deal, found, cost, self.roll_out_size))
            deal.play(played)
        margin.cache_clear()

    def _check(self, deal: Deal, asked: str, played: int) -> Reason:
        weighed, found = _answer(deal, played)
        self.given[asked][found.key] += 1
        if wrong := fault(deal, weighed, found):
            self._report(deal, f"{vars(found)}: {wrong}")
        if deal.stock and self.dice.random() < 0.05:
            other = redealt(deal, self.dice)
            self.redeals += other.hands != deal.hands
            weighed_after, found_after = _answer(other, played)
            if (weighed_after, vars(found_after)) != (weighed, vars(found)):
                self._report(deal, "the unseen cards changed the answer")
        return found

    def _report(self, deal: Deal, what: str) -> None:
        mine, theirs = (" ".join(map(move_name, deal.hands[deal.turn ^ seat])) for seat in (0, 1))
        led = "nothing" if deal.lead == NO_CARD else move_name(deal.lead)
        self.faults.append(f"{what}. Hands {mine} and {theirs}, stock {deal.stock}, {led} led")


def _answer(deal: Deal, played: int) -> tuple[Weighed, Reason]:
    view = deal.view(deal.turn)
    weighed = finish(coach.weigh(view, played))
    return weighed, finish(reasons.reason(view, weighed, played))
