"""Why master's card is the one to play, in a player's words. docs/coach.md lists the reasons.

The network has no reasons to give. So each move is described by its traits, all of them facts of
the view, and the reason is the first trait in which master's move does better than its rivals.
"""

from engine.ai.features import suit_of
from engine.rules.cards import (
    ACE,
    CLUBS,
    FIRST_TRUMP,
    HEARTS,
    NO_CARD,
    POINTS,
    SPADES,
    SUIT,
    card_of,
    follows,
    move_name,
    reply_wins,
)
from engine.rules.view import UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.ai.coach import Weighed
    from engine.rules.view import View

    Reason = tuple[str, int, int, int]

# The traits, weightiest first. Each is a merit of a move or, after a minus, a cause to keep a card.
# A 1 marks one that concerns the +1 cards. They are numbered since short strings stay in the heap.
# fmt: off
_ORDER = (
    "takes banks unloads gives safe feeds hunts -risks -eats "
    "-drop dares offers -catch void -guard -lets -ruffed baits "
    "-duck bare ducks covers1 -lets1 force exits sheds spends "
    "-catch1 empties -trump draws stays -low -high wins"
)
(
    _TAKES, _BANKS, _UNLOADS, _GIVES, _SAFE, _FEEDS, _HUNTS, _RISKS, _EATS,
    _DROP, _DARES, _OFFERS, _CATCH, _VOID, _GUARD, _LETS, _RUFFED, _BAITS,
    _DUCK, _BARE, _DUCKS, _COVERS1, _LETS1, _FORCE, _EXITS, _SHEDS, _SPENDS,
    _CATCH1, _EMPTIES, _TRUMP, _DRAWS, _STAYS, _LOW, _HIGH, _WINS,
) = range(35)
# fmt: on
_OF_POINTS = _BANKS, _SAFE, _DARES
_PIPS = "♣", "♦", "♠", "♥"


def reason(view: "View", weighed: "Weighed", played: int = NO_CARD) -> "Reason | None":
    """Why `weighed[0]`, and not `played` or else the dearer moves.

    The answer is (key, card, other, number): the last three fill those blanks that its words have.
    """
    best = weighed[0][1]
    if len(weighed) == 1:
        return "only", best, NO_CARD, 0
    # Moves within a tenth of a point are as good as master's.
    rivals = [pair for pair in weighed if pair[0] > 10]
    if not rivals:
        return "any", best, NO_CARD, 0
    if played not in (best, NO_CARD):
        rivals = [pair for pair in rivals if pair[1] == played]
        if not rivals:
            return "either", best, played, 0
    unseen: list[list[int]] = [[], [], [], []]
    for card in range(ACE + 1):
        if view.places[card] == UNSEEN:
            unseen[suit_of(card)].append(card)
    mine = _traits(view, best, unseen)
    theirs = [
        (cost, move, _traits(view, move, unseen), suit_of(move) == suit_of(best))
        for cost, move in rivals
    ]
    fallback = None
    for trait, word in enumerate(_ORDER.split()):
        key = word.lstrip("-")
        size, found, weight = mine[trait], None, 0
        for cost, move, traits, same_suit in theirs:  # the dearest comes last
            other = traits[trait]
            if other == size or (other and size and not same_suit):  # only a suit's sizes compare
                continue
            if cost >= 300 and ("1" in key or (trait in _OF_POINTS and POINTS[best] == 1)):
                continue  # a +1 does not explain three points
            if key == word:
                if other < size:
                    found, weight = (key, best, size - 1, size), weight + 3
            elif other > size:
                found, weight = (key, card_of(move), other - 1, other), 2
        # A merit should set the move above a third of its rivals. Keeping a card answers only one.
        if weight >= len(rivals):
            return found
        fallback = fallback or found
    return fallback


def wording(say: "Callable[..., str]", found: "Reason") -> str:
    """A reason as one line, or two parted by |. `say` is the [reason] section of a language."""
    key, card, other, number = found
    return say(
        key.rstrip("1"),
        card=card_name(card),
        other=card_name(max(other, 0)),
        pip=_PIPS[SUIT[card]],
        number=number,
    )


