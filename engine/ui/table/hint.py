"""Master's choice for the player, with its reason in words."""

from engine.ai.coach import weigh
from engine.rules.cards import card_of
from engine.ui.kit.explain import explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.play.ledger import Ledger
    from engine.ui.parts import Parts


def advise(parts: "Parts", ledger: "Ledger") -> "Generator[None, None, tuple[int, str]]":
    deal = ledger.deal
    view = deal.view(deal.turn)
    weighed = ledger.foreseen(deal) or (yield from weigh(view))
    best = weighed[0][1]
    parts.scene.show_hand(view.hand, view.legal_moves(), card_of(best))
    yield  # the card is raised at once, since its reason takes more thought
    return best, (yield from explain(parts.texts, view, weighed))
