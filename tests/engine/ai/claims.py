"""What each reason says, as a test against the cards. It is written from the English words.

It shares only the rules with the coach, and uses the puzzle miner's search for the endgame.
"""

from engine.ai.coach import SLIGHT
from engine.rules.cards import (
    ACE,
    CLUBS,
    FIRST_TRUMP,
    NO_CARD,
    POINTS,
    SUIT,
    card_of,
    follows,
    reply_wins,
)
from tools.puzzles.position import Position, margin, margin_of

Ending = tuple[bool, int]  # of a card: whether I take it, and the other card of its trick


def fault(deal, weighed, found):
    """What is wrong with a reason that was given for `weighed[0]`, if anything."""
    costs, moves = {move: cost for cost, move in weighed}, deal.legal_moves()
    said_to_be_equal = {
        "any_will_do": moves,
        "just_as_good": [found.rival],
        "any_plain_lead": [move for move in moves if not POINTS[move]],
    }
    if found.name == "only_play":
        return None if len(moves) == 1 else "there is a choice"
    if found.name in said_to_be_equal:
        equal = all(costs[move] <= SLIGHT for move in said_to_be_equal[found.name])
        return None if equal else "they are not equal"
    if costs[found.rival] <= SLIGHT:
        return "its rival is as good"
    if not all(fits_the_cards(deal, found, card) for card in found.cards):
        return "it is false"
    if not deal.stock and not all(is_borne_out(deal, found, card) for card in found.cards):
        return "best play goes otherwise"
    return None if deal.stock or found.cards else "it names no card, with both hands known"


def fits_the_cards(deal, found, stake):
    """Whether what a reason says of the cards in sight is so."""
    best, rival, lead = found.best, found.rival, deal.lead
    hand, leading = deal.hands[deal.turn], lead == NO_CARD
    out = [card for card in range(52) if card not in (*hand, *map(card_of, deal.moves))]
    rest = [card for card in hand if card != card_of(best)]
    plus, theirs, held = POINTS[stake] > 0, stake in out, stake in rest
    wins = not leading and reply_wins(lead, best)
    safe = leading and not any(reply_wins(best, card) for card in out)
    emptied = not any(follows(best, card) for card in rest if card != ACE)
    return {
        "no_purpose": theirs or stake in (lead, *hand),
        "take_their_plus": stake == lead and plus and wins,
        "leave_their_minus": stake == lead and not plus and not wins,
        "bank_my_plus": stake == best and plus and (wins or safe or not deal.stock),
        "unload_my_minus": stake == best and not (plus or wins or (leading and deal.stock)),
        "save_my_plus": stake == rival and plus and (leading or not reply_wins(lead, rival)),
        "save_my_minus": stake == rival and not plus and (leading or reply_wins(lead, rival)),
        "empty_to_trump": held and stake >= FIRST_TRUMP and emptied,
        "empty_to_discard": held and not plus and rest[-1] < FIRST_TRUMP and emptied,
        "guard_my_plus": held and plus and follows(stake, card_of(rival)),
        "guard_my_minus": held and not plus and SUIT[rival] == CLUBS,
        "hunt_their_plus": theirs and plus and follows(best, stake) and not reply_wins(best, stake),
        "keep_to_catch": theirs and plus and reply_wins(stake, rival),
        "lead_feeds_plus": theirs and plus and leading and reply_wins(rival, stake),
        "lead_catches_minus": theirs and not plus and SUIT[rival] == CLUBS and rival > stake,
        "keep_to_duck": theirs and not plus and rival < stake,
    }[found.name]


def is_borne_out(deal, found, stake):
    """With both hands known: whether best play can go as the reason says, after both cards."""
    name, plus = found.name, POINTS[stake] > 0
    best, rival = card_of(found.best), card_of(found.rival)
    position = Position(tuple(deal.hands[deal.turn]), tuple(deal.hands[1 - deal.turn]), deal.lead)
    good = {met for mine, met in _endings(position, found.best, stake, {}) if mine == plus}
    bad = {met for mine, met in _endings(position, found.rival, stake, {}) if mine != plus}
    if name in ("bank_my_plus", "unload_my_minus"):  # a like card may be the one that is saved
        return bool(good)
    if name in ("save_my_plus", "save_my_minus"):
        return bool(bad)
    if name in ("hunt_their_plus", "take_their_plus", "leave_their_minus"):
        good &= {best}
    elif name in ("keep_to_catch", "keep_to_duck"):
        good &= {rival}
    elif name in ("lead_feeds_plus", "lead_catches_minus"):
        bad &= {rival}
    elif name in ("empty_to_trump", "empty_to_discard"):
        good = {met for met in good if follows(best, met)}
    return bool(good and bad)


def _endings(
    position: Position, move: int, card: int, known: dict[Position, set[Ending]]
) -> set[Ending]:
    """Every way that a card's trick can go, if both seats play best after this move."""
    after, lead = position.after(move)[1], card_of(position.lead)
    if lead != NO_CARD and card in (lead, move):
        return {(after.my_turn, lead + move - card)}
    if after not in known:
        moves = [other for other in after.moves() if margin_of(after, other) == margin(after)]
        known[after] = {end for other in moves for end in _endings(after, other, card, known)}
    return known[after]
