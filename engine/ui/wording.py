"""Puts a position into words."""

from engine.rules.cards import ACE, FIRST_TRUMP, HEARTS, NO_CARD, SUIT, follows
from engine.save import PEOPLE
from engine.session import OPPONENTS
from engine.ui.page import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.session import Session
    from engine.texts import Section

SUITS = ("clubs", "diamonds", "spades", "hearts")
_TIPS = ("lead_play", "lead_hint", "lead_last", "lead_tracker", "lead_undo")


def player_names(game: "Game", opponent: int) -> "list[str]":
    if opponent == PEOPLE:
        return [game.say("first"), game.say("second")]
    return [game.say("you"), game.say(OPPONENTS[opponent])]


def taken(game: "Game", names: "list[str]", winner: int, points: int) -> str:
    key = "you_take" if names[winner] == game.say("you") else "they_take"
    return game.say(key + "_points" if points else key, name=names[winner], points=signed(points))


def prompt(game: "Game", say: "Section", session: "Session") -> str:
    """Why the cards that may be played are those."""
    deal = session.deal
    lead = deal.lead
    if lead == NO_CARD:
        # The first deal of a match teaches the buttons, as nothing else on the table does.
        leads = sum(deal.seat_of(index) == deal.turn for index in range(0, len(deal.moves), 2))
        first = session is game.session and session.totals == [0, 0]
        if first and leads < len(_TIPS) - (session.opponent == PEOPLE):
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
    return say(key, suit=game.say(SUITS[SUIT[lead]]))
