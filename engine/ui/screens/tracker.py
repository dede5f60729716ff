"""All 52 cards as mine, gone or unseen, and the suits that the other player has run out of."""

from engine.art import FELT, LIGHT_INKS, MUTED, NAVY, PANEL, PAPER, SHADE, SKY
from engine.device.controls import SELECT, START, B
from engine.rules.cards import card_at
from engine.rules.view import GONE, MINE, UNSEEN
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.names import PIPS, rank_name
from engine.ui.screen import NO_ANSWER, Screen
from engine.ui.table.answers import WANTS_PAUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.rules.view import View
    from engine.ui.description import Description
    from engine.ui.parts import Parts

_SUITS = (3, 0, 2, 1)  # from the top row down


class Tracker(Screen):
    TEXTS = "tracker"

    def __init__(self, parts: "Parts", session: "Session", seat: int) -> None:
        super().__init__(parts)
        self._session = session
        self._seat = seat

    def draw(self) -> None:
        canvas, say, session = self.canvas, self.say, self._session
        view = session.deal.view(self._seat)
        other_cards = "unseen" if view.stock else "theirs"
        canvas.clear(say("heading"))
        canvas.footer(self.parts.say("back"))
        for row, suit in enumerate(_SUITS):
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
        words, short = self._known(view)
        canvas.text(words, 3, 85)
        for index, (suit, most) in enumerate(short):
            canvas.text(most, 3 + 79 * (index % 2), 96 + 10 * (index // 2), LIGHT_INKS[suit])

    def describe(self, out: "Description") -> None:
        view = self._session.deal.view(self._seat)
        words, short = self._known(view)
        out.words(words, *[most for _, most in short])
        kinds = (UNSEEN, "unseen" if view.stock else "theirs"), (MINE, "mine"), (GONE, "gone")
        for suit in _SUITS:
            cards, lists = [card_at(suit, rank) for rank in range(13)], []
            for where, key in kinds:
                ranks = [out.say(rank_name(card)) for card in cards if view.places[card] == where]
                lists.append(self.say(key) + ": " + (", ".join(ranks) or out.say("no_cards")))
            out.fact(PIPS[suit], PIPS[suit] + ". " + "; ".join(lists))
        out.elsewhere(B)

    def press(self, button: int) -> None:
        if button != SELECT:
            self.close(WANTS_PAUSE if button == START else NO_ANSWER)

    def _known(self, view: "View") -> "tuple[str, list[tuple[int, str]]]":
        """What is known of the other hand, and the most that it holds of each suit that ran out."""
        say, session, other = self.say, self._session, 1 - self._seat
        if not view.stock:
            return say("no_stock"), []
        short = []
        for suit in _SUITS:
            # Only a failure to follow can bring the most that they hold below their hand's size.
            if view.their_most[suit] < len(session.deal.hands[other]):
                unseen = sum(view.places[card_at(suit, rank)] == UNSEEN for rank in range(13))
                most = min(view.their_most[suit], unseen)
                words = say("at_most" if most else "none", number=most)
                short.append((suit, PIPS[suit] + " " + words))
        name = self.parts.say(session.seats[other].name)
        return say("ran_out" if short else "followed", name=name), short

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
