"""Hides both hands while two people pass the handheld."""

from micropython import const

from engine.art import GOLD, MUTED, PAPER, SEAT_INKS
from engine.controls import START, A
from engine.rules.cards import ACE, NO_CARD, POINTS
from engine.ui.canvas import CENTRED
from engine.ui.cardface import draw_back, draw_card, draw_trick
from engine.ui.screen import Screen
from engine.ui.wording import taken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.ui.screen import Job
    from engine.ui.table import Table

# A works only after a quiet spell. A press within it starts a longer one, as whoever is still
# pressing has not noticed the cover.
_QUIET = const(700)
_LONGER_QUIET = const(1500)


class Cover(Screen):
    TEXTS = "cover"

    def __init__(self, game: "Game", table: "Table") -> None:
        super().__init__(game)
        self._table = table

    def draw(self) -> None:
        page, say, deal, names = self.page, self.say, self._table.deal, self._table.names()
        page.clear(say("heading"))
        page.text(say("next", name=names[deal.turn]), 80, 19, SEAT_INKS[deal.turn], CENTRED)
        first = (len(deal.moves) & ~1) - 2
        # Whoever replied to the last trick saw how it ended. Whoever led it has yet to.
        unseen = first >= 0 and deal.seat_of(first) == deal.turn
        led = deal.lead != NO_CARD
        if unseen:
            lead, reply = deal.moves[first], deal.moves[first + 1]
            winner, x = deal.takers[reply], 45 if led else 80
            page.text(say("last"), x, 35, MUTED, CENTRED)
            draw_trick(page, x - 25, 50, lead, reply)
            points = POINTS[lead] + POINTS[reply]
            page.text(taken(self.game, names, winner, points), 80, 89, PAPER, CENTRED)
        if led:
            x = 120 if unseen else 80
            page.text(say("led"), x, 35, MUTED, CENTRED)
            draw_card(page, x - 12, 50, deal.lead)
            if deal.lead >= ACE:
                page.text(say("spade" if deal.lead == ACE else "trump"), 80, 101, GOLD, CENTRED)
        elif not unseen:
            draw_back(page, 68, 48)
            page.text(say("you_lead"), 80, 89, PAPER, CENTRED)
        self.start(self._wait(_QUIET))
        self.tick()

    def press(self, button: int) -> None:
        if button == START:
            self.game.push("Pause", self._table.session)
        elif button == A and self.job:
            self.start(self._wait(_LONGER_QUIET))
        elif button == A:
            self._table.seat = self._table.deal.turn
            self.game.back()

    def _wait(self, quiet: int) -> "Job":
        self.page.footer("")
        yield 0
        yield quiet
        self.page.footer(self.say("show"), GOLD)
