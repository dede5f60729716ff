"""The coach's reason for a play, in words."""

from engine.ai.reasons import reason
from engine.rules.cards import NO_CARD
from engine.ui.kit.reasonwords import wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.ai.coach import Weighed
    from engine.rules.view import View
    from engine.texts import Section


def explain(
    say: "Section", view: "View", weighed: "Weighed", played: int = NO_CARD
) -> "Generator[None, None, str]":
    """Why master's card, and not the one played: one line, or two parted by |.

    `say` is a language's [reason] section. This is a thought, so run it with `yield from`.
    """
    found = yield from reason(view, weighed, played)
    return wording(say, view, weighed, played, found)
