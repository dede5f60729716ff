"""What someone who sees only this trick and that hand would call absurd.

It shares only the rules with the opponents, and errs on the strict side.
"""

from engine.rules.cards import ACE, FIRST_TRUMP, NO_CARD, POINTS, RANK, follows, reply_wins
from engine.rules.view import UNSEEN, View

KINDS = (
    "gives points to a lost trick",
    "throws a high trump under",
    "throws another high card under",
    "leaves points on the table",
    "wins with more than it needs",
    "spends a trump on nothing",
    "leads points that can be beaten",
    "leads a -5 that can be ducked",
)


def fault(view: View, move: int) -> str | None:
    """One of KINDS, if another legal card is plainly better on the face of it."""
    others = [other for other in view.legal_moves() if other != move]
    if view.lead != NO_CARD:
        return _fault_of_reply(view.lead, move, others)
    unseen = [card for card in range(52) if view.places[card] == UNSEEN]
    beaten = [card for card in unseen if reply_wins(move, card)]
    ducks = [card for card in unseen if follows(move, card) and card not in beaten]
    if others and POINTS[move] > 0 and beaten:
        return "leads points that can be beaten"
    if others and POINTS[move] < 0 and (ducks or not beaten):
        return "leads a -5 that can be ducked"
    return None


def _fault_of_reply(lead: int, move: int, others: list[int]) -> str | None:
    def margin(card: int) -> int:
        return (POINTS[lead] + POINTS[card]) * (1 if reply_wins(lead, card) else -1)

    def height(card: int) -> int:
        return RANK[card] + (card == ACE)

    won = reply_wins(lead, move)
    if any(margin(other) > margin(move) for other in others):
        gave = not won and POINTS[move] > 0
        return "gives points to a lost trick" if gave else "leaves points on the table"
    # The ace's own point is no reason to part with it.
    enough = margin(move) - (move == ACE)
    cheaper = [other for other in others if height(other) < height(move)]
    cheaper = [other for other in cheaper if margin(other) >= enough]
    if any(reply_wins(lead, other) == won for other in cheaper):
        if won:
            return "wins with more than it needs"
        if move >= FIRST_TRUMP:
            return "throws a high trump under"
        return "throws another high card under"
    return "spends a trump on nothing" if cheaper and move >= FIRST_TRUMP else None
