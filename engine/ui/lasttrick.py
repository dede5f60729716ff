"""The last trick, shown again across the middle of the table."""

from engine.art import EDGE, GOLD, MUTED, PANEL
from engine.controls import SELECT
from engine.rules.cards import POINTS
from engine.ui.cardface import draw_card
from engine.ui.screen import Screen
from engine.ui.wording import taken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.rules.deal import Deal


class LastTrick(Screen):
    TEXTS = "lasttrick"

    def __init__(self, game: "Game", deal: "Deal", names: "list[str]") -> None:
        super().__init__(game)
        self._deal = deal
        self._names = names

    def draw(self) -> None:
        deal, page, stage = self._deal, self.page, self.game.stage
        first = (len(deal.moves) & ~1) - 2
        lead, reply = deal.moves[first], deal.moves[first + 1]
        leader, winner = deal.seat_of(first), deal.takers[reply]
        stage.clear_middle()
        stage.settle_hand()
        page.framed(2, 21, 156, 44, GOLD, PANEL)
        page.text(self.say("heading"), 8, 27, GOLD)
        name = self._names[leader]
        page.text(self.say("you_led" if name == self.game.say("you") else "led", name=name), 8, 39)
        page.text(self.game.say("back"), 8, 52, MUTED)
        draw_card(page, 102, 26, lead, GOLD if winner == leader else EDGE)
        draw_card(page, 129, 26, reply, EDGE if winner == leader else GOLD)
        stage.tell(taken(self.game, self._names, winner, POINTS[lead] + POINTS[reply]))

    def press(self, button: int) -> None:
        if button != SELECT:
            self.game.back()
