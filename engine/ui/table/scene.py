"""The look of the table, drawn on the canvas.

Side 0 is the player at the bottom of the screen, and side 1 the other.
"""

from engine import art
from engine.art import BLACK, EDGE, FELT, GOLD, MUTED, NAVY, PANEL, PAPER, SHADE
from engine.rules.cards import NO_CARD, POINTS, SUIT
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT, points_ink, signed
from engine.ui.kit.cardface import HEIGHT, WIDTH, draw_card
from engine.ui.kit.faces import draw_face
from engine.ui.kit.names import card_name
from engine.ui.table.floating import Floating
from engine.ui.table.legend import draw_legend
from engine.ui.table.rival import mood_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.rules.deal import Deal
    from engine.texts import Texts
    from engine.ui.kit.screencanvas import ScreenCanvas

SLOTS = ((67, 23), (40, 23))  # by side, where a played card lies
BARS = (117, 0)
HAND_Y = 82
RAISED, SUNK = 4, 1  # how far a card in hand moves
MESSAGE_Y = 66
_ADVICE_Y = 58  # the panel lies below the trick and the legend, and covers neither
_PORTRAIT = 33  # the width and height of the opponent's corner

# How a card in hand looks: its place, its edge and its paper.
_LEVEL = (HAND_Y, EDGE, PAPER)
_RAISED = (HAND_Y - RAISED, GOLD, PAPER)
_DIMMED = (HAND_Y + SUNK, EDGE, MUTED)


def hand_x(index: int, count: int) -> int:
    return 81 - 13 * count + 26 * index


