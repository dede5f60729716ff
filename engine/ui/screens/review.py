"""A finished deal, trick by trick, with the plays that master would have bettered."""

from engine.art import EDGE, FELT, GOLD, MUTED, PANEL, PAPER, PINK, SEAT_INKS, SHADE
from engine.device import sound
from engine.device.controls import DOWN, LEFT, RIGHT, START, UP, A, B
from engine.loader import borrow
from engine.play.practice import Practice
from engine.play.session import Session
from engine.rules.cards import ACE, NO_CARD, POINTS, card_of
from engine.rules.deal import Deal
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT, signed
from engine.ui.kit.cardface import card_name, draw_small_card
from engine.ui.kit.wording import taken
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts
    from engine.ui.routes import Place
    from engine.ui.screen import Job

_HANDS = (60, 14)  # by seat, the top of its row of cards
_ARROWS = "▼▲"  # by seat, pointing at that row


class Review(Screen):
    TEXTS = "review"

    def __init__(self, parts: "Parts", session: Session, home: "Place") -> None:
        super().__init__(parts)
        self._session = session
        self._played = played = session.deal
        self._home = home
        self._trick = 0
        self._better: "dict[int, tuple[int, int]]" = {}  # by index in the moves: a move, its gain
        self._judged = 0  # how many moves
        self._totals = ([0], [0])  # by seat, before each trick and after the last
        for index in range(0, 52, 2):
            lead, reply = played.moves[index], played.moves[index + 1]
            for seat, totals in enumerate(self._totals):
                won = played.takers[reply] == seat
                totals.append(totals[-1] + (POINTS[lead] + POINTS[reply] if won else 0))
        self.start(self._judge())

    def draw(self) -> None:
        self.canvas.clear()
        self.canvas.footer(self.say("keys"))
        self._draw_trick()

    def press(self, button: int) -> None:
        parts = self.parts
        if button in (B, START):
            self.go(self._home)
        elif button == A:
            practice = Practice(self._session, 0, parts.texts("table")("practice"))
            self.go(to(routes.TABLE, practice, to(routes.COMPARISON, practice, self._home)))
        elif button in (LEFT, RIGHT, UP, DOWN):
            step = 1 if button in (RIGHT, DOWN) else -1
            tricks = [(self._trick + step * count) % 26 for count in range(1, 27)]
            if button in (UP, DOWN):
                tricks = [trick for trick in tricks if self._slips(trick)]
            parts.sound.play(sound.CURSOR if tricks else sound.REFUSAL)
            if tricks:
                self._trick = tricks[0]
                self._draw_trick()

    def _slips(self, trick: int) -> "list[int]":
        return [index for index in (2 * trick, 2 * trick + 1) if index in self._better]

    def _judge(self) -> "Job":
        yield None
        advice, played = borrow("engine.ai.advice"), self._played
        deal = Deal(played.deck, played.leader)
        for index, move in enumerate(played.moves):
            if deal.turn == 0 or self._session.shared:
                yield None
                better = yield from advice.judge(deal.view(deal.turn), move)
                if better:
                    self._better[index] = better
                    self._draw_chart()
            deal.play(move)
            self._judged = index + 1
            if index == 2 * self._trick + 1:
                self._draw_trick()
        self._draw_verdict()

    def _draw_trick(self) -> None:
        canvas, played, first = self.canvas, self._played, 2 * self._trick
        deal = Deal(played.deck, played.leader)
        for move in played.moves[:first]:
            deal.play(move)
        lead, reply = played.moves[first], played.moves[first + 1]
        winner = played.takers[reply]
        canvas.box(0, 0, 160, 12, PANEL)
        canvas.text(self.say("heading", number=self._trick + 1), 80, 2, GOLD, CENTRED)
        canvas.box(0, 12, 160, 71, FELT)
        for index, move in ((first, lead), (first + 1, reply)):
            seat = played.seat_of(index)
            better = card_of(self._better.get(index, (NO_CARD,))[0])
            for place, card in enumerate(deal.hands[seat]):
                x, y = 3 + 15 * place, _HANDS[seat]
                if card == card_of(move):
                    canvas.framed(x, y, 14, 21, SHADE, FELT)
                    continue
                if card == better:
                    canvas.plate(x - 1, y - 1, 16, 23, GOLD)
                draw_small_card(canvas, x, y, card, GOLD if card == better else EDGE)
            x = 26 if index == first else 54
            draw_small_card(canvas, x, 37, move, GOLD if seat == winner else EDGE)
            canvas.text(_ARROWS[seat], x - 9, 44, SEAT_INKS[seat])
        if lead >= ACE:
            canvas.text("♠" if lead == ACE else "♥", 4, 44, GOLD)
        for seat, y in ((0, 50), (1, 38)):  # each beside its own row
            points = self._totals[seat][self._trick + 1]
            canvas.text(signed(points), 93, y, SEAT_INKS[seat], FROM_RIGHT)
        self._draw_chart()
        self._draw_verdict()

    def _draw_chart(self) -> None:
        """Each seat's points through the deal. The player's line is the thick one."""
        canvas, both = self.canvas, self._totals[0] + self._totals[1]
        top, span = max(both), max(10, max(both) - min(both))
        canvas.box(100, 14, 58, 67, PANEL)
        canvas.box(103 + 2 * self._trick, 14, 2, 67, FELT)
        canvas.box(101, 18 + top * 52 // span, 56, 1, SHADE)
        for seat in (1, 0):
            heights = [18 + (top - points) * 52 // span for points in self._totals[seat]]
            for trick in range(26):
                before, after, x = heights[trick], heights[trick + 1], 103 + 2 * trick
                canvas.box(
                    x, min(before, after), 1, abs(after - before) + 2 - seat, SEAT_INKS[seat]
                )
                canvas.box(x + 1, after, 1, 2 - seat, SEAT_INKS[seat])
        for index in self._better:
            canvas.box(103 + (index & ~1), 76, 2, 4, PINK)

    def _draw_verdict(self) -> None:
        canvas, say, played, first = self.canvas, self.say, self._played, 2 * self._trick
        took = taken(self.parts.say, self._session, played.trick(self._trick))
        lines = [(took, PAPER)]
        for index in self._slips(self._trick):
            move, gain = self._better[index]
            card = card_name(move)
            if move >= ACE and index == first:
                card += " (" + ("♠" if move == ACE else "♥") + ")"
            key = "cost" if gain > 1 else "cost_one" if gain else "prefers"
            who = f"{played.seat_of(index) + 1}: " if self._session.shared else ""
            lines.append((who + say(key, move=card, number=gain), PINK))
        if len(lines) == 1:
            key = "judging" if self._judged < 52 else "count" if self._better else "flawless"
            lines.append((say(key, number=len(self._better)), MUTED))
        canvas.box(0, 83, 160, 23, FELT)
        for row, (line, ink) in enumerate(lines[-2:]):
            canvas.text(line, 80, 85 + 10 * row, ink, CENTRED)


SCREEN = Review
