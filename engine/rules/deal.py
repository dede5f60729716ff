"""One deal: 26 tricks between seats 0 and 1."""

from engine.rules.cards import NO_CARD, POINTS, card_of, legal_moves, reply_wins
from engine.rules.view import View

NOBODY = 2


class IllegalMoveError(ValueError):
    """The rules do not allow this move here."""


class Deal:
    def __init__(self, deck: bytearray, leader: int) -> None:
        """The leader gets the deck's first six cards, and the dealer the next six."""
        self.deck = deck
        self.leader = leader
        self.rewind(0)

    def rewind(self, count: int) -> None:
        """Go back to how things stood after the first `count` moves."""
        kept = self.moves[:count] if count else b""
        self.hands = [sorted(self.deck[:6]), sorted(self.deck[6:12])]
        if self.leader:
            self.hands.reverse()
        self.moves: bytearray = bytearray()
        self.turn = self.leader
        self.lead = NO_CARD
        self.stock = 40
        self.points = [0, 0]
        self.takers = bytearray((NOBODY,) * 52)  # by card, the seat that took it
        for move in kept:
            self.play(move)

    def is_over(self) -> bool:
        return len(self.moves) == 52

    def legal_moves(self) -> list[int]:
        return legal_moves(self.hands[self.turn], self.lead)

    def play(self, move: int) -> None:
        """Play for the seat whose turn it is. A reply settles the trick, and both seats draw."""
        if move not in self.legal_moves():
            raise IllegalMoveError(move)
        lead = self.lead
        self.hands[self.turn].remove(card_of(move))
        self.moves.append(move)
        if lead == NO_CARD:
            self.lead = move
            self.turn ^= 1
            return
        if not reply_wins(lead, move):
            self.turn ^= 1
        winner = self.turn
        self.lead = NO_CARD
        self.points[winner] += POINTS[lead] + POINTS[move]
        self.takers[card_of(lead)] = self.takers[move] = winner
        if self.stock:
            for hand in (self.hands[winner], self.hands[1 - winner]):
                hand.append(self.deck[52 - self.stock])
                hand.sort()
                self.stock -= 1

    def seat_of(self, index: int) -> int:
        """The seat that made move number `index`, counted from 0."""
        trick_leader = self.takers[self.moves[(index & ~1) - 1]] if index > 1 else self.leader
        return trick_leader ^ (index & 1)

    def view(self, seat: int) -> View:
        return View(self.hands[seat], bytes(self.moves), seat == self.leader)
