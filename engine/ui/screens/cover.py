"""Hides both hands while two people pass the handheld. It may answer WANTS_PAUSE."""

from micropython import const

from engine.art import GOLD, MUTED, PAPER, SEAT_INKS
from engine.device.controls import START, A
from engine.rules.cards import ACE, NO_CARD
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.cardface import draw_back, draw_card, draw_trick
from engine.ui.kit.wording import player_names, taken
from engine.ui.screen import Screen
from engine.ui.table.answers import WANTS_PAUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.screen import Job

# A works only after a quiet spell. A press within it starts a longer one, as whoever is still
# pressing has not noticed the cover.
_QUIET = const(700)
_LONGER_QUIET = const(1500)


class Cover(Screen):
    TEXTS = "cover"

    def __init__(self, parts: "Parts", session: "Session") -> None:
        super().__init__(parts)
        self._session = session

    def draw(self) -> None:
        canvas, say, session = self.canvas, self.say, self._session
        deal, names = session.deal, player_names(self.parts.say, session)
        canvas.clear(say("heading"))
        canvas.text(say("next", name=names[deal.turn]), 80, 19, SEAT_INKS[deal.turn], CENTRED)
        # Whoever replied to the last trick saw how it ended. Whoever led it has yet to.
        unseen = len(deal.moves) > 1 and deal.trick(-1).leader == deal.turn
        led = deal.lead != NO_CARD
        if unseen:
            trick, x = deal.trick(-1), 45 if led else 80
            canvas.text(say("last"), x, 35, MUTED, CENTRED)
            draw_trick(canvas, x - 25, 50, trick)
            canvas.text(taken(self.parts.say, session, trick), 80, 89, PAPER, CENTRED)
        if led:
            x = 120 if unseen else 80
            canvas.text(say("led"), x, 35, MUTED, CENTRED)
            draw_card(canvas, x - 12, 50, deal.lead)
            if deal.lead >= ACE:
                canvas.text(say("spade" if deal.lead == ACE else "trump"), 80, 101, GOLD, CENTRED)
        elif not unseen:
            draw_back(canvas, 68, 48)
            canvas.text(say("you_lead"), 80, 89, PAPER, CENTRED)
        self.start(self._wait(_QUIET))
        self.tick()

    def describe(self, out: "Description") -> None:
        session, deal = self._session, self._session.deal
        out.words(self.say("next", name=player_names(self.parts.say, session)[deal.turn]))
        if len(deal.moves) > 1 and deal.trick(-1).leader == deal.turn:
            out.words(self.say("last") + "\t" + out.trick(session, -1))
        out.words(self.say("you_lead") if deal.lead == NO_CARD else out.lead(session))
        out.way_out, out.is_cover = START, True

    def press(self, button: int) -> None:
        if button == START:
            self.close(WANTS_PAUSE)
        elif button == A and self.job:
            self.start(self._wait(_LONGER_QUIET))
        elif button == A:
            self.close()

    def _wait(self, quiet: int) -> "Job":
        self.canvas.footer("")
        yield 0
        yield quiet
        self.canvas.footer(self.say("show"), GOLD)


SCREEN = Cover
