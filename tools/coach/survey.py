"""Plays deals between the levels, and counts what the coach says of them."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.ai import coach, opponent, reasons
from engine.rules.cards import NO_CARD, legal_moves, move_name, reply_wins
from engine.rules.deal import Deal, IllegalMoveError
from engine.rules.match import Match
from tools.coach.claims import Reason, holds
from tools.coach.position import Position
from twotenjack.bot import finish

Weighed = list[tuple[int, int]]
EQUAL = ("any", "either")
TENTH = 10


def fault(deal: Deal, weighed: Weighed, played: int, found: Reason) -> str | None:
    """What is wrong with a reason that was given for `weighed[0]`, if anything."""
    costs = {move: cost for cost, move in weighed}
    best = weighed[0][1]
    if found[0] == "only":
        return None if deal.legal_moves() == [best] else "there is a choice"
    if found[0] in EQUAL:
        moves = deal.legal_moves() if found[0] == "any" else [played]
        return None if all(costs[move] <= TENTH for move in moves) else "they are not equal"
    position, leading = Position(deal), deal.lead == NO_CARD
    if not holds(position, found, move_name(best, leading)):
        return "it is false"
    if found[0] == "safe" and any(
        reply_wins(best, reply) for reply in legal_moves(deal.hands[1 - deal.turn], best)
    ):
        return "their real hand beats it"
    rivals = list(costs) if played in (best, NO_CARD) else [played]
    dearer = [move_name(move, leading) for move in rivals if costs[move] > TENTH]
    if all(holds(position, found, move) for move in dearer):
        return "it holds equally of the others"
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
    def __init__(self, seed: int) -> None:
        self.dice = random.Random(seed)
        # By where it was asked, and by "lead" or "reply": how often each key, or None, was given.
        self.given: defaultdict[tuple[str, str], Counter[str | None]] = defaultdict(Counter)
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
            weighed = finish(coach.weigh(view))
            played = weighed[0][1]
            if len(weighed) > 1:
                if deal.turn == seat:
                    played = finish(opponent.choose(view, level))
                    yield weighed, played
                self._check(deal, weighed, played)
            deal.play(played)

    def _check(self, deal: Deal, weighed: Weighed, played: int) -> None:
        view = deal.view(deal.turn)
        turn = "lead" if deal.lead == NO_CARD else "reply"
        asked = [("hint", NO_CARD), ("any card", self.dice.choice(weighed[1:])[1])]
        if played != weighed[0][1]:
            asked.append(("review", played))
        for place, move in asked:
            found = reasons.reason(view, weighed, move)
            self.given[place, turn][found and found[0]] += 1
            if found and (wrong := fault(deal, weighed, move, found)):
                self._report(deal, f"{found} against {move}: {wrong}")
        if deal.stock and self.dice.random() < 0.05:
            other = redealt(deal, self.dice)
            self.redeals += other.hands != deal.hands
            view_after = other.view(other.turn)
            if finish(coach.weigh(view_after)) != weighed or any(
                reasons.reason(view_after, weighed, move) != reasons.reason(view, weighed, move)
                for _, move in asked
            ):
                self._report(deal, "the unseen cards changed the answer")

    def _report(self, deal: Deal, what: str) -> None:
        position = Position(deal)
        self.faults.append(
            f"{what}. Hand {' '.join(position.hand)}, led {position.led}, "
            f"unseen {' '.join(position.unseen)}"
        )
