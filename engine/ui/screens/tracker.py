"""All 52 cards as mine, gone or unseen, and the suits that the other player has run out of."""

from engine.art import FELT, LIGHT_INKS, MUTED, NAVY, PANEL, PAPER, PIPS, SHADE, SKY
from engine.device.controls import SELECT, START
from engine.rules.cards import card_at
from engine.rules.view import GONE, MINE, UNSEEN
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.cardface import rank_name
from engine.ui.screen import NO_ANSWER, Screen
from engine.ui.table.answers import WANTS_PAUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.parts import Parts


class Tracker(Screen):
    TEXTS = "tracker"

    def __init__(self, parts: "Parts", session: "Session", seat: int) -> None:
        super().__init__(parts)
        self._session = session
        self._seat = seat

    def draw(self) -> None:
        canvas, say, session = self.canvas, self.say, self._session
        view, other = session.deal.view(self._seat), 1 - self._seat
        other_cards = "unseen" if view.stock else "theirs"
        canvas.clear(say("heading"))
        canvas.footer(self.parts.say("back"))
        for row, suit in enumerate((3, 0, 2, 1)):
            y = 15 + 13 * row
            canvas.text(PIPS[suit], 2, y + 2, LIGHT_INKS[suit])
            x = 12
            for rank in range(13):
                card = card_at(suit, rank)
                width = 13 if rank == 8 else 10
                self._chip(x, y, width, view.places[card], rank_name(card))
                x += width + 1
        for x, where, key in ((3, MINE, "mine"), (48, UNSEEN, other_cards), (110, GONE, "gone")):
            self._chip(x, 69, 8, where, "")
            canvas.text(say(key), x + 11, 71, MUTED)
        if not view.stock:
            canvas.text(say("no_stock"), 3, 85)
            return
        # Only a failure to follow can bring the most that they hold below the size of their hand.
        held = len(session.deal.hands[other])
        short = [suit for suit in (3, 0, 2, 1) if view.their_most[suit] < held]
        canvas.text(
            say("ran_out" if short else "followed", name=self.parts.say(session.seats[other].name)),
            3,
            85,
        )
        for index, suit in enumerate(short):
            unseen = sum(view.places[card_at(suit, rank)] == UNSEEN for rank in range(13))
            most = min(view.their_most[suit], unseen)
            words = PIPS[suit] + " " + say("at_most" if most else "none", number=most)
            canvas.text(words, 3 + 79 * (index % 2), 96 + 10 * (index // 2), LIGHT_INKS[suit])

    def press(self, button: int) -> None:
        if button != SELECT:
            self.close(WANTS_PAUSE if button == START else NO_ANSWER)

    def _chip(self, x: int, y: int, width: int, where: int, name: str) -> None:
        """Mine are face up, the unseen are the colour of a back, and the gone leave a hollow."""
        if where == GONE:
            self.canvas.framed(x, y, width, 11, SHADE, FELT)
        else:
            self.canvas.framed(
                x, y, width, 11, PAPER if where == MINE else SKY, (NAVY, PAPER)[where]
            )
        self.canvas.text(name, x + width // 2, y + 2, (PAPER, PANEL, PANEL)[where], CENTRED)


SCREEN = Tracker
