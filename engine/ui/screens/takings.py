"""Who took which scoring cards in a deal, for the screens that show it."""

from engine.art import MUTED
from engine.rules.cards import POINTS
from engine.ui.kit.canvas import FROM_RIGHT, points_ink, signed
from engine.ui.kit.cardface import draw_small_card
from engine.ui.kit.wording import player_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.screen import Screen


def draw_takings(screen: "Screen", session: "Session") -> None:
    canvas, deal = screen.canvas, session.deal
    names = player_names(screen.parts.say, session)
    for seat, y in ((1, 15), (0, 50)):
        canvas.text(names[seat], 4, y)
        canvas.text(signed(deal.points[seat]), 157, y, points_ink(deal.points[seat]), FROM_RIGHT)
        cards = [card for card in range(52) if POINTS[card] and deal.takers[card] == seat]
        cards.sort(key=lambda card: card - 100 * POINTS[card])
        for index, card in enumerate(cards):
            draw_small_card(canvas, 3 + 14 * index, y + 10, card)
        if not cards:
            canvas.text(screen.say("nothing"), 4, y + 16, MUTED)
