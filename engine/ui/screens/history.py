"""The last ten deals, newest first. Each opens in the review."""

from engine.art import MUTED, PINK
from engine.device import sound
from engine.device.controls import START, A, B
from engine.play.history import keep_score
from engine.play.seats import CHARACTERS, seats_against
from engine.play.session import Session
from engine.rules.deal import Deal, IllegalMoveError
from engine.rules.shuffle import first_leader, shuffled
from engine.save.record import DEAL_SIZE, HEAD_SIZE, PEOPLE, SINGLE, deal_head
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED, signed
from engine.ui.kit.menu import Menu
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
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

    def draw(self) -> None:
        canvas, history = self.canvas, self.parts.record.history
        canvas.clear(self.say("heading"))
        starts = range(len(history) - DEAL_SIZE, -1, -DEAL_SIZE)
        self.menu.draw([self._label(deal_head(history, start)) for start in starts])
        if not history:
            canvas.text(self.say("none"), 80, 52, MUTED, CENTRED)
        canvas.footer(self.say("keys") if history else self.parts.say("back"))
        if history:
            self.start(self._prepare())

    def press(self, button: int) -> None:
        if button in (B, START):
            self.go(to(routes.PROGRESS))
        elif self.menu.labels and self.menu.press(button):
            self._session = None
            self.start(self._prepare())
        elif self.menu.labels and button == A:
            try:
                session = self._open()
                self.go(to(routes.REVIEW, session, to(routes.HISTORY, self.menu.at, session)))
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

    def _label(self, head: "tuple[int, ...]") -> str:
        _, number, opponent, marks, points, _, _ = head
        name = self.say("people") if opponent == PEOPLE else self.parts.say(CHARACTERS[opponent])
        deal = self.say("single" if marks & SINGLE else "deal", who=name, number=number)
        return deal + "\t" + signed(points) + " / " + signed(5 - points)

    def _open(self) -> Session:
        if self._session:
            return self._session
        record = self.parts.record
        start = len(record.history) - DEAL_SIZE * (self.menu.at + 1)
        seed, number, opponent, _, _, costliest, _ = deal_head(record.history, start)
        deal = Deal(shuffled(seed, number), first_leader(seed) ^ (~number & 1))
        for move in record.history[start + HEAD_SIZE : start + DEAL_SIZE]:
            deal.play(move)
        session = Session(deal, seats_against(opponent))
        session.trick_in_view = costliest if costliest < 26 else -1
        keep_score(record, session.ledger)
        self._session = session
        return session


SCREEN = History
