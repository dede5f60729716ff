"""Master's choice for the player, with its reason in words."""

from engine.loader import borrow
from engine.texts import Section
from engine.ui.cardface import card_name
from engine.ui.page import signed
from engine.ui.wording import SUITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.game import Game
    from engine.rules.deal import Deal


def advise(game: "Game", deal: "Deal") -> "Generator[None, None, tuple[int, str]]":
    advice = borrow("engine.ai", "advice")
    yield
    move, reason, number = yield from advice.hint(deal.view(deal.turn))
    say = Section(game.record.language, "hint")
    suit = game.say(SUITS[number % 4])
    return move, say(reason or "plain", card=card_name(move), points=signed(number), suit=suit)
