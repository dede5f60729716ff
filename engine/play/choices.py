"""What a player can see about the choice before them, without any skill."""

from engine.ai.coach import ace_has_a_choice
from engine.ai.features import FIVES
from engine.rules.cards import CLUBS, FIRST_TRUMP, NO_CARD, POINTS, RANK, SUIT, reply_wins
from engine.rules.deal import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.deal import Deal

_JACK = 9  # as a rank


def scoring_cards_left(deal: "Deal") -> int:
    """Those in hand, in the stock or led."""
    cards = deal.hands[0] + deal.hands[1] + list(deal.deck[52 - deal.stock :])
    if deal.lead != NO_CARD:
        cards.append(deal.lead)
    return len([card for card in cards if POINTS[card]])


def declaration_matters(deal: "Deal") -> bool:
    return ace_has_a_choice(deal.view(deal.turn))


def is_forced(deal: "Deal") -> bool:
    return len(deal.legal_moves()) == 1 or len(deal.hands[deal.turn]) == 1


def harmless_card(deal: "Deal") -> int:
    """Where the cursor starts: the lowest card that throws nothing away. It seeks no gain."""
    lead, hand = deal.lead, deal.hands[deal.turn]
    clubs_matter = any(deal.takers[card] == NOBODY and card not in hand for card in FIVES[:3])

    def harm(card: int) -> "tuple[int, ...]":
        points = POINTS[card]
        if lead != NO_CARD:
            thrown = max(0, -points - POINTS[lead] if reply_wins(lead, card) else points)
            return thrown, points != 0, card
        # As the strategy pages have it: keep low clubs and trumps, and never lead a high club.
        if points:
            risk = 2 + abs(points)
        elif SUIT[card] == CLUBS and clubs_matter:
            risk = 4 if RANK[card] > _JACK else 1
        else:
            risk = 2 if card >= FIRST_TRUMP else 0
        return risk, card

    return min(deal.legal_moves(), key=harm)
