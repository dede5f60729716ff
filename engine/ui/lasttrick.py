"""The last trick, shown again across the middle of the table."""

from engine.art import GOLD, MUTED, PANEL
from engine.controls import SELECT, START
from engine.rules.cards import POINTS
from engine.ui.cardface import draw_trick
from engine.ui.screen import Screen
from engine.ui.wording import taken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.ui.table import Table


class LastTrick(Screen):
    TEXTS = "lasttrick"

    def __init__(self, game: "Game", table: "Table") -> None:
        super().__init__(game)
        self._table = table

    def draw(self) -> None:
        deal, names, page, stage = self._table.deal, self._table.names(), self.page, self.game.stage
        first = (len(deal.moves) & ~1) - 2
        lead, reply = deal.moves[first], deal.moves[first + 1]
        leader, winner = deal.seat_of(first), deal.takers[reply]
        stage.clear_middle()
        stage.settle_hand()
        page.framed(2, 21, 156, 44, GOLD, PANEL)
        page.text(self.say("heading"), 8, 27, GOLD)
        name = names[leader]
        page.text(self.say("you_led" if name == self.game.say("you") else "led", name=name), 8, 39)
        page.text(self.game.say("back"), 8, 52, MUTED)
        draw_trick(page, 103, 28, lead, reply)
        stage.tell(taken(self.game, names, winner, POINTS[lead] + POINTS[reply]))

    def press(self, button: int) -> None:
        if button == START:
            self._table.passed_on = START
        if button != SELECT:
            self.game.back()