class TableScene:
    """One painting of the table. It knows what shows, until something else clears the canvas."""

    def __init__(self, canvas: "ScreenCanvas", session: "Session") -> None:
        self._canvas = canvas
        self._face_up = session.face_up
        # A hand that is face up takes the portrait's room.
        self._portrait = None if session.face_up else session.seats[1].portrait
        self._name_xs = (7, 7 if self._portrait is None else _PORTRAIT + 7)
        self._mood = -1
        self._battery_low = False
        self.floating = Floating(canvas)
        self.hand: "list[int]" = []  # as it shows, with NO_CARD for a gap
        self._looks: "list[tuple[int, int, int]]" = []
        self.dropped_at: "tuple[int, int] | None" = None  # where a pointer let go of a card
        self.remark = ""  # what the opponent is saying
        self.message = ""  # the line above the hand
        self._message_width = 0
        self.advising = False  # the message is in a panel

    def paint_felt(self, texts: "Texts", session: "Session", seat: int) -> None:
        """Begin the picture, with the two bars."""
        canvas, captions = self._canvas, session.captions(texts)
        canvas.clear()
        for side in (0, 1):
            whose, top = seat ^ side, BARS[side]
            if session.races:
                canvas.race(top, "", session.totals[whose], whose)
            else:
                canvas.box(0, top, 160, 11, PANEL)
                canvas.text(captions[whose], 101, top + 2, MUTED, CENTRED)
            canvas.text(texts("common")(session.seats[whose].name), self._name_xs[side], top + 2)

    def paint_deal(self, deal: "Deal", seat: int) -> None:
        """Lay out the deal as it stands between two plays, all but the player's hand."""
        self.show_slot(0)
        self.show_slot(1)
        if deal.lead != NO_CARD:
            self.show_slot(deal.turn ^ 1 ^ seat, deal.lead)
        if not deal.endgame:  # which has no stock, and every card in sight
            self.show_stock(deal.stock)
            draw_legend(self._canvas, deal)
        self.show_rival(mood_in(deal), "")
        self.show_their_hand(deal.hands[1 - seat])
        self.show_points(deal, seat, 0)
        self.show_points(deal, seat, 1)

    def clear_middle(self) -> None:
        """Clear the trick, the legend and the message, to make room for a dialog."""
        self.floating.remove()
        self.close_advice()
        self.tell("")
        self._canvas.box(_PORTRAIT, 22, 160 - _PORTRAIT, _ADVICE_Y - 22, FELT)

    def show_slot(self, side: int, move: int = NO_CARD, edge: int = EDGE) -> None:
        """Draw a side's place in the trick, empty or with a card."""
        x, y = SLOTS[side]
        if move == NO_CARD:
            self._canvas.framed(x, y, WIDTH, HEIGHT, SHADE, FELT)
        else:
            draw_card(self._canvas, x, y, move, edge)

    def show_stock(self, count: int) -> None:
        """The stock lies on its side, with its count on top."""
        canvas = self._canvas
        if count:
            canvas.framed(2, 53, 30, 4, EDGE, PAPER)
            canvas.framed(2, 36, 30, 19, EDGE, PAPER)
            canvas.framed(4, 38, 26, 15, art.BLUE, NAVY)
        else:
            canvas.box(2, 36, 30, 21, FELT)
            canvas.framed(2, 36, 30, 19, SHADE, FELT)
        canvas.text(str(count), 17, 42, PAPER if count else MUTED, CENTRED)

    def show_rival(self, mood: int, remark: str) -> None:
        """Draw the opponent's face, and a remark in place of their hand. If none, show it next."""
        canvas = self._canvas
        if self._portrait is None:
            return
        if mood != self._mood:
            self._mood = mood
            canvas.box(0, 0, _PORTRAIT, _PORTRAIT, SHADE)
            draw_face(canvas, 0, 1, self._portrait, mood)
        if remark != self.remark:
            self.remark = remark
            canvas.box(_PORTRAIT, 11, 160 - _PORTRAIT, 10, FELT)
            if remark:
                width = min(art.TEXT.width_of(remark) + 5, 157 - _PORTRAIT)
                canvas.plate(_PORTRAIT + 3, 11, width, 10, PAPER)
                for step in range(3):  # the tail
                    canvas.box(_PORTRAIT + step, 18 - step, 2, 1 + step, PAPER)
                canvas.text(remark, _PORTRAIT + 6, 12, BLACK)

    def show_their_hand(self, cards: "list[int]") -> None:
        canvas, count = self._canvas, len(cards)
        if self._face_up:
            canvas.box(0, 11, 160, 10, FELT)
            for index, card in enumerate(cards):
                x = hand_x(index, count)
                canvas.box(x, 11, WIDTH, 9, PAPER)
                canvas.box(x, 20, WIDTH, 1, (EDGE, GOLD, art.RED)[max(-1, min(POINTS[card], 1))])
                canvas.text(card_name(card), x + 12, 12, art.BLUE + SUIT[card], CENTRED)
        elif not self.remark:
            canvas.box(44, 11, 72, 8, FELT)
            for x in range(80 - 6 * count, 80 + 6 * count, 12):
                canvas.box(x, 11, 12, 7, EDGE)
                canvas.box(x + 1, 11, 10, 6, PAPER)
                canvas.box(x + 2, 11, 8, 5, NAVY)
                canvas.box(x + 5, 12, 2, 2, art.SKY)

    def show_hand(
        self, cards: "list[int]", legal: "list[int] | None" = None, at: int = NO_CARD
    ) -> None:
        """Draw what has changed. The card `at` is raised, and those not `legal` are dimmed."""
        if len(cards) != len(self.hand):
            if self.hand:
                self._canvas.box(0, HAND_Y - RAISED, 160, RAISED + HEIGHT + SUNK, FELT)
            self.hand, self._looks = [NO_CARD] * len(cards), [_LEVEL] * len(cards)
        for index, card in enumerate(cards):
            look = _DIMMED if legal and card not in legal else _LEVEL
            if card == at != NO_CARD:
                look = _RAISED
            if card != self.hand[index] or look != self._looks[index]:
                self._draw_in_hand(index, card, look)

    def take_from_hand(self, card: int) -> int:
        """Leave a gap where this card was, and return its x."""
        index = self.hand.index(card)
        self._draw_in_hand(index, NO_CARD, _LEVEL)
        return hand_x(index, len(self.hand))

    def _draw_in_hand(self, index: int, card: int, look: "tuple[int, int, int]") -> None:
        x = hand_x(index, len(self.hand))
        if self.hand[index] != NO_CARD:
            self._canvas.box(x, HAND_Y - RAISED, WIDTH, RAISED + HEIGHT + SUNK, FELT)
        if card != NO_CARD:
            draw_card(self._canvas, x, look[0], card, look[1], look[2])
        self.hand[index], self._looks[index] = card, look

    def show_points(self, deal: "Deal", seat: int, whose: int) -> None:
        points, top = deal.points[whose], BARS[seat ^ whose] + 2
        self._canvas.box(141, top, 16, 7, PANEL)
        self._canvas.text(
            signed(points), 156, top, points_ink(-points if seat ^ whose else points), FROM_RIGHT
        )

    def show_battery(self, bars: int) -> None:
        """The table has no room for good news."""
        if self._battery_low != (not bars):
            self._battery_low = not bars
            self.floating.remove()  # until its next frame
            self._canvas.box(144, 50, 13, 7, FELT)
            if not bars:
                self._canvas.battery(144, 50, bars)

    def show_turn(self, side: int) -> None:
        for each in (0, 1):
            ink = GOLD if each == side else PANEL
            self._canvas.text("▶", self._name_xs[each] - 6, BARS[each] + 2, ink)

    def advise(self, words: str) -> None:
        """Open a panel with room for two lines."""
        self.advising = True
        self.tell(words, GOLD)

    def close_advice(self) -> None:
        if self.advising:
            self._canvas.box(0, _ADVICE_Y, 160, 20, FELT)
            self.advising, self.message, self._message_width = False, "", 0

    def tell(self, message: str, ink: int = PAPER) -> None:
        canvas, width = self._canvas, self._message_width
        self.message = message
        if self.advising:
            canvas.box(0, _ADVICE_Y, 160, 20, PANEL)
            canvas.text(message, 80, _ADVICE_Y + (1 if "|" in message else 6), ink, CENTRED)
            return
        if width:
            canvas.box(max(0, 80 - (width - 1) // 2), MESSAGE_Y, min(width, 159), 9, FELT)
        self._message_width = canvas.text(message, 80, MESSAGE_Y, ink, CENTRED)
