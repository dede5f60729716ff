"""How the opponent takes the game: their mood, and what they now and then say.

Both follow from the tricks and the totals alone, so neither can give a card away.
"""

from micropython import const

from engine.ui.kit.faces import CALM, PAINED, PLEASED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.rules.deal import Deal
    from engine.texts import Texts

_QUIET_TRICKS = const(3)  # after a five, so that they do not chatter
_NO_STOCK = const(21)  # the first trick that is played with the stock gone


def mood_in(deal: "Deal") -> int:
    """Their mood since the last trick."""
    if len(deal.moves) < 2 or not deal.trick(-1).moves_a_five():
        return CALM
    trick = deal.trick(-1)
    return PLEASED if (trick.points > 0) == (trick.winner == 1) else PAINED


def remark_on(texts: "Texts", session: "Session", turns: "dict[str, int]") -> str:
    """What they say as a deal begins or a trick ends, if anything. It is noted in `turns`."""
    rival, occasion = session.seats[1], _occasion(session)
    if not occasion or rival.portrait is None:
        return ""
    # The remarks take turns, so none comes again until the others have. The first one varies.
    turn = turns[occasion] = turns.get(occasion, session.terms.seed) + 1
    remarks = texts(rival.name)(occasion).split("|")
    return remarks[turn % len(remarks)]


def _occasion(session: "Session") -> str:
    deal, (yours, theirs) = session.deal, session.totals
    tricks = len(deal.moves) // 2
    if not tricks:
        return "hello" if yours == theirs else "ahead" if theirs > yours else "behind"
    for earlier in range(max(0, tricks - 1 - _QUIET_TRICKS), tricks - 1):
        if deal.trick(earlier).moves_a_five():
            return ""
    trick = deal.trick(-1)
    if not trick.moves_a_five():
        return "no_stock" if tricks == _NO_STOCK else ""
    return ("i_take_" if trick.winner else "you_take_") + ("plus" if trick.points > 0 else "minus")
