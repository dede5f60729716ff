"""Puts a position into words."""

from engine.rules.cards import ACE, FIRST_TRUMP, HEARTS, NO_CARD, SUIT, follows
from engine.ui.kit.canvas import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.rules.trick import Trick
    from engine.texts import Section

SUITS = ("clubs", "diamonds", "spades", "hearts")
_TIPS = ("lead_play", "lead_hint", "lead_last", "lead_tracker", "lead_undo")


def player_names(common: "Section", session: "Session") -> "list[str]":
    return [seat.called(common) for seat in session.seats]


def taken(common: "Section", session: "Session", trick: "Trick") -> str:
    seat = session.seats[trick.winner]
    key = "you_take" if seat.name == "you" else "they_take"
    return common(
        key + "_points" if trick.points else key,
        name=seat.called(common),
        points=signed(trick.points),
    )


def prompt(common: "Section", say: "Section", session: "Session") -> str:
    """Why the cards that may be played are those."""
    deal = session.deal
    lead = deal.lead
    if lead == NO_CARD:
        if session.shows_tips:
            leads = sum(deal.seat_of(index) == deal.turn for index in range(0, len(deal.moves), 2))
            if leads < len(_TIPS) - (not session.can_undo()):
                return say(_TIPS[leads])
        return say("lead")
    card = deal.legal_moves()[0]
    trumps = SUIT[lead] == HEARTS
    if follows(lead, card):
        key = "follow_trumps" if trumps else "follow"
        if lead >= ACE:
            key = "ace_trump" if trumps else "ace_spade"
    else:
        key = "no_trumps" if trumps else "must_trump" if card >= FIRST_TRUMP else "any_card"
    return say(key, suit=common(SUITS[SUIT[lead]]))
