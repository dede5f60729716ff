"""Hints and the review. Both think as master does, from the player's own view."""

from engine.ai.network import POINT
from engine.ai.opponent import MASTER, can_be_beaten, choose, load, plainest_first
from engine.rules.cards import (
    ACE,
    FIRST_TRUMP,
    HEARTS,
    NO_CARD,
    POINTS,
    SUIT,
    follows,
    reply_wins,
)
from engine.rules.view import UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.view import View

# Each reason is a fact, whatever the unseen cards are. Its number is 0 unless the note names one.
REASONS = (
    "only",  # "Your only play": no other move is legal.
    "takes",  # "Takes +5": this reply wins a trick worth these points (above 0).
    "safe",  # "Nothing can beat this +5": it leads these points, above every unseen trump.
    "gives",  # "Gives them -5": this reply loses a trick worth these points (below 0).
    "ducks",  # "Lets them lead": this reply loses a trick that is worth nothing.
    "force",  # "No clubs: they must trump": they hold none of this suit, and do hold a trump.
    "out",  # "They are short of clubs": they hold two of this suit at most.
    "feeds",  # "Any club beats this -5": it leads these points, below every unseen club.
    "hunts",  # "Hunts the +5 hearts": it leads a trump that nothing beats, with a +5 unseen.
    "empties",  # "Sheds your last club": it is the last of this suit, and the hand holds a trump.
    "sure",  # "Makes sure of +6 more": with no stock, best play takes these points (above 0).
)

# Below this the network's estimate of a loss is too often wrong to be worth a player's time.
_CLEAR_LOSS = POINT


def hint(view: "View") -> "Generator[None, None, tuple[int, str | None, int]]":
    """Master's move, a key of REASONS or None, and the points or suit that its wording needs."""
    move = yield from choose(view, MASTER)
    yield
    reason, number = _reason(view, move)
    if reason is None and not view.stock:
        _, sure = yield from load()[1].solve(view, [move])
        if sure > 0:
            return move, "sure", sure
    return move, reason, number


def judge(view: "View", played: int) -> "Generator[None, None, tuple[int, int] | None]":
    """Master's move and the cost of `played`, if master's is clearly better.

    With no stock the cost is exact: how many fewer points the player can now make sure of.
    Before that it is 0, since the network only estimates.
    """
    network, solver = load()
    moves = view.legal_moves()
    if len(moves) == 1:
        return None
    if view.stock:
        ratings = yield from network.rate(view, moves)
        _, worth, better = max(ratings)
        return (better, 0) if worth - ratings[moves.index(played)][1] >= _CLEAR_LOSS else None
    better, best = yield from solver.solve(view, plainest_first(view, moves))
    if better == played:
        return None
    _, sure = yield from solver.solve(view, [played])
    return (better, best - sure) if sure < best else None


def _reason(view: "View", move: int) -> "tuple[str | None, int]":
    if len(view.legal_moves()) == 1:
        return "only", 0
    lead, suit = view.lead, SUIT[move]
    if lead == NO_CARD:
        reason = _reason_to_lead(view, move)
        if reason:
            return reason
    else:
        stake = POINTS[lead] + POINTS[move]
        if reply_wins(lead, move):
            if stake > 0:
                return "takes", stake
        elif stake < 0:
            return "gives", stake
    others = [card for card in view.hand if card != move and follows(move, card)]
    if move < FIRST_TRUMP <= view.hand[-1] and not others:
        return "empties", suit
    if lead != NO_CARD and not reply_wins(lead, move) and not POINTS[lead] + POINTS[move]:
        return "ducks", 0
    return None, 0


def _reason_to_lead(view: "View", move: int) -> "tuple[str, int] | None":
    unseen = [card for card in range(ACE + 1) if view.places[card] == UNSEEN]
    suit, points = SUIT[move], POINTS[move]
    if move >= FIRST_TRUMP:
        if can_be_beaten(view, move):
            return None
        if points == 5:
            return "safe", points
        if suit == HEARTS and any(POINTS[card] == 5 for card in unseen):
            return "hunts", 0
        return None
    followers = [card for card in unseen if follows(move, card)]
    if not followers:
        plain = sum(card < FIRST_TRUMP for card in unseen)
        return "force" if plain < len(view.hand) else "out", suit
    if view.stock and view.their_most[suit] <= 2:
        return "out", suit
    if points < 0 and followers[0] > move:
        return "feeds", points
    return None
