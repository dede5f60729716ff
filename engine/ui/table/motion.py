"""Cards sliding about the table. Each move here is a job: it yields between frames."""

from micropython import const

from engine.art import GOLD
from engine.rules.cards import NO_CARD, card_of
from engine.save.settings import SPEED
from engine.ui.kit.cardface import draw_back, draw_card
from engine.ui.table.scene import HAND_Y, RAISED, SLOTS, hand_x

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.device.clock import Clock
    from engine.rules.deal import Deal
    from engine.save.settings import Settings
    from engine.ui.screen import Job
    from engine.ui.table.scene import TableScene

    Spot = tuple[int, int]

_FRAME = const(20)
_PACES = (160, 100, 55)  # percent of the usual time, by the speed setting
_HURRIED = const(25)
_STOCK = (5, 29)
_THEIR_HAND = (68, -16)
_POINTS = ((136, 114), (136, -20))  # by side


class Motion:
    def __init__(self, clock: "Clock", settings: "Settings") -> None:
        self._clock = clock
        self._settings = settings
        self.hurried = False

    def paced(self, milliseconds: int) -> int:
        pace = _HURRIED if self.hurried else _PACES[self._settings[SPEED]]
        return milliseconds * pace // 100

    def deal(self, scene: "TableScene", deal: "Deal", seat: int) -> "Job":
        hand, theirs = deal.hands[seat], deal.hands[1 - seat]
        scene.show_hand([NO_CARD] * 6)
        scene.show_their_hand([])
        for index in range(6):
            scene.show_stock(50 - 2 * index)
            yield from self._draw_mine(scene, hand, index, 130)
            scene.show_their_hand(theirs[: index + 1])

    def play(self, scene: "TableScene", move: int, side: int) -> "Job":
        """Slide a card from a hand to the trick."""
        start = _THEIR_HAND if side else (scene.take_from_hand(card_of(move)), HAND_Y - RAISED)
        start, scene.dropped_at = scene.dropped_at or start, None
        draw_card(scene.floating.card, 0, 0, move)
        yield from self._slide(scene, start, SLOTS[side], 170)
        scene.floating.land()

    def take(self, scene: "TableScene", move: int, side: int) -> "Job":
        """The card that won picks up the other, and sweeps it to the points of its side."""
        draw_card(scene.floating.card, 0, 0, move, GOLD)
        scene.show_slot(side)
        yield from self._slide(scene, SLOTS[side], SLOTS[1 - side], 80)
        scene.floating.land()
        yield 0
        scene.show_slot(1 - side)
        yield from self._slide(scene, SLOTS[1 - side], _POINTS[side], 160)
        scene.floating.remove()

    def draw(self, scene: "TableScene", deal: "Deal", seat: int) -> "Job":
        """Show the two draws that the deal has just made, the winner's first."""
        hand = deal.hands[seat]
        for order in (0, 1):
            scene.show_stock(deal.stock + 1 - order)
            if deal.turn ^ order == seat:
                drawn = deal.deck[50 - deal.stock + order]
                scene.show_hand([NO_CARD if card == drawn else card for card in hand])
                yield 0
                yield from self._draw_mine(scene, hand, hand.index(drawn), 190)
            else:
                draw_back(scene.floating.card, 0, 0)
                yield from self._slide(scene, _STOCK, _THEIR_HAND, 120)
                scene.floating.remove()
                scene.show_their_hand(deal.hands[1 - seat])

    def _draw_mine(self, scene: "TableScene", hand: "list[int]", index: int, time: int) -> "Job":
        draw_card(scene.floating.card, 0, 0, hand[index])
        yield from self._slide(scene, _STOCK, (hand_x(index, 6), HAND_Y), time)
        scene.floating.land()
        scene.hand[index] = hand[index]

    def _slide(self, scene: "TableScene", start: "Spot", end: "Spot", time: int) -> "Job":
        """Go by the clock, so that a slow frame never makes a slow game, and ease to a stop."""
        began = self._clock.now - _FRAME // 2
        while True:
            left = max(0, 256 - 256 * (self._clock.now - began) // self.paced(time))
            scene.floating.move_to(
                end[0] + (start[0] - end[0]) * left * left // 65536,
                end[1] + (start[1] - end[1]) * left * left // 65536,
            )
            if not left:
                return
            yield _FRAME
