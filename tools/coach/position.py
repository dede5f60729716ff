"""A position as an onlooker would describe it, in card names. It shares nothing with the coach."""

from engine.rules.cards import move_name
from engine.rules.deal import Deal

ACE = "AS"
RANKS = "23456789TJQKA"
PACK = [rank + suit for suit in "CDSH" for rank in RANKS]


def points(card: str) -> int:
    if card in (ACE, "6D"):
        return 1
    return {"H": 5, "C": -5, "S": 1, "D": 0}[card[1]] if card[0] in "2TJ" else 0


def family(card: str) -> str:
    """The suit that a card ranks in. The ace of spades is the top trump."""
    return "H" if card == ACE else card[1]


def height(card: str) -> int:
    return 13 if card == ACE else RANKS.index(card[0])


def outranks(card: str, other: str) -> bool:
    return family(card) == family(other) and height(card) > height(other)


def beats(reply: str, lead: str) -> bool:
    return outranks(reply, lead) or family(reply) == "H" != family(lead)


class Position:
    """What the seat to move can know. A move is a name such as TH, or AS/S for a led ace."""

    def __init__(self, deal: Deal) -> None:
        self.stock = deal.stock
        self.hand = [move_name(card) for card in deal.hands[deal.turn]]
        self.led = move_name(deal.lead) if deal.lead >= 0 else None
        seen = {*self.hand, *map(move_name, deal.moves)}
        self.unseen = [card for card in PACK if card not in seen]
        self.most = _most_held(deal)

    def out(self, suit: str) -> list[str]:
        return [card for card in self.unseen if family(card) == suit]

    def above(self, card: str) -> list[str]:
        """The unseen cards that follow this one and beat it. The ace follows a spade too."""
        return [
            other
            for other in self.unseen
            if outranks(other, card) or (other == ACE and card[1] == "S")
        ]

    def below(self, card: str) -> list[str]:
        return [other for other in self.unseen if outranks(card, other)]

    def looks_short(self, suit: str) -> bool:
        """They hold none; or, with a stock, two at most, or less than one on average."""
        if not self.stock:
            return not self.out(suit)
        return self.most[suit] <= 2 or 6 * len(self.out(suit)) / len(self.unseen) < 1

    def may_be_trumped(self, card: str) -> bool:
        suit = family(card)
        return suit != "H" and bool(self.out("H")) and (self.stock > 0 or not self.out(suit))

    def may_lose(self, card: str) -> bool:
        if self.led:
            return not beats(card, self.led)
        return bool(self.above(card)) or self.may_be_trumped(card)

    def may_win(self, card: str) -> bool:
        """A lead is taken to lose if no card of its suit is lower, and some card can beat it."""
        if self.led:
            return beats(card, self.led)
        return bool(self.below(card)) or not self.may_lose(card)


def _most_held(deal: Deal) -> dict[str, int]:
    """By suit, the most that the other seat can hold, from the times that it did not follow."""
    most = dict.fromkeys("CDSH", 6)
    for index, move in enumerate(deal.moves):
        card = move_name(move)
        if deal.seat_of(index) != deal.turn:
            most[family(card)] -= 1
            asked = move_name(deal.moves[index - 1], True)[-1]
            if index % 2 and asked not in (card[1], family(card)):
                most[asked] = 0
                if family(card) != "H":
                    most["H"] = 0
        if index % 2 and index < 40:
            most = {suit: min(6, count + 1) for suit, count in most.items()}
    return most
