"""Positions for the opponent's tests, and a solver too plain to be wrong."""

import functools
import random

from engine.rules.cards import NO_CARD, POINTS, card_of, legal_moves, reply_wins
from engine.rules.deal import Deal
from engine.rules.shuffle import shuffled


def positions(count, first_seed=0):
    """Each position of `count` deals of random play. The one Deal object moves on each time."""
    for seed in range(first_seed, first_seed + count):
        dice, deal = random.Random(seed), Deal(shuffled(seed, 1), seed & 1)
        while not deal.is_over():
            yield deal
            deal.play(dice.choice(deal.legal_moves()))


def redealt(deal, dice):
    """The deal replayed from another deck, with the cards that the mover can't see moved about."""
    seat = deal.turn
    hidden = {*deal.hands[1 - seat], *deal.deck[52 - deal.stock :]}
    deck = bytearray(deal.deck)
    places = [place for place in range(52) if deck[place] in hidden]
    other = deal
    for _ in range(6 if deal.stock else 0):
        swapped = bytearray(deck)
        a, b = (
            dice.choice([p for p in places if p < 52 - deal.stock] or places),
            dice.choice(places),
        )
        swapped[a], swapped[b] = swapped[b], swapped[a]
        trial = Deal(swapped, deal.leader)
        try:
            for move in deal.moves:
                trial.play(move)
        except ValueError:  # they would have had to follow suit with this card
            continue
        deck, other = swapped, trial
    return other


@functools.cache
def _best(mine, theirs, lead, my_turn):
    hand = mine if my_turn else theirs
    values = [_after(mine, theirs, lead, my_turn, m) for m in legal_moves(list(hand), lead)]
    return (max if my_turn else min)(values, default=0)


def _after(mine, theirs, lead, my_turn, move):
    mine, theirs = (tuple(c for c in hand if c != card_of(move)) for hand in (mine, theirs))
    if lead == NO_CARD:
        return _best(mine, theirs, move, not my_turn)
    won = my_turn == reply_wins(lead, move)
    return won * (POINTS[lead] + POINTS[move]) + _best(mine, theirs, NO_CARD, won)


def brute_force(deal):
    """With no stock: by legal move, the points still to come for the mover. Tries every line."""
    mine, theirs = tuple(deal.hands[deal.turn]), tuple(deal.hands[1 - deal.turn])
    return {move: _after(mine, theirs, deal.lead, True, move) for move in deal.legal_moves()}
