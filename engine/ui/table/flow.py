"""What happens next at the table. It knows no buttons, and opens no screens.

Each job here runs until the player is needed, and leaves in `state` what they are needed for.
The rules move first and the picture follows. So after any other screen, or an undo, it is enough
to paint the deal as it stands and carry on from there.
"""

from engine.art import GOLD, PAPER, PINK
from engine.device import sound
from engine.loader import borrow
from engine.play.choices import declaration_matters, harmless_card, is_forced, scoring_cards_left
from engine.rules.cards import ACE, NO_CARD, card_of
from engine.save.settings import AUTOPLAY
from engine.ui.kit.faces import CALM
from engine.ui.kit.wording import prompt
from engine.ui.table.motion import Motion
from engine.ui.table.plays import show_play
from engine.ui.table.rival import remark_on
from engine.ui.table.scene import TableScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.play.session import Session
    from engine.ui.parts import Parts
    from engine.ui.screen import Job

# The states of a turn.
WATCHING = 0  # cards are moving, or the opponent or the coach is thinking
CHOOSING = 1  # the player moves the cursor, and plays a card
DECLARING = 2  # the player says what their ace is led as; `advice` is the coach's, if any
ENDING = 3  # no points are left, and one press ends the deal
READING = 4  # the session has a `note` to show first
PASSING = 5  # the other person must take the handheld
OVER = 6


class Flow:
    def __init__(self, parts: "Parts", session: "Session") -> None:
        self._parts = parts
        self._session = session
        self._deal = session.deal
        self.say = parts.say  # the table's texts, while it shows
        self.motion = Motion(parts.clock, parts.store.settings)
        self.state = WATCHING
        self.seat = session.first_holder()  # whose hand is at the bottom
        self.cursor = NO_CARD
        self.advice = (NO_CARD, "")  # the hint that is showing: its move and its words
        self.note = ""
        self._undealt = not (self._deal.moves or self._deal.endgame)
        self._last_moves = b""  # those that end a deal with nothing at stake

    def must_pass(self) -> bool:
        """Whether a person is to play, other than the one who is looking."""
        turn = self._deal.turn
        return turn != self.seat and self._session.seats[turn].is_person

    def paint(self) -> None:
        """Draw the table afresh, as the deal stands."""
        parts, deal = self._parts, self._deal
        scene = parts.scene = TableScene(parts.canvas, self._session)
        scene.paint_felt(parts.texts, self._session, self.seat)
        scene.paint_deal(deal, self.seat)
        if self.cursor in deal.legal_moves():  # now, or some cards would be drawn twice
            self.point_at(self.cursor)
        elif not self._undealt:
            scene.show_hand(deal.hands[self.seat])
        scene.show_battery(parts.power.bars)

    def carry_on(self, move: int = NO_CARD) -> "Job":
        """Make the player's move, if there is one, and go on until they are needed again."""
        session, deal, scene = self._session, self._deal, self._parts.scene
        self.motion.hurried = False
        if self._undealt:
            self._undealt = False
            scene.show_turn(deal.turn ^ self.seat)
            yield from self.motion.deal(scene, deal, self.seat)
            scene.show_rival(CALM, remark_on(self._parts.texts, session, self._parts.remarks))
        while True:
            if move != NO_CARD:
                yield from show_play(self._parts, self.motion, session, self.seat, move)
            scene.show_turn(deal.turn ^ self.seat)
            self.note = session.next_note(self._parts.texts)
            if self.note or (session.is_over() and not session.waits_for_a_write()):
                self.state = READING if self.note else OVER
                return
            if not scoring_cards_left(deal):
                yield from self._offer_the_end()
                return
            if self.must_pass():
                scene.tell("")
                yield self.motion.paced(500)
                self.state = PASSING
                return
            if deal.turn != self.seat:
                move = yield from self._their_move()
            elif self._parts.store.settings[AUTOPLAY] and is_forced(deal):
                move = deal.legal_moves()[0]
                self.point_at(move)
                scene.tell(self.say("forced"))
                yield self.motion.paced(450)
            else:
                yield from self._offer_a_choice()
                return

    def play(self, move: int) -> "Job":
        """The player has chosen this move."""
        objection = self._session.objection(self._parts.texts, move)
        self._parts.scene.close_advice()
        if objection:
            self._parts.sound.play(sound.REFUSAL)
            self._parts.scene.tell(objection, PINK)
            yield 800
            yield from self.hint()
        else:
            self.cursor = NO_CARD
            yield from self.carry_on(move)

    def hint(self) -> "Job":
        parts, deal = self._parts, self._deal
        hint = yield from self._session.hint(parts.texts)
        if not hint:
            if len(deal.legal_moves()) > 1:
                self._session.note_help()
            parts.scene.tell(self.say("thinking"), GOLD)
            yield None
            hint = yield from borrow("engine.ui.table.hint").advise(parts, self._session.ledger)
        move, words = self.advice = hint
        if move != NO_CARD:
            self.point_at(card_of(move))
        parts.scene.advise(words)
        self.state = DECLARING if self.needs_declaring(move) else CHOOSING

    def hint_afresh(self) -> "Job":
        """For a hint that was asked for in a dialog, since which the table has been painted."""
        yield from self.carry_on()
        self.state = WATCHING
        yield from self.hint()

    def show_undo(self) -> "Job":
        self.cursor = NO_CARD
        self.paint()
        yield from self.carry_on()

    def point_at(self, card: int) -> None:
        self.cursor = card
        self._parts.scene.show_hand(self._deal.hands[self.seat], self._deal.legal_moves(), card)

    def prompt_again(self) -> "Job":
        """Replace words that were about the card that was raised, or about none being raised."""
        yield 0  # the cursor is sent first
        self._parts.scene.close_advice()
        self._prompt()

    def needs_declaring(self, move: int) -> bool:
        return move >= ACE and self._deal.lead == NO_CARD and declaration_matters(self._deal)

    def end_deal(self) -> None:
        self._session.play_out(self._last_moves)
        self.state = OVER

    def _their_move(self) -> "Generator[int | None, None, int]":
        """Choose the opponent's move, and take a moment over it, to be easy to follow."""
        clock, deal = self._parts.clock, self._deal
        self._parts.scene.tell("")
        began = clock.now
        move = yield from self._session.seats[deal.turn].choose(deal)
        clock.slowest_move = max(clock.slowest_move, clock.now - began)
        yield max(0, began + self.motion.paced(260) - clock.now)
        return move

    def _offer_a_choice(self) -> "Job":
        deal = self._deal
        first = harmless_card(deal) if self._session.raises_a_card else NO_CARD
        self.point_at(self.cursor if self.cursor in deal.legal_moves() else first)
        self._prompt()
        yield 0  # the turn starts once the cards have been sent to the screen
        self.state = CHOOSING

    def _offer_the_end(self) -> "Job":
        self.cursor = NO_CARD
        self._last_moves = yield from self._session.remaining_moves()
        self._parts.scene.tell(self.say("nothing_left"), GOLD)
        yield 0
        self.state = ENDING

    def _prompt(self) -> None:
        parts = self._parts
        words = self._session.instruction(parts.texts)
        if words:
            parts.scene.tell(words, GOLD)
        else:
            parts.scene.tell(prompt(parts.say, self.say, self._session), PAPER)
