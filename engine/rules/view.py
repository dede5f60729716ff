"""What one seat can see."""

from engine.rules.cards import (
    FIRST_TRUMP,
    HEARTS,
    NO_CARD,
    POINTS,
    SUIT,
    card_of,
    follows,
    legal_moves,
    reply_wins,
)

UNSEEN = 0
MINE = 1
GONE = 2


class View:
    """Everything that follows from a seat's own hand and the cards played so far.

    It is built from those alone, so it cannot give away a hidden card. Pairs are (mine, theirs).
    """

    def __init__(
        self, hand: list[int], moves: bytes, led_first: bool, endgame: "list[int] | None" = None
    ) -> None:
        """A deal that starts with no stock needs `endgame`: the other seat's cards at its start."""
        self.hand = sorted(hand)
        self.moves = moves
        self.led_first = led_first
        self.my_turn = led_first
        self.lead = NO_CARD
        self.stock = 40
        self.points = [0, 0]
        self.places = bytearray(52)  # UNSEEN, MINE or GONE, by card; a led card is GONE
        # By suit, the most cards that they can hold, judging only by when they failed to follow.
        # The ace of spades counts as a heart here.
        self.their_most = bytearray(b"\6\6\6\6")
        if endgame:
            self.stock = 0
            for card in range(52):
                self.places[card] = UNSEEN if card in endgame else GONE
        for card in hand:
            self.places[card] = MINE
        for move in moves:
            self._watch(move)

    def legal_moves(self) -> list[int]:
        return legal_moves(self.hand, self.lead)

    def _watch(self, move: int) -> None:
        lead, most = self.lead, self.their_most
        self.places[card_of(move)] = GONE
        if not self.my_turn:
            most[HEARTS if move >= FIRST_TRUMP else SUIT[move]] -= 1
            if lead != NO_CARD and not follows(lead, move):
                most[SUIT[lead]] = 0
                if move < FIRST_TRUMP:
                    most[HEARTS] = 0
        if lead == NO_CARD:
            self.lead = move
            self.my_turn = not self.my_turn
            return
        if not reply_wins(lead, move):
            self.my_turn = not self.my_turn
        self.points[0 if self.my_turn else 1] += POINTS[lead] + POINTS[move]
        self.lead = NO_CARD
        if self.stock:
            self.stock -= 2
            for suit in range(4):  # the card that they draw may be of any suit
                if most[suit] < 6:
                    most[suit] += 1
