"""A match to the target, or a single deal. Its terms and its moves are the whole of it."""

from engine.rules.cards import ACE_AS_TRUMP, POINTS, card_of, reply_wins
from engine.rules.deal import NOBODY, Deal, IllegalMoveError
from engine.rules.shuffle import first_leader, shuffled
from engine.rules.terms import LONGEST_MATCH, TARGET, Terms


class Match:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.totals = [0, 0]
        self.scores: list[list[int]] = []  # the points of each finished deal
        self.number = 0  # of the current deal, from 1
        self._earlier = b""  # the moves before the current deal
        self._deal_cards()

    def is_over(self) -> bool:
        if len(self.scores) == (1 if self.terms.single else LONGEST_MATCH):
            return True
        return max(self.totals) >= TARGET and self.winner() != NOBODY

    def winner(self) -> int:
        """The seat that is ahead, or NOBODY. With the usual points, no game ends level."""
        mine, theirs = self.totals
        return NOBODY if mine == theirs else int(theirs > mine)

    def moves(self) -> bytes:
        return self._earlier + bytes(self.deal.moves)

    def play(self, move: int) -> None:
        """Play a move, dealing first if the last deal is over."""
        if self.deal.is_over():
            self.next_deal()
        self.deal.play(move)
        if self.deal.is_over():
            self._score(self.deal.points[:])

    def next_deal(self) -> None:
        if self.is_over() or not self.deal.is_over():
            raise IllegalMoveError("no deal is due")
        self._earlier = self.moves()
        self._deal_cards()

    def _score(self, points: list[int]) -> None:
        self.scores.append(points)
        for seat in (0, 1):
            self.totals[seat] += points[seat]

    def _deal_cards(self) -> None:
        self.number += 1
        self.deal = dealt(self.terms.seed, self.number)


def dealt(seed: int, number: int) -> Deal:
    """The deal of this number, from 1, in the match of this seed. The seats take turns to lead."""
    return Deal(shuffled(seed, number), first_leader(seed) ^ ((number - 1) & 1))


def take_up(match: Match, moves: bytes, deals: int) -> None:
    """Bring a new match to where it stood after these moves, with so many deals dealt.

    The earlier deals are only counted, which is twenty times as quick as playing them.
    It is a function, and no method, so that the build loads it only for Continue.
    """
    earlier = 52 * (deals - 1)
    if not 0 <= earlier <= len(moves) <= earlier + 52:
        raise IllegalMoveError("no deal is due")
    leader = match.deal.leader
    for start in range(0, earlier, 52):
        match._score(_points(moves[start : start + 52], leader))
        leader ^= 1
        if match.is_over():
            raise IllegalMoveError("no deal is due")
    if earlier:
        match.number, match._earlier = deals - 1, moves[:earlier]
        match._deal_cards()
    for move in moves[earlier:]:
        match.play(move)


def _points(moves: bytes, leader: int) -> list[int]:
    """Each seat's points from a whole deal's moves, in which every card must come once."""
    points, seen = [0, 0], bytearray(52)
    for index in range(0, 52, 2):
        lead, reply = moves[index], moves[index + 1]
        if lead > ACE_AS_TRUMP or reply > ACE_AS_TRUMP:
            break
        seen[card_of(lead)] = seen[card_of(reply)] = 1
        leader ^= reply_wins(lead, reply)
        points[leader] += POINTS[lead] + POINTS[reply]
    if not all(seen):
        raise IllegalMoveError(moves)
    return points
