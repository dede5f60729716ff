"""Master's choice for the player, with its reason in words."""

from engine.ai.coach import weigh
from engine.ai.reasons import card_name, reason, wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.deal import Deal
    from engine.ui.parts import Parts


def advise(parts: "Parts", deal: "Deal") -> "Generator[None, None, tuple[int, str]]":
    yield
    view = deal.view(deal.turn)
    weighed = yield from weigh(view)
    found, move = reason(view, weighed), weighed[0][1]
    if found:
        return move, wording(parts.texts("reason"), found)
    return move, parts.texts("table")("plain", card=card_name(move))
