"""The look of the table: the felt on the canvas, with cards above it.

Side 0 is the player at the bottom of the screen, and side 1 the other.
"""

import displayio

from engine import art
from engine.art import COLOURS, EDGE, FELT, GOLD, NAVY, PANEL, PAPER, SHADE, TEXT, make_palette
from engine.rules.cards import NO_CARD, POINTS, SUIT, card_at
from engine.rules.deal import NOBODY
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT, Canvas, points_ink, signed
from engine.ui.kit.cardface import HEIGHT, WIDTH, draw_back, draw_card
from engine.ui.kit.names import PIPS, card_name, rank_name
from engine.ui.kit.screencanvas import ScreenCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.rules.deal import Deal
    from engine.texts import Texts

STOCK = (5, 22)
SLOTS = ((72, 29), (45, 24))  # by side, where a played card lies
BARS = (117, 0)
HAND_Y = 81
RAISED, SUNK = 4, 2  # how far a card in hand moves
MESSAGE_Y = 68
BACK = -2  # a card that is face down


def hand_x(index: int, count: int) -> int:
    return 81 - 13 * count + 26 * index


class Sprite(Canvas):
    """A card that can move without the felt being drawn again."""

    def __init__(self, group: displayio.Group, palette: displayio.Palette) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.card = NO_CARD
        self.grid = displayio.TileGrid(self.bitmap, pixel_shader=palette)
        self.hide()
        group.append(self.grid)

    def show(self, card: int, x: int, y: int, palette: displayio.Palette) -> None:
        # Each is set only if it differs, as setting it makes the board send the card again.
        grid = self.grid
        if card != self.card:
            self.card = card
            if card == BACK:
                draw_back(self, 0, 0)
            else:
                draw_card(self, 0, 0, card)
        if grid.pixel_shader is not palette:
            grid.pixel_shader = palette
        if grid.hidden:
            grid.hidden = False
        grid.x = x
        grid.y = y

    def hide(self) -> None:
        if not self.grid.hidden:
            self.grid.hidden = True
            self.grid.y = 128  # or the board may send its old place once more, after a new screen


