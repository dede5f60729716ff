"""After a kept mistake is played again: the right card, why, and what was played the first time."""

from engine.art import EDGE, GOLD, MINT, MUTED, PAPER, PINK
from engine.device import sound
from engine.device.controls import START, A, B
from engine.rules.cards import NO_CARD, card_of
from engine.ui import routes
from engine.ui.kit import tunes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.cardface import draw_card
from engine.ui.kit.explain import explain
from engine.ui.kit.names import play_name
from engine.ui.screen import Screen, to
from engine.ui.table.scene import hand_x

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.mistake import Mistake
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.screen import Job


class Verdict(Screen):
    TEXTS = "mistakes"

    def __init__(self, parts: "Parts", mistake: "Mistake") -> None:
        super().__init__(parts)
        self._mistake = mistake
        self._lines: "list[str]" = []
        if not mistake.is_over():
            self._leave()

    def draw(self) -> None:
        self.start(self._judge())
        self.tick()

    def describe(self, out: "Description") -> None:
        out.about = self._mistake
        out.words(*self._lines)

    def press(self, button: int) -> None:
        if self.job:  # the answer has yet to be noted
            return
        if button in (B, START):
            self._leave()
        elif button == A and not self.just_shown(400):
            self.go(to(routes.MISTAKES))

    def _leave(self) -> None:
        self.parts.store.came_to_rest()  # once for the whole run
        self.go(to(routes.QUICK, "mistakes"))

    def _judge(self) -> "Job":
        parts, canvas, say, mistake = self.parts, self.canvas, self.say, self._mistake
        if mistake.ledger.is_behind():
            canvas.clear(say("heading"))
        standing = yield from mistake.judge()
        right, played = standing != "missed", mistake.deal.moves[mistake.first_move]
        view = mistake.position().view(0)
        weighed = mistake.ledger.weighed(mistake.first_move, len(view.legal_moves()))
        best, wrong = weighed[0][1], mistake.played_then if right else played
        parts.sound.play(tunes.SOLVED if right else sound.BAD_TRICK)
        canvas.clear(say(standing))
        canvas.footer(say("next"))
        self._draw_hand(view.hand, (best, played if right else best), (wrong, mistake.played_then))
        answer = say("lead", move=play_name(best))
        if view.lead != NO_CARD:
            answer = say("reply", card=play_name(view.lead), move=play_name(best))
        then = say("then", move=play_name(mistake.played_then))
        canvas.text(answer, 80, 66, GOLD, CENTRED)
        canvas.text(then, 80, 104, MUTED, CENTRED)
        why = yield from explain(parts.texts, view, weighed, wrong)
        canvas.text(why, 80, 80, PAPER, CENTRED)
        self._lines = [answer, why, then]

    def _draw_hand(
        self, hand: "list[int]", good: "tuple[int, int]", bad: "tuple[int, int]"
    ) -> None:
        for index, card in enumerate(hand):
            x, is_good = hand_x(index, len(hand)), card in map(card_of, good)
            draw_card(self.canvas, x, 15 if is_good else 18, card, GOLD if is_good else EDGE)
            if is_good:
                self.canvas.text("✓", x + 12, 54, MINT, CENTRED)
            elif card in map(card_of, bad):
                self.canvas.text("✗", x + 12, 54, PINK, CENTRED)


SCREEN = Verdict
