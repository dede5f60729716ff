"""What the cards are called. Nothing here draws, so the laptop's review uses it too."""

from engine.rules.cards import ACE, RANK, SUIT, card_of

PIPS = "♣♦♠♥"
RANKS = "23456789TJQKA"


def rank_name(card: int) -> str:
    letter = RANKS[RANK[card]]
    return "10" if letter == "T" else letter


def card_name(move: int) -> str:
    return rank_name(move) + PIPS[SUIT[card_of(move)]]


def play_name(move: int) -> str:
    """As `card_name`, but an ace that is led as a trump says so."""
    return card_name(move) + (" (♥)" if move > ACE else "")
