"""The table: whose turn it is, what the buttons do, and what happens after a play.

The rules move first and the picture follows. So after any other screen, or an undo, the table
needs only to paint the deal as it stands and carry on from there.
"""

from micropython import const

from engine import sound
from engine.ai.opponent import choose
from engine.art import GOLD, PAPER
from engine.controls import DOWN, LEFT, NO_PRESS, RIGHT, SELECT, START, UP, A, B
from engine.loader import borrow
from engine.rules.cards import ACE, NO_CARD, POINTS, card_of
from engine.save import PEOPLE
from engine.ui.motion import Motion
from engine.ui.page import points_ink
from engine.ui.screen import Screen
from engine.ui.wording import player_names, prompt, taken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.session import Session
    from engine.ui.screen import Job

_UNSEEN_PLAY = const(200)  # an A this early in a turn was meant to hurry what came before
_STRAY_B = const(700)  # a B this soon after a screen closed was meant for that screen
_NEXT_STRAY_B = const(400)  # and so is each B of a quick run after that one
_NO_SEAT = const(-1)


class Table(Screen):
    TEXTS = "table"

    def __init__(self, game: "Game", session: "Session") -> None:
        super().__init__(game)
        self.session = session
        self.deal = session.deal
        self.stage = game.stage
        self.motion = Motion(game)
        self.seat = _NO_SEAT if session.opponent == PEOPLE else 0  # whose hand is face up
        self.cursor = NO_CARD
        self.choosing = False  # the player may move the cursor and play
        self.declared = NO_CARD  # the move that the ace's dialog came back with
        self.passed_on = NO_PRESS  # a press that closed a screen, and is meant for the table
        self._dealt = bool(self.deal.moves)
        self._ready_at = 0
        self._stray_until = 0

    def names(self) -> "list[str]":
        return player_names(self.game, self.session.opponent)

    def show(self) -> None:
        if self.shown_at:
            self._stray_until = self.game.now + _STRAY_B
        super().show()

    def draw(self) -> None:
        game, session, stage = self.game, self.session, self.stage
        self.choosing = False
        if game.session:
            game.lights.race(*game.session.totals)
        if self.passed_on == START:
            self.passed_on = NO_PRESS
            self.pause()
        elif self.deal.is_over():
            self._finish()
        elif session.opponent == PEOPLE and self.seat != self.deal.turn:
            game.push("Cover", self)
        else:
            if not stage.is_shown():
                practice = self.say("practice") if game.session not in (None, session) else ""
                stage.paint_felt(self.names(), session.totals, self.seat, practice)
            stage.paint_deal(self.deal, self.seat)
            self.show_battery()
            move, self.declared = self.declared, NO_CARD
            if move == NO_CARD:
                self.start(self._carry_on(NO_CARD))
            else:
                self.accept(move)
            self.tick()  # so that the first frame has its cursor and its message

    def show_battery(self) -> None:
        self.stage.show_battery(self.game.power.bars)

    def press(self, button: int) -> None:
        game = self.game
        if button == A:
            if not self.choosing:
                self.motion.hurried = True
                self.wake_at = 0
            elif game.now >= self._ready_at:
                self._pick()
        elif button == B:
            if game.now < self._stray_until:
                self._stray_until = max(self._stray_until, game.now + _NEXT_STRAY_B)
            else:
                self.go_back()
        elif button == START:
            self.pause()
        elif button == DOWN:
            game.push("Tracker", self)
        elif button == UP:
            if len(self.deal.moves) < 2:
                game.sound(sound.REFUSAL)
            else:
                game.push("LastTrick", self)
        elif self.choosing and button == SELECT:
            self.choosing = False
            self.start(self.hint())
        elif self.choosing and button in (LEFT, RIGHT):
            self._move_cursor(1 if button == RIGHT else -1)

    def pause(self) -> None:
        if self.session.opponent == PEOPLE:
            self.seat = _NO_SEAT  # either of them may be the one who resumes
        self.game.push("Pause", self.session)

    def go_back(self) -> None:
        if self.session.undo():
            self.cursor = NO_CARD
            self.choosing = False
            self.game.sound(sound.PLAY)
            self.start(self._show_undo())
        else:
            self.game.sound(sound.REFUSAL)

    def hint(self) -> "Job":
        self.session.helped |= len(self.deal.legal_moves()) > 1
        self.stage.tell(self.say("thinking"), GOLD)
        yield None
        move, reason = yield from borrow("engine.ui", "hint").advise(self.game, self.deal)
        self.suggest(move, reason)

    def suggest(self, move: int, message: str) -> None:
        self.point_at(card_of(move))
        self.stage.tell(message, GOLD)
        self.choosing = True
        self._ready_at = self.game.now + _UNSEEN_PLAY
        if move >= ACE and self.deal.lead == NO_CARD:
            self.game.push("Declare", self, move, message)

    def point_at(self, card: int) -> None:
        self.cursor = card
        self.stage.show_hand(self.deal.hands[self.seat], self.deal.legal_moves(), card)

    def interrupted(self) -> bool:
        """Asked before each play. The lesson stops the table here to explain."""
        return False

    def reply(self) -> "Job":
        """The computer's turn. It takes a moment even when it needs none, to be easy to follow."""
        game = self.game
        began = game.now
        move = yield from choose(self.deal.view(1), self.session.opponent)
        game.slowest_move = max(game.slowest_move, game.now - began)
        yield max(0, began + self.motion.paced(260) - game.now)
        yield from self.play(move)

    def play(self, move: int) -> "Job":
        deal, motion = self.deal, self.motion
        side, lead, stock = deal.turn ^ self.seat, deal.lead, deal.stock
        held = len(deal.hands[deal.turn])
        self.session.play(move)
        self.game.sound(sound.PLAY)
        yield from motion.play(move, side, held)
        if not side:
            self.stage.settle_hand()
            self.stage.tell("")
        if lead == NO_CARD:
            return
        yield from self._show_trick(lead, move)
        yield from motion.take(deal.turn ^ self.seat)
        self.stage.show_points(deal, self.seat)
        self.stage.show_takers(deal, (card_of(lead), move))
        yield 0
        if stock:
            yield from motion.draw(deal, self.seat)
        else:
            self.stage.show_hand(deal.hands[self.seat])

    def offer(self) -> None:
        """Say what the player may do, as their turn begins."""
        self.stage.tell(prompt(self.game, self.say, self.session))

    def accept(self, move: int) -> None:
        self.cursor = NO_CARD
        self.choosing = False
        self.start(self._carry_on(move))

    def _carry_on(self, move: int) -> "Job":
        """Make the player's move, if there is one, and go on until they must choose again."""
        deal, motion, stage = self.deal, self.motion, self.stage
        motion.hurried = False
        if not self._dealt:
            self._dealt = True
            stage.tell("")
            stage.show_turn(deal.turn ^ self.seat)
            yield from motion.deal(deal.hands[self.seat])
        if move != NO_CARD:
            yield from self.play(move)
        while not deal.is_over():
            stage.show_turn(deal.turn ^ self.seat)
            if self.interrupted():
                return
            if deal.turn == self.seat:
                legal = deal.legal_moves()
                self.point_at(self.cursor if self.cursor in legal else legal[0])
                self.offer()
                yield 0  # the time starts once the cards have been sent to the screen
                self.choosing = True
                self._ready_at = self.game.now + _UNSEEN_PLAY
                button, self.passed_on = self.passed_on, NO_PRESS
                self.press(button)
                return
            stage.tell("")
            if self.session.opponent == PEOPLE:
                yield motion.paced(500)
                self.game.push("Cover", self)
                return
            yield from self.reply()
        self._finish()

    def _show_undo(self) -> "Job":
        self.stage.show_hand(self.deal.hands[self.seat])  # this first, for a quick answer
        yield None
        self.stage.paint_deal(self.deal, self.seat)
        yield from self._carry_on(NO_CARD)

    def _show_trick(self, lead: int, reply: int) -> "Job":
        game, motion, winner = self.game, self.motion, self.deal.turn
        points = POINTS[lead] + POINTS[reply]
        good = (points > 0) == (winner == self.seat)
        self.stage.trick[winner ^ self.seat].grid.pixel_shader = self.stage.lit
        message = taken(game, self.names(), winner, points)
        self.stage.tell(message, points_ink(points) if points else PAPER)
        if points:
            game.sound(sound.GOOD_TRICK if good else sound.BAD_TRICK)
        if abs(points) > 2:  # only a five can make it so
            game.lights.flash(good)
        # Hurried or not, the trick is seen: only another press cuts this short.
        yield 300 if motion.hurried else motion.paced(1300 if points else 850)

    def _finish(self) -> None:
        self.game.save()
        self.game.go("Sheet", self.session)

    def _pick(self) -> None:
        if self.cursor == ACE and self.deal.lead == NO_CARD:
            self.game.push("Declare", self)
        else:
            self.accept(self.cursor)

    def _move_cursor(self, step: int) -> None:
        cards = [move for move in self.deal.legal_moves() if move <= ACE]
        self.point_at(cards[(cards.index(self.cursor) + step) % len(cards)])
        self.game.sound(sound.CURSOR if len(cards) > 1 else sound.REFUSAL)