def card_name(move: int) -> str:
    if move > ACE:
        return "A♠ (♥)"
    return move_name(move)[0].replace("T", "10") + _PIPS[SUIT[move]]


def _top(cards: list[int], points: int) -> int:
    """One more than the highest of the cards that is worth these points, or 0."""
    top = 0
    for card in cards:
        if POINTS[card] == points and card != ACE:
            top = card + 1
    return top


def _traits(view: "View", move: int, unseen: list[list[int]]) -> list[int]:
    """Each trait's size: 0 for none, and one more than the card if it names a second card."""
    card, lead, stock = card_of(move), view.lead, view.stock
    points = POINTS[card] if card != ACE else 0  # its point is never in doubt
    suit = suit_of(card)
    trump, trumps = suit == HEARTS, unseen[HEARTS]
    below = [other for other in unseen[suit] if other < card]
    above = unseen[suit][len(below) :]
    if suit == SPADES and ACE in trumps:
        above.append(ACE)
    rest = [other for other in view.hand if other != card]
    last = unseen[suit] and not (trump or [other for other in rest if follows(card, other)])
    prize = _top(rest, 5)
    traits = [0] * (_WINS + 1)
    traits[_CATCH] = _top(below, 5)
    traits[_CATCH1] = _top(below, 1)
    traits[_DUCK] = _top(above, -5)
    traits[_GUARD] = prize if trump and not points and card < prize <= max([0] + trumps) else 0
    traits[_VOID] = prize if last else 0
    traits[_EMPTIES] = bool(last)
    traits[_BARE] = _top(rest, -5) if trump and rest[-1] < FIRST_TRUMP else 0
    traits[_TRUMP] = trump
    traits[_LOW] = len(above) + 1
    traits[_HIGH] = len(below) + 1
    if lead != NO_CARD:
        stake = POINTS[lead] + POINTS[move]
        if reply_wins(lead, move):
            traits[_TAKES] = max(stake, 0) if POINTS[lead] > 0 else 0
            traits[_BANKS] = max(points, 0)
            traits[_EATS] = points < 0
            traits[_WINS] = 1
        else:
            traits[_UNLOADS] = points < 0
            traits[_GIVES] = max(-stake, 0)
            traits[_RISKS] = max(points, 0)
            traits[_DUCKS] = stake <= 1
        traits[_SHEDS] = _top(below, -5)
        return traits
    most = view.their_most[suit] if stock else 6
    # They have failed to follow lately, or on average they hold less than one of the suit.
    short = most <= 2 or 6 * len(unseen[suit]) < (stock + 6 if stock else 1)
    ruffable = bool(trumps and not trump and (stock or short))
    beatable = bool(above) or ruffable
    if points > 0:
        traits[_SAFE] = not beatable
        traits[_DARES] = min(len(above), most) <= min(stock, 2) and not (short and ruffable)
        traits[_RISKS] = points * beatable
    if points <= (0 if stock else 1):
        traits[_EXITS] = len(above) > len(below) * (1 if stock else 6) or (short and ruffable)
    if points < 0:
        traits[_FEEDS] = beatable and not below
        traits[_OFFERS] = beatable
        traits[_EATS] = not traits[_FEEDS]
    traits[_DROP] = _top(below, -5)
    traits[_BAITS] = 0 if traits[_DROP] else traits[_DUCK]
    traits[_LETS] = _top(above, 5)
    traits[_LETS1] = _top(above, 1)
    traits[_STAYS] = not above and not (short and ruffable)
    if move == ACE:
        traits[_COVERS1] = _top(unseen[SPADES], 1)
    elif trump:
        traits[_HUNTS] = traits[_CATCH] if len(above) <= min(len(below), stock, 2) else 0
        traits[_SPENDS] = _top(unseen[CLUBS], -5)
        traits[_DRAWS] = bool(trumps)
    else:
        traits[_COVERS1] = 0 if traits[_LETS1] else traits[_CATCH1]
        if short and ruffable:
            traits[_FORCE] = stock > 0  # at the end, what counts is the lead
            if stock or ACE not in above:  # the ace would have to follow a spade
                traits[_RUFFED] = _top(trumps, 5)
    return traits
