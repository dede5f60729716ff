"""One deal: 26 tricks between seats 0 and 1."""

from engine.rules.cards import NO_CARD, POINTS, card_of, legal_moves, reply_wins
from engine.rules.trick import Trick
from engine.rules.view import View

NOBODY = 2


class IllegalMoveError(ValueError):
    """The rules do not allow this move here."""


class Deal:
    def __init__(
        self, deck: bytearray, leader: int, hands: "list[list[int]] | None" = None
    ) -> None:
        """The leader gets the deck's first six cards, and the dealer the next six.

        Given `hands`, by seat, it is an endgame instead: there is no stock, and no use for a deck.
        """
        self.deck = deck
        self.leader = leader
        self.endgame = hands
        self.rewind(0)

    def rewind(self, count: int) -> None:
        """Go back to how things stood after the first `count` moves."""
        kept = self.moves[:count] if count else b""
        self.hands = [
            sorted(self.endgame[seat] if self.endgame else self.deck[start : start + 6])
            for seat, start in enumerate((6, 0) if self.leader else (0, 6))
        ]
        self.moves: bytearray = bytearray()
        self.turn = self.leader
        self.lead = NO_CARD
        self.stock = 0 if self.endgame else 40
        self.points = [0, 0]
        self.takers = bytearray((NOBODY,) * 52)  # by card, the seat that took it
        for move in kept:
            self._make(move)

    def is_over(self) -> bool:
        return not self.hands[self.turn]

    def legal_moves(self) -> list[int]:
        return legal_moves(self.hands[self.turn], self.lead)

    def play(self, move: int) -> None:
        """Play for the seat whose turn it is. A reply settles the trick, and both seats draw."""
        if move not in self.legal_moves():
            raise IllegalMoveError(move)
        self._make(move)

    def _make(self, move: int) -> None:
        """A move that is known to be legal: checking it again would double a replay's time."""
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

    def trick(self, number: int) -> Trick:
        """A finished trick, counted from 0. -1 is the last one."""
        index = 2 * (number % (len(self.moves) // 2))
        return Trick(self.moves[index], self.moves[index + 1], self.seat_of(index))

    def after(self, count: int) -> "Deal":
        """A copy of the deal as it stood after `count` moves."""
        deal = Deal(self.deck, self.leader, self.endgame)
        for move in self.moves[:count]:
            deal._make(move)
        return deal

    def view(self, seat: int) -> View:
        theirs = self.endgame[1 - seat] if self.endgame else None
        return View(self.hands[seat], bytes(self.moves), seat == self.leader, theirs)
