"""What each reason says, as a test against the cards. It is written from the English words.

It shares only the rules with the coach, and uses the puzzle miner's search for the endgame.
"""

from collections.abc import Callable

from engine.ai.coach import Reason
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
from engine.rules.deal import Deal
from tools.puzzles.position import Position, margin, margin_of

Ending = tuple[bool, int]  # of a card: whether I take it, and the other card of its trick


def fits_the_cards(deal: Deal, found: Reason) -> bool:
    """Whether what a reason says of the cards in sight is so."""
    key, best, rival, stake, lead = found.key, found.best, found.rival, found.stake, deal.lead
    hand, leading = deal.hands[deal.turn], lead == NO_CARD
    out = [card for card in range(52) if card not in (*hand, *map(card_of, deal.moves))]
    rest = [card for card in hand if card != card_of(best)]
    plus, theirs, held = POINTS[stake] > 0, stake in out, stake in rest
    wins = not leading and reply_wins(lead, best)
    emptied = not any(follows(best, card) for card in rest if card != ACE)
    claims: dict[str, Callable[[], bool]] = {
        "plain": lambda: theirs or stake in (lead, *hand),
        "takes": lambda: stake == lead and plus and wins,
        "ducks": lambda: stake == lead and not plus and not wins,
        "banks": lambda: stake == best and plus and (wins or not deal.stock),
        "unloads": lambda: stake == best and not plus and not wins,
        "safe": lambda: stake == best and plus and not any(reply_wins(best, c) for c in out),
        "dares": lambda: stake == best and plus and leading,
        "offers": lambda: stake == best and not plus and leading,
        "risks": lambda: stake == rival and plus,
        "eats": lambda: stake == rival and not plus,
        "void": lambda: held and stake >= FIRST_TRUMP and emptied,
        "clears": lambda: held and not plus and rest[-1] < FIRST_TRUMP and (emptied or best >= ACE),
        "guard": lambda: held and plus and follows(stake, card_of(rival)),
        "shields": lambda: held and not plus and SUIT[rival] == CLUBS,
        "draws": lambda: held and any(follows(best, c) and reply_wins(stake, c) for c in out),
        "drains": lambda: held and SUIT[best] == CLUBS and out[0] < stake,
        "hunts": lambda: theirs and plus and follows(best, stake) and not reply_wins(best, stake),
        "catch": lambda: theirs and plus and reply_wins(stake, rival),
        "lets": lambda: theirs and plus and leading and reply_wins(rival, stake),
        "ruffed": lambda: theirs and leading and rival < FIRST_TRUMP <= stake,
        "strips": lambda: theirs and plus and leading and reply_wins(stake, rest[-1]),
        "drop": lambda: theirs and not plus and SUIT[rival] == CLUBS and rival > stake,
        "duck": lambda: theirs and not plus and rival < stake,
        "baits": lambda: theirs and not plus and leading and best < stake,
        "sheds": lambda: theirs and not plus and reply_wins(stake, best),
        "wins": lambda: leading or (wins and not reply_wins(lead, rival)),
        "exits": lambda: leading or (not wins and reply_wins(lead, rival)),
    }
    return claims[key.partition("_")[0]]()


def is_borne_out(deal: Deal, found: Reason) -> bool:
    """With both hands known: whether best play can go as the reason says, after both cards."""
    key, stake, plus = found.key, found.stake, POINTS[found.stake] > 0
    best, rival = card_of(found.best), card_of(found.rival)
    position = Position(tuple(deal.hands[deal.turn]), tuple(deal.hands[1 - deal.turn]), deal.lead)
    good = {met for mine, met in _endings(position, found.best, stake, {}) if mine == plus}
    bad = {met for mine, met in _endings(position, found.rival, stake, {}) if mine != plus}
    if key in ("hunts", "baits", "takes", "ducks"):
        good &= {best}
    elif key in ("catch", "duck"):
        good &= {rival}
    elif key in ("lets", "ruffed", "drop"):
        bad &= {rival}
    elif key == "sheds":
        bad &= {best}
    elif key in ("void", "clears") and best < FIRST_TRUMP:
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