class TableScene:
    def __init__(self, canvas: ScreenCanvas) -> None:
        self._canvas = canvas
        group = self._group = canvas.new_group()
        self.plain, self.lit, self.dim = make_palette(), make_palette(), make_palette()
        self.lit[EDGE] = COLOURS[GOLD]
        for index in range(PAPER, art.RED + 1):
            self.dim[index] = (COLOURS[index] >> 1 & 0x7F7F7F) + (COLOURS[index] >> 3 & 0x1F1F1F)
        self.dim[PAPER] = 0x9CB4A4
        self.message = ""  # the line above the hand
        self._message_width = 0
        self.advising = False  # the message is in a panel, until the middle is painted again
        # The mark of whose turn it is. The lit palette has gold at 1, which is a font's ink.
        self._turn = displayio.TileGrid(
            TEXT.sheet, pixel_shader=self.lit, tile_width=TEXT.cell, tile_height=TEXT.height, x=1
        )
        self._turn[0] = TEXT.cells("▶")[0]
        group.append(self._turn)
        self.hand = [Sprite(group, self.plain) for _ in range(6)]
        self._held = 0
        self._face_up = False
        self._bare = False  # the felt is fresh, and needs no clearing
        self._their_cards: "list[int]" = []
        self.trick = [Sprite(group, self.plain) for _ in range(2)]
        self.back = self.trick[1]  # cards are drawn only when no trick lies there

    def take_apart(self) -> None:
        """The sprites hold 5 KB, which one stray pointer to the scene or its group would keep.

        The firmware's audio output has such a pointer, to whatever lies just after its buffer.
        """
        while len(self._group):
            self._group.pop()
        self.hand.clear()
        self.trick.clear()

    def is_shown(self) -> bool:
        return self._canvas.group is self._group

    def paint_felt(self, texts: "Texts", session: "Session", seat: int) -> None:
        canvas, common = self._canvas, texts("common")
        canvas.clear(group=self._group)
        self.message, self._message_width, self.advising = "", 0, False
        self._face_up, self._bare = session.face_up, True
        if session.seats[1].title and not session.face_up:
            canvas.text(common(session.seats[1].title), 7, 12, art.MUTED)
        captions = session.captions(texts)
        for side in (0, 1):
            whose, top = seat ^ side, BARS[side]
            name = common(session.seats[whose].name)
            if session.races:
                canvas.race(top, name, session.totals[whose], whose)
            else:
                canvas.box(0, top, 160, 11, PANEL)
                canvas.text(name, 7, top + 2)
                canvas.text(captions[whose], 98, top + 2, art.MUTED, CENTRED)

    def paint_deal(self, deal: "Deal", seat: int) -> None:
        """Everything that changes during a deal, as it stands between two plays."""
        self.paint_middle(deal, seat)
        self._their_cards = deal.hands[1 - seat]
        self.show_their_hand(len(self._their_cards))
        self.show_hand(deal.hands[seat])
        self.show_points(deal, seat, 0)
        self.show_points(deal, seat, 1)

    def paint_middle(self, deal: "Deal", seat: int) -> None:
        self.clear_middle()
        for x, y in SLOTS:
            self._canvas.framed(x, y, WIDTH, HEIGHT, SHADE, FELT)
        if deal.stock:
            self._canvas.framed(STOCK[0] + 2, STOCK[1] + 1, WIDTH, HEIGHT, EDGE, PAPER)
            draw_back(self._canvas, STOCK[0], STOCK[1])
        if not deal.endgame:  # which has no stock, and every card in sight
            self.show_stock(deal.stock)
            for row, suit in enumerate((3, 0, 2, 1)):
                self._canvas.text(PIPS[suit], 108, 24 + 11 * row, art.LIGHT_INKS[suit])
                points = POINTS[card_at(suit, 0)]
                if abs(points) > 1:  # there is no room for the ones
                    self._canvas.text(signed(points), 150, 24 + 11 * row, points_ink(points))
            self.show_takers(deal)
        if deal.lead != NO_CARD:
            side = deal.turn ^ 1 ^ seat
            self.trick[side].show(deal.lead, SLOTS[side][0], SLOTS[side][1], self.plain)

    def clear_middle(self) -> None:
        top = 21 if self._face_up else 20
        if not self._bare:
            self._canvas.box(0, top, 160, MESSAGE_Y + 10 - top, FELT)
        self._bare = False
        self.message, self._message_width, self.advising = "", 0, False
        for sprite in self.trick:
            sprite.hide()

    def show_stock(self, count: int) -> None:
        """The count lies on the stock, where no message can cover it."""
        canvas, (x, y) = self._canvas, STOCK
        if count:
            canvas.plate(x + 4, y + 11, 16, 11, PANEL)
        else:
            canvas.box(x, y, WIDTH + 2, HEIGHT + 1, FELT)
            canvas.framed(x, y, WIDTH, HEIGHT, SHADE, FELT)
        canvas.text(str(count), x + 12, y + 13, PAPER, CENTRED)

    def show_their_hand(self, count: int) -> None:
        canvas = self._canvas
        if self._face_up:
            canvas.box(0, 11, 160, 10, FELT)
            for index, card in enumerate(self._their_cards):
                x = hand_x(index, count)
                canvas.box(x, 11, WIDTH, 9, PAPER)
                canvas.box(x, 20, WIDTH, 1, (EDGE, GOLD, art.RED)[max(-1, min(POINTS[card], 1))])
                canvas.text(card_name(card), x + 12, 12, art.BLUE + SUIT[card], CENTRED)
            return
        canvas.box(44, 11, 72, 8, FELT)
        for x in range(80 - 6 * count, 80 + 6 * count, 12):
            canvas.box(x, 11, 12, 7, EDGE)
            canvas.box(x + 1, 11, 10, 6, PAPER)
            canvas.box(x + 2, 11, 8, 5, NAVY)
            canvas.box(x + 5, 12, 2, 2, art.SKY)

    def show_hand(self, cards: "list[int]", legal: "list[int] | None" = None, at: int = -1) -> None:
        """The card `at` is raised and lit. Those not `legal` are dimmed and sunk."""
        self._held = len(cards)
        for index in range(6):
            if index >= len(cards):
                self.hand[index].hide()
                continue
            card, y, palette = cards[index], HAND_Y, self.plain
            if card == at:
                y, palette = HAND_Y - RAISED, self.lit
            elif legal and card not in legal:
                y, palette = HAND_Y + SUNK, self.dim
            self.hand[index].show(card, hand_x(index, len(cards)), y, palette)

    def settle_hand(self) -> None:
        """Level and undim the cards in hand, leaving any gap."""
        for index, sprite in enumerate(self.hand):
            if not sprite.grid.hidden:
                sprite.show(sprite.card, hand_x(index, self._held), HAND_Y, self.plain)

    def show_points(self, deal: "Deal", seat: int, whose: int) -> None:
        points, top = deal.points[whose], BARS[seat ^ whose] + 2
        self._canvas.box(141, top, 16, 7, PANEL)
        self._canvas.text(
            signed(points), 156, top, points_ink(-points if seat ^ whose else points), FROM_RIGHT
        )

    def show_takers(self, deal: "Deal", only: "tuple[int, ...]" = ()) -> None:
        """The scoring cards. One that is taken sits on a chip: light gold or dark blue, by seat."""
        for row, suit in enumerate((3, 0, 2, 1)):
            x, y = 117, 23 + 11 * row
            for rank in (0, 4, 8, 9, 12):
                card = card_at(suit, rank)
                if not POINTS[card]:
                    continue
                width, taker = 12 if rank == 8 else 8, deal.takers[card]
                if (card in only or not only) and not deal.endgame:
                    if taker != NOBODY:
                        self._canvas.plate(x, y, width, 9, (GOLD, NAVY)[taker])
                    ink = (PANEL, art.SKY, PAPER)[taker]
                    self._canvas.text(rank_name(card), x + width // 2, y + 1, ink, CENTRED)
                x += width + 1

    def show_battery(self, bars: int) -> None:
        """The table has no room for good news."""
        if self._face_up:
            return
        self._canvas.box(144, 13, 13, 7, FELT)
        if not bars:
            self._canvas.battery(144, 13, bars)

    def show_turn(self, side: int) -> None:
        """Side -1 is nobody's turn."""
        self._turn.y = BARS[side] + 2 if side >= 0 else 128

    def advise(self, words: str) -> None:
        """Open a panel with room for two lines, over the foot of the table."""
        self.advising = True
        self.tell(words, GOLD)

    def tell(self, message: str, ink: int = PAPER) -> None:
        canvas, width = self._canvas, self._message_width
        self.message = message
        if self.advising:
            canvas.box(0, MESSAGE_Y - 11, 160, 21, PANEL)
            lines = min(2, len(message.split("|")))
            canvas.text(message, 80, MESSAGE_Y - 5 * lines, ink, CENTRED)
            return
        if width:
            canvas.box(max(0, 80 - (width - 1) // 2), MESSAGE_Y, min(width, 159), 9, FELT)
        self._message_width = canvas.text(message, 80, MESSAGE_Y, ink, CENTRED)
