"""The review's picture: a trick with both hands, and each seat's points through the deal."""

from engine.art import EDGE, FELT, GOLD, MINT, PANEL, PINK, SEAT_INKS, SHADE
from engine.rules.cards import ACE, card_of
from engine.ui.kit.canvas import FROM_RIGHT, signed
from engine.ui.kit.cardface import draw_small_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.ledger import Ledger
    from engine.rules.deal import Deal
    from engine.ui.kit.canvas import Canvas

_HANDS = (60, 14)  # by seat, the top of its row of cards
_ARROWS = "▼▲"  # by seat, pointing at that row
_FIRST_X = 103  # where the chart has the first trick


def trick_column(number: int) -> "tuple[int, int, int, int]":
    return _FIRST_X + 2 * number, 14, 2, 67


class DealChart:
    def __init__(self, canvas: "Canvas", deal: "Deal") -> None:
        self._canvas = canvas
        self._deal = deal
        self._totals = ([0], [0])  # by seat, before each trick and after the last
        for number in range(len(deal.moves) // 2):
            trick = deal.trick(number)
            for seat, totals in enumerate(self._totals):
                totals.append(totals[-1] + (trick.points if trick.winner == seat else 0))

    def draw(self, number: int, hands: "list[list[int]]", better: int) -> None:
        """`hands` are those before the trick, and `better` is a card to light."""
        canvas, trick = self._canvas, self._deal.trick(number)
        for seat, move, x in ((trick.leader, trick.lead, 26), (1 - trick.leader, trick.reply, 54)):
            draw_small_card(canvas, x, 37, move, GOLD if seat == trick.winner else EDGE)
            canvas.text(_ARROWS[seat], x - 9, 44, SEAT_INKS[seat])
            for column, card in enumerate(hands[seat]):
                x, y = 3 + 15 * column, _HANDS[seat]
                if card == card_of(move):
                    canvas.framed(x, y, 14, 21, SHADE, FELT)
                    continue
                if card == better:
                    canvas.plate(x - 1, y - 1, 16, 23, GOLD)
                draw_small_card(canvas, x, y, card, GOLD if card == better else EDGE)
        if trick.lead >= ACE:
            canvas.text("♠" if trick.lead == ACE else "♥", 4, 44, GOLD)
        for seat, y in ((0, 50), (1, 38)):  # each beside its own row
            canvas.text(signed(self._totals[seat][number + 1]), 93, y, SEAT_INKS[seat], FROM_RIGHT)
        self._draw_curves(number)

    def mark(self, plays: "list[int]", ledger: "Ledger") -> None:
        """Under the curves: a mistake is taller the more it cost, and a good find is green."""
        self._canvas.box(101, 73, 56, 7, PANEL)
        for index in plays:
            cost = ledger.costs[index]
            height = min(7, 2 + cost // 100)
            self._canvas.box(
                _FIRST_X + (index & ~1), 80 - height, 2, height, PINK if cost else MINT
            )

    def _draw_curves(self, number: int) -> None:
        """The player's curve is the thick one."""
        box, both = self._canvas.box, self._totals[0] + self._totals[1]
        top, span = max(both), max(10, max(both) - min(both))
        box(100, 14, 58, 67, PANEL)
        box(_FIRST_X + 2 * number, 14, 2, 58, FELT)
        box(101, 18 + top * 52 // span, 56, 1, SHADE)
        for seat in (1, 0):
            totals, left = self._totals[seat], 0
            for index in range(1, len(totals) + 1):  # a level stretch is one box
                if index == len(totals) or totals[index] != totals[left]:
                    y, x = 18 + (top - totals[left]) * 52 // span, 102 + 2 * left
                    box(x, y, 2 * (index - left), 2 - seat, SEAT_INKS[seat])
                    if left:
                        before = 18 + (top - totals[left - 1]) * 52 // span
                        box(x, min(before, y), 1, abs(y - before) + 2 - seat, SEAT_INKS[seat])
                    left = index
