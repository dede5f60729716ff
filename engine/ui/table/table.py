"""The table: whose turn it is, what the buttons do, and what happens after a play.

The rules move first and the picture follows. So after any other screen, or an undo, the table
needs only to paint the deal as it stands and carry on from there.
"""

from micropython import const

from engine.art import GOLD, PAPER, PINK
from engine.device import sound
from engine.device.controls import DOWN, LEFT, NO_PRESS, RIGHT, SELECT, START, UP, A, B
from engine.loader import borrow
from engine.play.choices import declaration_matters, harmless_card, is_forced, scoring_cards_left
from engine.rules.cards import ACE, ACE_AS_TRUMP, NO_CARD, card_of
from engine.rules.deal import NOBODY
from engine.ui import routes
from engine.ui.kit.wording import prompt
from engine.ui.screen import Screen, to
from engine.ui.table.motion import Motion
from engine.ui.table.plays import show_play
from engine.ui.table.scene import TableScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.parts import Parts
    from engine.ui.routes import Place
    from engine.ui.screen import Job

_UNSEEN_PLAY = const(200)  # an A this early in a turn was meant to hurry what came before
_STRAY_B = const(700)  # a B this soon after a screen closed was meant for that screen
_NEXT_STRAY_B = const(400)  # and so is each B of a quick run after that one


