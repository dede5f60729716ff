"""Master's choice for the player, with its reason in words."""

from engine.ai.coach import weigh
from engine.loader import borrow
from engine.rules.cards import NO_CARD, card_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.deal import Deal
    from engine.ui.parts import Parts


def advise(parts: "Parts", deal: "Deal") -> "Generator[None, None, tuple[int, str]]":
    yield
    view = deal.view(deal.turn)
    weighed = yield from weigh(view)
    best = weighed[0][1]
    parts.scene.show_hand(view.hand, view.legal_moves(), card_of(best))
    yield  # the card is raised at once, since its reason takes more thought
    # These are the two halves of `explain`. The table leaves room for only one at a time.
    found = yield from borrow("engine.ai.reasons").reason(view, weighed)
    wording = borrow("engine.ui.kit.reasonwords").wording
    return best, wording(parts.texts("reason"), view, weighed, NO_CARD, found)
