"""Cards sliding about the table. Each move here is a job: it yields between frames.

The board sends the whole rectangle around whatever has changed on the canvas. So two changes that
lie far apart get a `yield 0` between them, and a frame each.
"""

from micropython import const

from engine.rules.cards import card_of
from engine.save.settings import SPEED
from engine.ui.table.scene import BACK, HAND_Y, SLOTS, STOCK, Sprite, hand_x

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.device.clock import Clock
    from engine.rules.deal import Deal
    from engine.save.settings import Settings
    from engine.ui.screen import Job
    from engine.ui.table.scene import TableScene

_FRAME = const(20)
_PACES = (160, 100, 55)  # percent of the usual time, by the speed setting
_HURRIED = const(25)
_THEIR_X = const(68)
_THEIR_Y = const(-16)


class Motion:
    def __init__(self, clock: "Clock", settings: "Settings") -> None:
        self._clock = clock
        self._settings = settings
        self.hurried = False

    def paced(self, milliseconds: int) -> int:
        pace = _HURRIED if self.hurried else _PACES[self._settings[SPEED]]
        return milliseconds * pace // 100

    def deal(self, scene: "TableScene", hand: "list[int]") -> "Job":
        for sprite in scene.hand:
            sprite.hide()
        scene.show_their_hand(0)
        scene.show_stock(52)
        for index, card in enumerate(hand):
            sprite = scene.hand[index]
            sprite.show(card, STOCK[0], STOCK[1], scene.plain)
            scene.back.show(BACK, STOCK[0], STOCK[1], scene.plain)
            paths = ((sprite, hand_x(index, 6), HAND_Y), (scene.back, _THEIR_X, _THEIR_Y))
            yield from self._slide(130, paths)
            scene.back.hide()
            scene.show_their_hand(index + 1)
            yield 0
            scene.show_stock(50 - 2 * index)

    def play(self, scene: "TableScene", move: int, side: int, held: int) -> "Job":
        """Slide a card to the trick, from a hand that held this many."""
        x, y = _THEIR_X, _THEIR_Y
        if side:
            scene.show_their_hand(held - 1)
        else:
            sprite = next(one for one in scene.hand if one.card == card_of(move))
            x, y = sprite.grid.x, sprite.grid.y
            sprite.hide()
        scene.trick[side].show(move, x, y, scene.plain)
        yield from self._slide(170, ((scene.trick[side], SLOTS[side][0], SLOTS[side][1]),))

    def take(self, scene: "TableScene", side: int) -> "Job":
        """Sweep the trick to the points of the side that won it."""
        near, far = scene.trick
        y = -34 if side else 128
        yield from self._slide(220, ((near, 136, y), (far, 136, y)))
        near.hide()
        far.hide()

    def draw(self, scene: "TableScene", deal: "Deal", seat: int) -> "Job":
        """Show the two draws that the deal has just made, the winner's first."""
        hand = deal.hands[seat]
        for order in (0, 1):
            scene.show_stock(deal.stock + 1 - order)
            if deal.turn ^ order == seat:
                card = deal.deck[50 - deal.stock + order]
                index = hand.index(card)
                scene.show_hand(hand)
                scene.hand[index].show(card, STOCK[0], STOCK[1], scene.plain)
                yield from self._slide(190, ((scene.hand[index], hand_x(index, 6), HAND_Y),))
            else:
                scene.back.show(BACK, STOCK[0], STOCK[1], scene.plain)
                yield from self._slide(120, ((scene.back, _THEIR_X, _THEIR_Y),))
                scene.back.hide()
                scene.show_their_hand(6)
                yield 0

    def _slide(self, milliseconds: int, paths: "tuple[tuple[Sprite, int, int], ...]") -> "Job":
        """Go by the clock, so that a slow frame never makes a slow game, and ease to a stop."""
        starts = [(path[0].grid.x, path[0].grid.y) for path in paths]
        began = self._clock.now - _FRAME // 2
        left = 256
        while left:
            left = max(0, 256 - 256 * (self._clock.now - began) // self.paced(milliseconds))
            for index in range(len(paths)):
                sprite, x, y = paths[index]
                sprite.grid.x = x + (starts[index][0] - x) * left * left // 65536
                sprite.grid.y = y + (starts[index][1] - y) * left * left // 65536
            yield _FRAME if left else 0
