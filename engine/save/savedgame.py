"""A game as the save keeps it: an unfinished match, an unfinished deal, or a finished deal."""

import struct

from engine.rules.terms import Terms

HEAD = "<I3Bb2B"  # seed, deal's number, opponent, marks, points, costliest trick, loss
HEAD_SIZE = 10
DEAL_SIZE = HEAD_SIZE + 52
UNKNOWN = 255  # the costliest trick and the loss, until the coach has priced the deal

# The marks.
DEAL_HELPED = 1
GIVEN_NUMBER = 2
SINGLE = 4
HELPED_EARLIER = 8
IN_A_DUEL = 16
OF_THE_DAY = 32
ORIGIN_MARKS = (0, GIVEN_NUMBER, GIVEN_NUMBER | IN_A_DUEL, GIVEN_NUMBER | OF_THE_DAY)  # by origin


class SavedGame:
    def __init__(self, terms: Terms, number: int, moves: bytes) -> None:
        self.terms = terms
        self.number = number  # of its last deal, from 1
        self.moves = moves
        self.helped = False  # by a hint or an undo
        self.deal_helped = False  # in its last deal
        self.points = 0  # the player's, in that deal
        self.costliest = UNKNOWN  # the trick of the player's costliest play
        self.loss = UNKNOWN  # what the player's choices cost, in tenths of a point

    def packed(self) -> bytes:
        terms = self.terms
        help_mark = DEAL_HELPED if self.deal_helped else HELPED_EARLIER * self.helped
        marks = ORIGIN_MARKS[terms.origin] | SINGLE * terms.single | help_mark
        figures = self.points, self.costliest, self.loss
        head = struct.pack(HEAD, terms.seed, self.number, terms.opponent, marks, *figures)
        return head + self.moves


def unpacked(data: bytes) -> SavedGame:
    """Raises ValueError for marks that it does not know."""
    seed, number, opponent, marks, points, costliest, loss = struct.unpack_from(HEAD, data)
    origin = ORIGIN_MARKS.index(marks & ~(DEAL_HELPED | SINGLE | HELPED_EARLIER))
    game = SavedGame(Terms(seed, opponent, bool(marks & SINGLE), origin), number, data[HEAD_SIZE:])
    game.deal_helped = bool(marks & DEAL_HELPED)
    game.helped = bool(marks & (DEAL_HELPED | HELPED_EARLIER))
    game.points, game.costliest, game.loss = points, costliest, loss
    return game
