"""An endgame with both hands face up, and what best play makes of it."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from engine.rules.cards import (
    ACE,
    FIRST_TRUMP,
    NO_CARD,
    POINTS,
    RANK,
    card_of,
    legal_moves,
    reply_wins,
)

Hand = tuple[int, ...]


def without(hand: Hand, move: int) -> Hand:
    index = hand.index(card_of(move))
    return hand[:index] + hand[index + 1 :]


class Position(NamedTuple):
    """Seen by the one who solves the puzzle. A card that has been led is in neither hand."""

    mine: Hand
    theirs: Hand
    lead: int = NO_CARD
    my_turn: bool = True

    def moves(self) -> list[int]:
        return legal_moves(list(self.mine if self.my_turn else self.theirs), self.lead)

    def after(self, move: int) -> "tuple[int, Position]":
        """What the move swings: the trick's points, counted against me if they take them."""
        mine, theirs, lead, my_turn = self
        if my_turn:
            mine = without(mine, move)
        else:
            theirs = without(theirs, move)
        if lead == NO_CARD:
            return 0, Position(mine, theirs, move, not my_turn)
        won = my_turn == reply_wins(lead, move)
        stake = POINTS[lead] + POINTS[move]
        return stake if won else -stake, Position(mine, theirs, NO_CARD, won)

    def points_left(self) -> int:
        led = () if self.lead == NO_CARD else (self.lead,)
        return sum(POINTS[card] for card in self.mine + self.theirs + led)


class Play(NamedTuple):
    before: Position
    move: int


@cache
def margin(position: Position, sight: int = 6) -> int:
    """My points less theirs over the next `sight` tricks, if both play best for that long."""
    if not sight:
        return 0
    results = [margin_of(position, move, sight) for move in position.moves()]
    return (max if position.my_turn else min)(results, default=0)


def margin_of(position: Position, move: int, sight: int = 6) -> int:
    swing, after = position.after(move)
    # Sight past the last trick changes nothing, and would only spoil the cache.
    left = max(len(after.mine), len(after.theirs))
    return swing + margin(after, min(sight - (position.lead != NO_CARD), left))


def sure_of(position: Position, move: int) -> int:
    """The points that I take from here if this move is made, and both play best after it."""
    return (position.points_left() + margin_of(position, move)) // 2


def plainest_first(position: Position) -> list[int]:
    """The moves, from what does best on this trick alone, and then from the cheapest card."""
    sign = -1 if position.my_turn else 1
    return sorted(
        position.moves(),
        key=lambda move: (sign * margin_of(position, move, 1), abs(POINTS[move]), _rank(move)),
    )


def best_move(position: Position) -> int:
    choose = max if position.my_turn else min
    return choose(plainest_first(position), key=lambda move: margin_of(position, move))


def best_line(position: Position, move: int) -> Iterator[Play]:
    """This move, and best play by both to the end."""
    while True:
        yield Play(position, move)
        position = position.after(move)[1]
        if not position.moves():
            return
        move = best_move(position)


def _rank(move: int) -> tuple[bool, int]:
    return move >= FIRST_TRUMP, RANK[move] + (move >= ACE)