class Table(Screen):
    TEXTS = "table"

    def __init__(self, parts: "Parts", session: "Session", after: "Place") -> None:
        """`after` is where the session's end leads, and its leaving if it is not saved."""
        super().__init__(parts)
        self.session = session
        self.deal = session.deal
        self.motion = Motion(parts.clock, parts.record.settings)
        self.seat = NOBODY if session.shared else 0  # whose hand is at the bottom
        self.cursor = NO_CARD
        self.choosing = False  # the player may move the cursor and play
        self._after = after
        self._answer = NO_PRESS  # from a dialog: a declared ace, or a press meant for the table
        self._dealt = bool(self.deal.moves or self.deal.endgame)
        self._rest = b""  # the moves that end a deal with nothing at stake
        self.ready_at = 0
        self.stray_until = 0
        parts.chores.watch(session.ledger)

    @property
    def scene(self) -> TableScene:
        return self.parts.scene

    def show(self) -> None:
        if self.shown_at:
            self.stray_until = self.parts.clock.now + _STRAY_B
        self.parts.table_scene = self.parts.table_scene or TableScene(self.canvas)
        super().show()

    def draw(self) -> None:
        parts, session, scene = self.parts, self.session, self.scene
        self.choosing = False
        if parts.match:
            parts.lights.race(*parts.match.totals)
        if self.deal.is_over():
            self.go(self._after)
        elif session.shared and self.seat != self.deal.turn:
            self.push(to(routes.COVER, session), self._uncovered)
        else:
            if not scene.is_shown():
                scene.paint_felt(parts.say, session, self.seat)
            scene.paint_deal(self.deal, self.seat)
            self.show_battery()
            if self._answer >= ACE:
                move, self._answer = self._answer, NO_PRESS
                self._accept(move)
            else:
                self.start(self._carry_on(NO_CARD))
            self.tick()  # so that the first frame has its cursor and its message

    def show_battery(self) -> None:
        self.scene.show_battery(self.parts.power.bars)

    def press(self, button: int) -> None:
        now, session = self.parts.clock.now, self.session
        if button == A:
            if not self.choosing:
                self.motion.hurried = True
                self.wake_at = 0
            elif now >= self.ready_at:
                self._pick()
        elif button == B:
            if now < self.stray_until and session.pauses:
                self.stray_until = max(self.stray_until, now + _NEXT_STRAY_B)
            else:
                self._go_back()
        elif button == START:
            self._pause()
        elif button == DOWN:
            self.push(to(routes.TRACKER, session, self.seat), self._answered)
        elif button == UP:
            if len(self.deal.moves) < 2:
                self.parts.sound.play(sound.REFUSAL)
            else:
                self.push(to(routes.LAST_TRICK, session, self.seat), self._answered)
        elif not self.choosing or self.cursor == NO_CARD:
            return
        elif button == SELECT:
            self.choosing = False
            self.start(self._hint())
        elif button in (LEFT, RIGHT):
            cards = [move for move in self.deal.legal_moves() if move <= ACE]
            step = 1 if button == RIGHT else -1
            self._point_at(cards[(cards.index(self.cursor) + step) % len(cards)])
            self.parts.sound.play(sound.CURSOR if len(cards) > 1 else sound.REFUSAL)

    def _answered(self, answer: int) -> None:
        if answer == START:
            self._pause()
        else:
            self._answer = answer

    def _declared(self, answer: int) -> None:
        self.cursor = NO_CARD
        self._answered(answer)

    def _uncovered(self, answer: int) -> None:
        self.seat = self.deal.turn
        self._answered(answer)

    def _pause(self) -> None:
        session = self.session
        if session.shared:
            self.seat = NOBODY  # either of them may be the one who resumes
        if session.pauses:
            self.job = self.parts.table_scene = None  # to make room for the screens beyond Pause
            self.push(to(routes.PAUSE, session, self._after))
        else:
            self.go(self._after)

    def _go_back(self) -> None:
        if not self.session.pauses:
            self._pause()
        elif self.session.undo(self.parts.record.autoplay):
            self.cursor = NO_CARD
            self.choosing = False
            self.parts.sound.play(sound.PLAY)
            self.start(self._show_undo())
        else:
            self.parts.sound.play(sound.REFUSAL)

    def _show_undo(self) -> "Job":
        self.scene.show_hand(self.deal.hands[self.seat])  # this first, for a quick answer
        yield None
        self.scene.paint_deal(self.deal, self.seat)
        yield from self._carry_on(NO_CARD)

    def _hint(self) -> "Job":
        deal = self.deal
        hint = self.session.hint()
        if not hint:
            if len(deal.legal_moves()) > 1:
                self.session.note_help()
            self._tell(self.say("thinking"), GOLD)
            yield None
            hint = yield from borrow("engine.ui.table.hint").advise(self.parts, deal)
        move, words = hint
        if move != NO_CARD:
            self._point_at(card_of(move))
        self._tell(words, GOLD)
        self._wait_for_choice()
        if move >= ACE and deal.lead == NO_CARD and declaration_matters(deal):
            self.push(to(routes.DECLARE, move, words), self._declared)

    def _tell(self, words: str, ink: int) -> None:
        if "|" in self.scene.message:  # its upper line lay over the foot of the table
            self.scene.paint_middle(self.deal, self.seat)
        self.scene.tell(words, ink)

    def _point_at(self, card: int) -> None:
        self.cursor = card
        self.scene.show_hand(self.deal.hands[self.seat], self.deal.legal_moves(), card)

    def _wait_for_choice(self) -> None:
        self.choosing = True
        self.ready_at = self.parts.clock.now + _UNSEEN_PLAY

    def _pick(self) -> None:
        if self.cursor == NO_CARD:
            self._play_out()
        elif self.cursor == ACE and self.deal.lead == NO_CARD and declaration_matters(self.deal):
            self.push(to(routes.DECLARE, ACE_AS_TRUMP, ""), self._declared)
        else:
            self._accept(self.cursor)

    def _accept(self, move: int) -> None:
        self.choosing = False
        objection = self.session.objection(move)
        if objection:
            self.start(self._refuse(objection))
        else:
            if "|" in self.scene.message:
                self._tell("", PAPER)
            self.cursor = NO_CARD
            self.start(self._carry_on(move))

    def _refuse(self, objection: str) -> "Job":
        self.parts.sound.play(sound.REFUSAL)
        self.scene.tell(objection, PINK)
        yield 800
        yield from self._hint()

    def _carry_on(self, move: int) -> "Job":
        """Make the player's move, if there is one, and go on until they must choose again."""
        session, deal, motion, scene = self.session, self.deal, self.motion, self.scene
        motion.hurried = False
        autoplay = self.parts.record.autoplay
        if not self._dealt:
            self._dealt = True
            scene.show_turn(deal.turn ^ self.seat)
            yield from motion.deal(scene, deal.hands[self.seat])
        while True:
            if move != NO_CARD:
                yield from show_play(self.parts, motion, session, self.seat, move)
            scene.show_turn(deal.turn ^ self.seat)
            note = session.next_note()
            if note:
                self.push(to(routes.NOTE, session, note), self._answered)
                return
            if session.is_over():
                self.go(self._after)
                return
            at_stake = scoring_cards_left(deal)
            if deal.turn == self.seat and at_stake and autoplay and is_forced(deal):
                move = deal.legal_moves()[0]
                self._point_at(move)
                scene.tell(self.say("forced"))
                yield motion.paced(450)
                continue
            if deal.turn == self.seat or not at_stake:
                yield from self._offer()
                return
            scene.tell("")
            if session.shared:
                yield motion.paced(500)
                self.push(to(routes.COVER, session), self._uncovered)
                return
            # The reply takes a moment even when it needs none, to be easy to follow.
            clock = self.parts.clock
            began = clock.now
            move = yield from session.seats[deal.turn].choose(deal)
            clock.slowest_move = max(clock.slowest_move, clock.now - began)
            yield max(0, began + motion.paced(260) - clock.now)

    def _offer(self) -> "Job":
        """The player's turn begins: say what they may do."""
        session, deal, scene = self.session, self.deal, self.scene
        if scoring_cards_left(deal):
            self._point_at(
                self.cursor if self.cursor in deal.legal_moves() else harmless_card(deal)
            )
            words = session.instruction()
            scene.tell(words or prompt(self.parts.say, self.say, session), GOLD if words else PAPER)
        else:
            self.cursor = NO_CARD
            scene.tell(self.say("nothing_left"), GOLD)
        yield 0  # the time starts once the cards have been sent to the screen
        if self.cursor == NO_CARD:
            self.motion.hurried = False
            self._rest = yield from session.remaining_moves()
            if self.motion.hurried:  # by an A that came meanwhile
                self._play_out()
        self._wait_for_choice()
        button, self._answer = self._answer, NO_PRESS
        self.press(button)

    def _play_out(self) -> None:
        self.session.play_out(self._rest)
        self.go(self._after)


SCREEN = Table
