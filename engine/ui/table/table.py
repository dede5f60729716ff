"""The table's screen: what each button does, and which dialog each state of a turn opens."""

from micropython import const

from engine.device import sound
from engine.device.controls import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from engine.rules.cards import ACE, ACE_AS_TRUMP, NO_CARD
from engine.save.settings import AUTOPLAY
from engine.ui import routes
from engine.ui.screen import Screen, to
from engine.ui.table.answers import AS_SPADE, AS_TRUMP, WANTS_HINT, WANTS_PAUSE
from engine.ui.table.describing import describe_hand, describe_position
from engine.ui.table.flow import CHOOSING, DECLARING, ENDING, OVER, PASSING, READING, WATCHING, Flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination
    from engine.ui.screen import Job

_UNSEEN_PLAY = const(200)  # an A this early in a turn was meant to hurry what came before
_DOUBLED_A = const(500)  # with no undo, an A this soon after the table shows must not play
_STRAY_B = const(700)  # a B this soon after a screen closed was meant for that screen
_NEXT_STRAY_B = const(400)  # and so is each B of a quick run after that one


class Table(Screen):
    TEXTS = "table"

    def __init__(
        self,
        parts: "Parts",
        session: "Session",
        after: "Destination",
        left: "Destination | None" = None,
    ) -> None:
        """`after` is where the session's end leads, and its leaving too unless `left` is given."""
        super().__init__(parts)
        self.session = session
        self.deal = session.deal
        self.flow = Flow(parts, session)
        self._after = after
        self._left = left or after
        self._asked: "Job | None" = None  # what a dialog has asked for, once the table shows again
        self._ready_at = 0
        self._stray_until = 0
        parts.chores.watch(session.ledger)

    def show(self) -> None:
        if self.shown_at:
            self._stray_until = self.parts.clock.now + _STRAY_B
        super().show()

    def hide(self) -> None:
        super().hide()
        self.flow.say = self.say

    def draw(self) -> None:
        parts, flow = self.parts, self.flow
        flow.say = self.say
        if parts.session:
            parts.lights.race(*parts.session.totals)
        if self.deal.is_over() or flow.must_pass():
            flow.state = OVER if self.deal.is_over() else PASSING
            self._follow_state()
            return
        flow.paint()
        job, self._asked = self._asked or flow.carry_on(), None
        self._watch(job)
        self.tick()  # so that the first frame has its cursor and its message

    def show_battery(self) -> None:
        self.parts.scene.show_battery(self.parts.power.bars)

    def describe(self, out: "Description") -> None:
        session, flow = self.session, self.flow
        describe_position(out, self.parts, session, flow)
        describe_hand(out, self.deal, flow)
        if flow.state == ENDING:
            out.target(out.say("end_deal"), None, A)
        if session.offers_hints:
            hint = out.target(out.say("hint"), None, SELECT)
            hint.beside, hint.enabled = True, flow.state == CHOOSING
        if session.can_undo():
            out.target(out.say("undo"), None, B).beside = True
        out.target(out.say("last_trick"), None, UP).enabled = len(self.deal.moves) > 1
        out.target(out.say("tracker"), None, DOWN)
        out.target(out.say("pause" if session.pauses else "leave"), None, START)
        if flow.state != CHOOSING:
            out.elsewhere(A, harmless=True)  # which hurries, or ends the deal
        out.way_out = START

    def press(self, button: int) -> None:
        now, flow = self.parts.clock.now, self.flow
        if button == A:
            if flow.state == WATCHING:
                self.hurry()
            elif now >= self._ready_at and (self.session.pauses or not self.just_shown(_DOUBLED_A)):
                self.pick()
        elif button == B:
            if now < self._stray_until and self.session.pauses:
                self._stray_until = max(self._stray_until, now + _NEXT_STRAY_B)
            else:
                self.go_back()
        elif button == START:
            self.pause()
        elif button == DOWN:
            self.push(to(routes.TRACKER, self.session, flow.seat), self._answered)
        elif button == UP:
            self._show_last_trick()
        elif flow.state == CHOOSING and button == SELECT:
            self._watch(flow.hint())
        elif flow.state == CHOOSING and button in (LEFT, RIGHT):
            self._step_cursor(1 if button == RIGHT else -1)

    def hurry(self) -> None:
        self.flow.motion.hurried = True
        self.wake_at = 0

    def pick(self) -> None:
        """Play the card under the cursor, or end a deal with no points left."""
        flow = self.flow
        if flow.state == ENDING:
            flow.end_deal()
            self._follow_state()
        elif flow.cursor == NO_CARD:
            self.parts.sound.play(sound.REFUSAL)
            self.parts.scene.tell(self.say("pick_a_card"))
        elif flow.needs_declaring(flow.cursor):
            flow.state, flow.advice = DECLARING, (ACE_AS_TRUMP, "")
            self._follow_state()
        else:
            self._watch(flow.play(flow.cursor))

    def go_back(self) -> None:
        """Undo, or leave a session that has no pause."""
        if not self.session.pauses:
            self.pause()
        elif self.session.undo(bool(self.parts.store.settings[AUTOPLAY])):
            self.parts.sound.play(sound.PLAY)
            self._watch(self.flow.show_undo())
        else:
            self.parts.sound.play(sound.REFUSAL)

    def pause(self) -> None:
        self.flow.seat = self.session.first_holder()  # of two people, either may resume
        if self.session.pauses:
            self.job = None
            self.push(to(routes.PAUSE, self.session, self._after))
        else:
            self.go(self._after if self.session.is_over() else self._left)

    def _step_cursor(self, step: int) -> None:
        cards = [move for move in self.deal.legal_moves() if move <= ACE]
        flow, cursor = self.flow, self.flow.cursor
        at = cards.index(cursor) + step if cursor in cards else min(step, 0)
        flow.point_at(cards[at % len(cards)])
        hinted = self.parts.scene.advising and flow.advice[0] != NO_CARD
        if flow.cursor != cursor and (hinted or cursor == NO_CARD):
            self.start(flow.prompt_again())
        self.parts.sound.play(sound.CURSOR if len(cards) > 1 else sound.REFUSAL)

    def _show_last_trick(self) -> None:
        if len(self.deal.moves) < 2:
            self.parts.sound.play(sound.REFUSAL)
        else:
            self.push(to(routes.LAST_TRICK, self.session, self.flow.seat), self._answered)

    def _watch(self, job: "Job") -> None:
        self.flow.state = WATCHING
        self.start(self._run(job))

    def _run(self, job: "Job") -> "Job":
        yield from job
        self._ready_at = self.parts.clock.now + _UNSEEN_PLAY
        self._follow_state()

    def _follow_state(self) -> None:
        """Open the screen that the state calls for, if it is not this one."""
        flow, session = self.flow, self.session
        if flow.state == DECLARING:
            move, words = flow.advice
            self.push(to(routes.DECLARE, move, words), self._answered)
        elif flow.state == READING:
            self.push(to(routes.NOTE, session, flow.note), self._answered)
        elif flow.state == PASSING:
            self.push(to(routes.COVER, session), self._answered)
        elif flow.state == OVER:
            self.go(self._after)

    def _answered(self, answer: int) -> None:
        flow = self.flow
        if flow.state == PASSING:
            flow.seat = self.deal.turn
        elif flow.state == DECLARING:
            flow.cursor = NO_CARD  # off the ace, or the next A would only ask again
        if answer == WANTS_PAUSE:
            self.pause()
        elif answer == WANTS_HINT:
            self.session.note_help()  # now, so that this press writes it
            self._asked = flow.hint_afresh()
        elif answer in (AS_TRUMP, AS_SPADE):
            self._asked = flow.play(ACE_AS_TRUMP if answer == AS_TRUMP else ACE)


SCREEN = Table
