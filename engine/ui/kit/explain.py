"""The coach's reason for a play, in words: one line, or two parted by |."""

from engine.ai.coach import SLIGHT
from engine.ai.purposes import OF_BEST
from engine.ai.reasons import reason
from engine.rules.cards import ACE, NO_CARD, POINTS, SUIT
from engine.rules.view import MINE
from engine.ui.kit.names import PIPS, card_name, play_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.ai.coach import Weighed
    from engine.ai.reasons import Reason
    from engine.rules.view import View
    from engine.texts import Section, Texts


def explain(
    texts: "Texts", view: "View", weighed: "Weighed", played: int = NO_CARD
) -> "Generator[None, None, str]":
    """Why master's card, and not the one played. This is a thought, so run it with `yield from`."""
    found = yield from reason(view, weighed, played)
    return wording(texts("reason"), view, weighed, played, found)


def wording(say: "Section", view: "View", weighed: "Weighed", played: int, found: "Reason") -> str:
    """The words against a card that was played always name master's card too."""
    best, rival, key = found.best, max(found.rival, 0), found.name
    names = {"best": play_name(best), "move": play_name(rival)}
    if min(best, rival) == ACE:  # they differ only in the declaration
        names["best" if best == ACE else "move"] += " (♠)"
    if not found.cards:
        return say(key, **names)
    names["stake"] = _stake(say, view, found.cards)
    names["card"], names["other"], names["pip"] = (
        card_name(best),
        card_name(rival),
        PIPS[SUIT[best]],
    )
    judged = played == found.rival
    chances = _chances(say, found, names) if judged else ""
    if chances:
        return say(key, **names) + "|" + chances
    if key == "no_purpose":
        key = "take" if POINTS[found.cards[0]] > 0 else "avoid"
        return say(("likelier_to_" if view.stock else "sure_to_") + key, **names)
    if judged:
        opening = "was_better"
    elif found.speaks_of == OF_BEST:
        return say(key, **names)
    else:
        opening = "will_do_but_not" if weighed[1][0] <= SLIGHT else "play_and_not"
    return say(opening, **names) + "|" + say(key, **names)


def _stake(say: "Section", view: "View", cards: "list[int]") -> str:
    card = cards[0]
    if len(cards) == 1:
        return say("the_one_card", card=card_name(card))
    key = "several_mine" if view.places[card] == MINE else "several_theirs"
    return say(key, points=f"{POINTS[card]:+d}")


def _chances(say: "Section", found: "Reason", names: "dict[str, str]") -> str:
    """Each may be off by 1 in 10, so they must differ by 2. A certainty needs no figures."""
    chance, instead = found.chances
    if not 2 <= abs(chance - instead) < 10 or max(found.best, found.rival) > ACE:
        return ""  # and the line has no room for a declaration
    return say("both_chances", chance=10 * chance, instead=10 * instead, **names)
