"""A deal, trick by trick, with the coach's verdict on each play. It opens on the costliest."""

from engine.ai.coach import DOUBTFUL, SLIGHT
from engine.art import AMBER, GOLD, MINT, MUTED, PAPER, PINK
from engine.device import sound
from engine.device.controls import DOWN, LEFT, RIGHT, START, UP, A, B
from engine.loader import borrow
from engine.play.choices import scoring_cards_left
from engine.play.ledger import MISTAKEN, WELL_FOUND
from engine.play.practice import Practice
from engine.rules.cards import NO_CARD, card_of
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.decimal import decimal
from engine.ui.kit.names import play_name
from engine.ui.kit.wording import player_names
from engine.ui.screen import Screen, to
from engine.ui.screens.dealchart import DealChart, trick_column

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.play.session import Session
    from engine.rules.deal import Deal
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination
    from engine.ui.screen import Job


class Review(Screen):
    TEXTS = "review"

    def __init__(self, parts: "Parts", session: "Session", home: "Destination") -> None:
        """The deal must have a finished trick."""
        super().__init__(parts)
        self.session = session
        self._home = home
        self._chart = DealChart(parts.canvas, session.deal)
        self._shown: "tuple[int, list[str]]" = 0, []  # a trick, and the words on it
        # Loaded for the first reason, since the screen before is still in the heap as this opens.
        self._reasons: "Any" = None
        self._tricks = len(session.deal.moves) // 2
        # The plays that are judged: those of people.
        seats, seat_of = session.seats, session.deal.seat_of
        self._plays = [at for at in range(2 * self._tricks) if seats[seat_of(at)].is_person]
        # A retry shares its first tricks with the try before, so those are not its own.
        self._own_plays = [index for index in self._plays if index >= session.first_move]

    def draw(self) -> None:
        self._turn_to(self.session.trick_in_view)

    def describe(self, out: "Description") -> None:
        session, (number, lines) = self.session, self._shown
        out.about = session
        out.words(out.trick(session, number), *lines)
        before, after = session.deal.after(2 * number), session.deal.after(2 * number + 2)
        for name, hand in zip(player_names(self.parts.say, session), before.hands):
            out.fact(out.say("ask_hand_of", name=name), name + ": " + out.cards(hand))
        out.fact(out.say("ask_score"), ". ".join(out.points(session, after)))
        out.arrows(self._heading(number), 2)
        key_tricks = [index // 2 for index in self.key_plays()]
        for trick in range(self._tricks):
            column = out.target(out.say("trick", number=trick + 1), trick_column(trick))
            column.detail = out.say("key_play") if trick in key_tricks else ""
            column.does = out.call(self._turn_to, trick)

    def press(self, button: int) -> None:
        session = self.session
        trick = max(0, session.trick_in_view)
        if button in (B, START):
            self.go(to(routes.COMPARISON, session, self._home) if session.is_retry else self._home)
        elif button == A:
            practice = Practice(session, trick)
            self.go(to(routes.TABLE, practice, to(routes.COMPARISON, practice, self._home)))
        elif button in (LEFT, RIGHT, UP, DOWN):
            step = 1 if button in (RIGHT, DOWN) else -1
            tricks = [(trick + step * (count + 1)) % self._tricks for count in range(self._tricks)]
            if button in (UP, DOWN):
                stops = [index // 2 for index in self.key_plays()]
                tricks = [trick for trick in tricks if trick in stops]
            self.parts.sound.play(sound.CURSOR if tricks else sound.REFUSAL)
            if tricks:
                self._turn_to(tricks[0])

    def key_plays(self) -> "list[int]":
        """Mistakes and doubtful plays, or else the costliest, and what was well found."""
        ledger = self.session.ledger
        least = max(SLIGHT + 1, min(DOUBTFUL, ledger.costs[ledger.costliest(self._own_plays)]))
        return [
            index
            for index in self._own_plays
            if ledger.costs[index] >= least or ledger.states[index] == WELL_FOUND
        ]

    def _heading(self, trick: int) -> str:
        """Name the one whose play is judged, unless that is the player."""
        session, plays = self.session, self._plays_in(trick)
        seat = session.seats[session.deal.seat_of(session.ledger.costliest(plays))]
        if seat.name == "you":
            return self.say("heading", number=trick + 1, total=self._tricks)
        return self.say("heading_of", number=trick + 1, name=seat.called(self.parts.say))

    def _plays_in(self, trick: int) -> "list[int]":
        return [index for index in (2 * trick, 2 * trick + 1) if index in self._plays]

    def _turn_to(self, trick: int) -> None:
        self.session.trick_in_view = trick
        self.start(self._judge())
        self.tick()

    def _judge(self) -> "Job":
        session, ledger = self.session, self.session.ledger
        if session.trick_in_view < 0:
            if ledger.is_behind():
                self._draw_trick(session.deal.after(0), NO_CARD, self.say("judging"))
                yield from ledger.catch_up()
            session.trick_in_view = ledger.costliest(self.key_plays() or self._own_plays) // 2
        start = session.deal.after(2 * session.trick_in_view)
        plays = self._plays_in(session.trick_in_view)
        for index in plays:
            if not ledger.states[index]:
                self._draw_trick(start, NO_CARD, "")
                yield from ledger.price(session.deal.after(index))
        yield from self._draw_verdict(start, ledger.costliest(plays))
        if ledger.is_behind():
            yield from ledger.catch_up()
            self._chart.mark(self.key_plays(), ledger)

    def _draw_verdict(self, start: "Deal", index: int) -> "Job":
        say, ledger, deal = self.say, self.session.ledger, self.session.deal
        move, cost, seat = deal.moves[index], ledger.costs[index], deal.seat_of(index)
        if not scoring_cards_left(start):
            self._draw_trick(start, NO_CARD, say("nothing_left"))
            return
        hands = [hand[:] for hand in start.hands]
        if index & 1:
            start.play(deal.moves[index - 1])
        view = start.view(seat)
        start.hands = hands  # as the trick began, for the picture
        weighed = ledger.weighed(index, len(view.legal_moves()))
        best = weighed[0][1]
        if ledger.states[index] == MISTAKEN:
            key, ink = "mistake" if view.stock else "exact_mistake", PINK
        elif cost > SLIGHT:
            key, ink = ("doubtful", AMBER) if cost >= DOUBTFUL else ("close", MUTED)
        elif ledger.states[index] == WELL_FOUND:
            key, ink = "well_found", GOLD
        elif len(weighed) > 1:
            key, ink = "sound", MINT
        else:
            key, ink = "forced", MUTED
        figure = decimal(self.parts.say, cost) if view.stock else str(cost // 100)
        verdict = say(key, move=play_name(move), cost=figure)
        self._draw_trick(start, card_of(best) if cost > SLIGHT else NO_CARD, verdict, ink)
        if len(weighed) > 1:
            yield None  # the reason takes some thought, so the trick is shown first
            self._reasons = self._reasons or borrow("engine.ui.kit.explain")
            words = yield from self._reasons.explain(self.parts.texts, view, weighed, move)
            self._shown[1].append(words)
            self.canvas.text(words, 80, 96, PAPER, CENTRED)

    def _draw_trick(self, start: "Deal", better: int, verdict: str, ink: int = MUTED) -> None:
        canvas, number = self.canvas, len(start.moves) // 2
        self._shown = number, [verdict]
        canvas.clear(self._heading(number))
        canvas.footer(self.say("keys"))
        self._chart.draw(number, start.hands, better)
        self._chart.mark(self.key_plays(), self.session.ledger)
        canvas.text(verdict, 80, 85, ink, CENTRED)


SCREEN = Review
