"""Cards sliding about the stage. Each move here is a job: it yields between frames.

The board sends the whole rectangle around whatever has changed on the page. So two changes that
lie far apart get a `yield 0` between them, and a frame each.
"""

from micropython import const

from engine.rules.cards import card_of
from engine.save import SPEED
from engine.ui.stage import BACK, HAND_Y, SLOTS, STOCK, Sprite, hand_x

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.rules.deal import Deal
    from engine.ui.screen import Job

_FRAME = const(20)
_PACES = (160, 100, 55)  # percent of the usual time, by the speed setting
_HURRIED = const(25)
_THEIR_X = const(68)
_THEIR_Y = const(-16)


class Motion:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._stage = game.stage
        self.hurried = False

    def paced(self, milliseconds: int) -> int:
        pace = _HURRIED if self.hurried else _PACES[self._game.record.settings[SPEED]]
        return milliseconds * pace // 100

    def deal(self, hand: "list[int]") -> "Job":
        stage = self._stage
        for sprite in stage.hand:
            sprite.hide()
        stage.show_their_hand(0)
        stage.show_stock(52)
        for index, card in enumerate(hand):
            sprite = stage.hand[index]
            sprite.show(card, STOCK[0], STOCK[1], stage.plain)
            stage.back.show(BACK, STOCK[0], STOCK[1], stage.plain)
            paths = ((sprite, hand_x(index, 6), HAND_Y), (stage.back, _THEIR_X, _THEIR_Y))
            yield from self._slide(130, paths)
            stage.back.hide()
            stage.show_their_hand(index + 1)
            yield 0
            stage.show_stock(50 - 2 * index)

    def play(self, move: int, side: int, held: int) -> "Job":
        """Slide a card to the trick, from a hand that held this many."""
        stage = self._stage
        x, y = _THEIR_X, _THEIR_Y
        if side:
            stage.show_their_hand(held - 1)
        else:
            sprite = next(one for one in stage.hand if one.card == card_of(move))
            x, y = sprite.grid.x, sprite.grid.y
            sprite.hide()
        stage.trick[side].show(move, x, y, stage.plain)
        yield from self._slide(170, ((stage.trick[side], SLOTS[side][0], SLOTS[side][1]),))

    def take(self, side: int) -> "Job":
        """Sweep the trick to the points of the side that won it."""
        near, far = self._stage.trick
        y = -34 if side else 128
        yield from self._slide(220, ((near, 136, y), (far, 136, y)))
        near.hide()
        far.hide()

    def draw(self, deal: "Deal", seat: int) -> "Job":
        """Show the two draws that the deal has just made, the winner's first."""
        stage, hand = self._stage, deal.hands[seat]
        for order in (0, 1):
            stage.show_stock(deal.stock + 1 - order)
            if deal.turn ^ order == seat:
                card = deal.deck[50 - deal.stock + order]
                index = hand.index(card)
                stage.show_hand(hand)
                stage.hand[index].show(card, STOCK[0], STOCK[1], stage.plain)
                yield from self._slide(190, ((stage.hand[index], hand_x(index, 6), HAND_Y),))
            else:
                stage.back.show(BACK, STOCK[0], STOCK[1], stage.plain)
                yield from self._slide(120, ((stage.back, _THEIR_X, _THEIR_Y),))
                stage.back.hide()
                stage.show_their_hand(6)
                yield 0

    def _slide(self, milliseconds: int, paths: "tuple[tuple[Sprite, int, int], ...]") -> "Job":
        """Go by the clock, so that a slow frame never makes a slow game, and ease to a stop."""
        starts = [(path[0].grid.x, path[0].grid.y) for path in paths]
        began = self._game.now - _FRAME // 2
        left = 256
        while left:
            left = max(0, 256 - 256 * (self._game.now - began) // self.paced(milliseconds))
            for index in range(len(paths)):
                sprite, x, y = paths[index]
                sprite.grid.x = x + (starts[index][0] - x) * left * left // 65536
                sprite.grid.y = y + (starts[index][1] - y) * left * left // 65536
            yield _FRAME if left else 0
