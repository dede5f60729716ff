"""Master's choice for the player, with its reason in words."""

from engine.loader import borrow
from engine.ui.kit.canvas import signed
from engine.ui.kit.cardface import card_name
from engine.ui.kit.wording import SUITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.deal import Deal
    from engine.ui.parts import Parts


def advise(parts: "Parts", deal: "Deal") -> "Generator[None, None, tuple[int, str]]":
    advice = borrow("engine.ai.advice")
    yield
    move, reason, number = yield from advice.hint(deal.view(deal.turn))
    say = parts.texts("hint")
    suit = parts.say(SUITS[number % 4])
    return move, say(reason or "plain", card=card_name(move), points=signed(number), suit=suit)
