"""What master's card does about a card at stake, such as hunting it or ducking it.

PURPOSES, at the end, is the whole list. Each test is asked about one card at stake.
"""

from engine.ai.features import suit_of
from engine.ai.opponent import can_be_beaten
from engine.rules.cards import FIRST_TRUMP, NO_CARD, POINTS, SUIT, card_of, follows, reply_wins
from engine.rules.view import MINE, UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ai.fates import Choice

PLUS, MINUS = 1, -1  # the sign of the points at stake
OF_BEST, OF_RIVAL = range(2)  # which of the two plays a sentence speaks of
# How far the forecast must move, in hundredths of a point. The network errs more on some purposes.
_A_LITTLE, _FAIRLY, _CLEARLY = 10, 30, 50
_LATE = 14  # cards in the stock. Before then, both networks overrate a guard for the 2♥.


def _it_is_led(choice: "Choice", card: int) -> bool:
    return card == choice.view.lead and choice.good.wins != choice.bad.wins


def _best_settles_it(choice: "Choice", card: int) -> bool:
    """Master's card is the one at stake, and surely goes where it should."""
    wins = choice.good.wins
    if wins is None and not can_be_beaten(choice.view, card):
        wins = True
    return card == choice.best and wins == _is_plus(card)


def _rival_wastes_it(choice: "Choice", card: int) -> bool:
    return card == choice.rival and choice.bad.wins != _is_plus(card)


def _best_empties_a_suit(choice: "Choice", card: int) -> bool:
    """When that suit is led, a trump must then be played, and with none, any card may."""
    view, best = choice.view, choice.best
    rest = [held for held in view.hand if held != best]
    return (
        card in rest
        and best < FIRST_TRUMP
        and not any(follows(best, held) for held in rest)
        and (card >= FIRST_TRUMP or (POINTS[card] < 0 and rest[-1] < FIRST_TRUMP))
        and choice.good.may_meet(card, _unseen(choice, SUIT[best]))
    )


def _rival_guards_it(choice: "Choice", card: int) -> bool:
    """The rival can be played in its place, to a lead that would beat a plus or duck a minus."""
    suit, rival = suit_of(card), card_of(choice.rival)
    dangers = [other for other in _unseen(choice, suit) if (other > card) == _is_plus(card)]
    return (
        choice.view.places[card] == MINE
        and card != rival
        and (card != FIRST_TRUMP or choice.view.stock <= _LATE)
        and suit_of(rival) == suit != suit_of(choice.best)
        and choice.good.may_meet(rival, dangers)
    )


def _best_leads_above_it(choice: "Choice", card: int) -> bool:
    """With a stock, a hunt is only surely better than another lead of a trump."""
    return (
        _forces(choice, choice.best, card)
        and (choice.rival >= FIRST_TRUMP or not choice.view.stock)
        and choice.good.may_meet(card_of(choice.best), [card])
    )


def _rival_leads_above_it(choice: "Choice", card: int) -> bool:
    return _forces(choice, choice.rival, card) and choice.bad.may_meet(choice.rival, [card])


def _rival_leads_below_it(choice: "Choice", card: int) -> bool:
    view, rival = choice.view, choice.rival
    return (
        view.lead == NO_CARD
        and view.places[card] == UNSEEN
        and SUIT[rival] == SUIT[card]
        and rival < card
        and choice.bad.may_meet(rival, [card])
    )


def _rival_is_kept_for_it(choice: "Choice", card: int) -> bool:
    """The rival would catch their plus or duck their minus, and master's card would do it less."""
    best, rival = card_of(choice.best), card_of(choice.rival)
    return (
        choice.view.places[card] == UNSEEN
        and suit_of(rival) == suit_of(card)
        and (rival > card) == _is_plus(card)
        and rival != best
        and not (suit_of(best) == suit_of(card) and (best > rival) == _is_plus(card))
        and choice.good.may_meet(rival, [card])
    )


def _forces(choice: "Choice", lead: int, card: int) -> bool:
    """Whether their card follows this lead and loses, with the other play no higher in the suit."""
    other = choice.best + choice.rival - lead
    return (
        choice.view.lead == NO_CARD
        and choice.view.places[card] == UNSEEN
        and follows(lead, card)
        and not reply_wins(lead, card)
        and not (SUIT[other] == SUIT[lead] and other > lead)
    )


def _is_plus(card: int) -> bool:
    return POINTS[card] > 0


def _unseen(choice: "Choice", suit: int) -> "list[int]":
    places = choice.view.places
    return [card for card in range(52) if places[card] == UNSEEN and suit_of(card) == suit]


# The first that fits is given. Each row has its sentence above it, as an example; the name is the
# key of that sentence in each language's [reason].
PURPOSES = (
    # Takes the J♥
    ("take_their_plus", PLUS, _it_is_led, OF_BEST, _A_LITTLE),
    # Leaves them with the J♣
    ("leave_their_minus", MINUS, _it_is_led, OF_BEST, _A_LITTLE),
    # Wins with the J♥, to bank it
    ("bank_my_plus", PLUS, _best_settles_it, OF_BEST, _A_LITTLE),
    # Unloads the J♣ on them
    ("unload_my_minus", MINUS, _best_settles_it, OF_BEST, _A_LITTLE),
    # Save the J♥ for a trick you win
    ("save_my_plus", PLUS, _rival_wastes_it, OF_RIVAL, _A_LITTLE),
    # Save the J♣ for a trick they win
    ("save_my_minus", MINUS, _rival_wastes_it, OF_RIVAL, _A_LITTLE),
    # With no ♦ left, the J♥ can trump
    ("empty_to_trump", PLUS, _best_empties_a_suit, OF_BEST, _CLEARLY),
    # With no ♦, you can discard the J♣
    ("empty_to_discard", MINUS, _best_empties_a_suit, OF_BEST, _FAIRLY),
    # Keep the 3♥ to guard the J♥
    ("guard_my_plus", PLUS, _rival_guards_it, OF_RIVAL, _CLEARLY),
    # Keep 3♣, or the J♣ may win a trick
    ("guard_my_minus", MINUS, _rival_guards_it, OF_RIVAL, _FAIRLY),
    # Leads high, to hunt their +5s
    ("hunt_their_plus", PLUS, _best_leads_above_it, OF_BEST, _CLEARLY),
    # Keep the K♥ to catch their +5s
    ("keep_to_catch", PLUS, _rival_is_kept_for_it, OF_RIVAL, _CLEARLY),
    # Your 3♥ could lose to their +5s
    ("lead_feeds_plus", PLUS, _rival_leads_below_it, OF_RIVAL, _FAIRLY),
    # Your Q♣ could take their -5s
    ("lead_catches_minus", MINUS, _rival_leads_above_it, OF_RIVAL, _FAIRLY),
    # Keep the 3♣ to duck their -5s
    ("keep_to_duck", MINUS, _rival_is_kept_for_it, OF_RIVAL, _FAIRLY),
)
