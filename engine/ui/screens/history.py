"""The last ten deals, newest first. Each opens in the review."""

from engine.art import MUTED, PINK
from engine.device import sound
from engine.device.controls import START, A, B
from engine.play.seats import CHARACTERS
from engine.play.session import Session
from engine.rules.cards import DEAL_POINTS
from engine.rules.deal import IllegalMoveError
from engine.rules.match import dealt
from engine.save import history
from engine.save.savedgame import UNKNOWN
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED, signed
from engine.ui.kit.decimal import decimal
from engine.ui.kit.menu import Menu
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.savedgame import SavedGame
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.screen import Job


class History(Screen):
    TEXTS = "history"

    def __init__(self, parts: "Parts", at: int, session: "Session | None") -> None:
        """`session` is that row's deal, if it has been opened: its review keeps its place."""
        super().__init__(parts)
        self.menu = Menu(parts, 3, 14, 154, 10)
        self.menu.at = at
        self._session = session
        self._deals = list(reversed(history.last_deals(parts.save)))

    def draw(self) -> None:
        canvas, deals = self.canvas, self._deals
        canvas.clear(self.say("heading"))
        self.menu.draw([self._label(deal) for deal in deals])
        if not deals:
            canvas.text(self.say("none"), 80, 52, MUTED, CENTRED)
        canvas.footer(self.say("keys") if deals else self.parts.say("back"))
        if deals:
            self.start(self._prepare())

    def describe(self, out: "Description") -> None:
        if not out.menu(self.menu):
            out.words(self.say("none"))

    def press(self, button: int) -> None:
        if button in (B, START):
            self.go(to(routes.PROGRESS))
        elif self.menu.labels and self.menu.press(button):
            self._session = None
            self.start(self._prepare())
        elif self.menu.labels and button == A:
            try:
                session = self._open()
                here, extras = to(routes.HISTORY, self.menu.at, session), self.parts.extras
                review, deal = to(routes.REVIEW, session, here), self._deals[self.menu.at]
                self.go(extras.last_deal(deal, review, here) if extras else review)
            except IllegalMoveError:
                self.parts.sound.play(sound.REFUSAL)
                self.canvas.footer(self.say("damaged"), PINK)

    def _prepare(self) -> "Job":
        """Price the deal under the cursor while the player looks: it takes the board seconds."""
        yield 150
        try:
            session = self._open()
        except IllegalMoveError:
            return
        first = 2 * session.trick_in_view
        for index in (first, first + 1):
            if index >= 0 and not session.ledger.states[index]:
                yield from session.ledger.price(session.deal.after(index))
        yield from session.ledger.catch_up()

    def _label(self, deal: "SavedGame") -> str:
        """The player's points on the left, and on the right the cost and any help."""
        terms, say, points = deal.terms, self.say, signed(deal.points)
        if not terms.has_level():
            return say("people") + "\t" + points + " / " + signed(DEAL_POINTS - deal.points)
        notes = [say("helped")] if deal.deal_helped else []
        if deal.loss != UNKNOWN:
            notes.append(say("cost", cost=decimal(self.parts.say, 10 * deal.loss)))
        who = self.parts.say(CHARACTERS[terms.opponent])
        return say("against", points=points, who=who) + "\t" + ", ".join(notes)

    def _open(self) -> Session:
        if self._session:
            return self._session
        saved = self._deals[self.menu.at]
        deal = dealt(saved.terms.seed, saved.number)
        for move in saved.moves:
            deal.play(move)
        session = Session(saved.terms, deal, saved.number)
        session.trick_in_view = saved.costliest if saved.costliest < 26 else -1
        self._session = session
        return session


SCREEN = History
