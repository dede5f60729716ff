"""Why master's card is better than a rival. docs/dev/coach.md says how well this works."""

from engine.ai.purposes import add_purpose
from engine.ai.stake import find_stake
from engine.rules.cards import NO_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.ai.coach import Reason, Weighed
    from engine.rules.view import View


def reason(
    view: "View", weighed: "Weighed", played: int = NO_CARD
) -> "Generator[None, None, Reason]":
    """Both steps at once, for a laptop. The board takes them one by one, in ui/kit/explain.py."""
    found = yield from find_stake(view, weighed, played)
    add_purpose(view, found)
    return found
