"""Puts one of the coach's reasons into words: one line, or two parted by |."""

from engine.ai.coach import SLIGHT
from engine.ai.features import suit_of
from engine.rules.cards import ACE, NO_CARD, POINTS
from engine.ui.kit.names import PIPS, card_name, play_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ai.coach import Reason, Weighed
    from engine.rules.view import View
    from engine.texts import Section

# The purposes that are about the rival: what it would let them do, and what it is kept for.
_DANGERS = "lets ruffed drop"
_KEEPINGS = "risks eats catch guard shields duck"


def wording(say: "Section", view: "View", weighed: "Weighed", played: int, found: "Reason") -> str:
    best, rival = found.best, found.rival
    names = {
        "card": play_name(best),
        "other": play_name(max(rival, 0)),
        "stake": card_name(max(found.stake, 0)),
        "pip": PIPS[suit_of(best)],
    }
    if min(best, rival) == ACE:  # they differ only in the declaration
        names["card" if best == ACE else "other"] += " (♠)"
    elif found.key in _KEEPINGS.split():  # an ace that is kept has no declaration
        names["other"] = card_name(rival)
    if found.stake == NO_CARD:
        return say(found.key, **names)
    if played == rival:
        return _verdict(say, view, found, names)
    return _hint(say, view, weighed, found, names)


def _verdict(say: "Section", view: "View", found: "Reason", names: "dict[str, str]") -> str:
    """It compares master's card with the one played, and gives the chances if they differ."""
    better, worse = found.chances
    telling = 0 < abs(better - worse) < 10
    if found.key == "plain":
        names["card"], taker = names["other"], "you"
        if POINTS[found.stake] > 0:
            taker, better, worse = "they", 10 - better, 10 - worse
        if not telling:
            return _plainly(say, view, taker, names)
        return say(taker + "_take", **names) + "|" + say("times", chance=worse, instead=better)
    if found.key in _DANGERS.split():
        better, worse = worse, better
    chances = "|" + say("yours", chance=better, instead=worse) if telling else ""
    if telling and found.key in ("banks", "unloads"):  # master's card leaves nothing to chance
        chances = "|" + say("if_kept", chance=worse)
    return say(found.key, **names) + chances


def _hint(
    say: "Section", view: "View", weighed: "Weighed", found: "Reason", names: "dict[str, str]"
) -> str:
    """It speaks of master's card, and does not single that out where others are as good."""
    key, plus = found.key, POINTS[found.stake] > 0
    as_good = len([cost for cost, _ in weighed[1:] if cost <= SLIGHT])
    if key == "plain":
        if 2 * as_good < len(weighed):
            return _plainly(say, view, "you" if plus else "they", names)
        key = "they_may" if plus else "you_may"
    elif key not in _DANGERS.split() + _KEEPINGS.split():
        return say(key, **names)
    return say("will_do" if as_good else "rather", **names) + "|" + say(key, **names)


def _plainly(say: "Section", view: "View", taker: str, names: "dict[str, str]") -> str:
    if view.stock:
        return say(taker + "_likelier", **names)
    return say(taker + "_take", **names) + "|" + say("best_play")
