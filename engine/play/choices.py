"""What a player can see about the choice before them, without any skill."""

from engine.ai.coach import ace_has_a_choice
from engine.rules.cards import NO_CARD, POINTS, reply_wins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.deal import Deal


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
    lead = deal.lead

    def harm(card: int) -> int:
        points = POINTS[card]
        if lead == NO_CARD:
            thrown = abs(points)
        else:
            thrown = max(0, -points - POINTS[lead] if reply_wins(lead, card) else points)
        return thrown * 128 + (64 if points else 0) + card

    return min(deal.legal_moves(), key=harm)
