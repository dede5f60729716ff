"""The end of a puzzle, on its table. After a miss the cards go back to where it went wrong."""

from engine.art import GOLD, MINT, PANEL, PAPER, PINK
from engine.device.controls import RIGHT, START, A, B
from engine.play.choices import declaration_matters
from engine.rules.cards import ACE, NO_CARD, card_of
from engine.ui import routes
from engine.ui.kit import tunes
from engine.ui.kit.canvas import CENTRED, signed
from engine.ui.kit.names import card_name
from engine.ui.screen import Screen, to
from engine.ui.table.scene import TableScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.puzzle import Puzzle
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.screen import Job


class Outcome(Screen):
    TEXTS = "puzzles"

    def __init__(self, parts: "Parts", puzzle: "Puzzle") -> None:
        super().__init__(parts)
        self.puzzle = puzzle

    def draw(self) -> None:
        parts, canvas, say, puzzle = self.parts, self.canvas, self.say, self.puzzle
        scene = parts.scene = TableScene(canvas, puzzle)
        scene.paint_felt(parts.texts, puzzle, 0)
        if not puzzle.is_solved():
            self.start(self._show_miss())
            self.tick()
            return
        parts.sound.play(tunes.SOLVED)
        parts.lights.flash(True)
        scene.show_points(puzzle.deal, 0, 1)
        canvas.framed(2, 24, 156, 40, GOLD, PANEL)
        canvas.text(say("at_once" if puzzle.first_try else "done"), 80, 32, GOLD, CENTRED)
        canvas.text(puzzle.clue(parts.texts), 80, 47, PAPER, CENTRED)
        scene.tell(say("took", points=signed(puzzle.deal.points[0])), MINT)
        canvas.footer(say("next"))

    def describe(self, out: "Description") -> None:
        say, puzzle = self.say, self.puzzle
        out.heading(say("name", number=puzzle.number + 1))
        if puzzle.is_solved():
            out.words(say("at_once" if puzzle.first_try else "done"), puzzle.clue(self.parts.texts))
        elif not self.job:
            out.words(say("short", points=signed(puzzle.deal.points[0]), goal=signed(puzzle.goal)))
        out.words(self.parts.scene.message)

    def press(self, button: int) -> None:
        number = self.puzzle.number
        if button in (B, START):
            self.go(to(routes.PUZZLES, number, False))
        elif button in (A, RIGHT) and not self.just_shown(400):
            number += button == RIGHT or self.puzzle.is_solved()
            self.go(to(routes.PUZZLE, number, True))

    def _show_miss(self) -> "Job":
        say, scene, puzzle = self.say, self.parts.scene, self.puzzle
        deal = puzzle.deal
        slip = yield from puzzle.first_slip()
        if slip is not None:
            earlier, move = deal.after(slip), deal.moves[slip]
            scene.paint_deal(earlier, 0)
            scene.show_hand(earlier.hands[0], earlier.legal_moves(), card_of(move))
            key = "slip"
            if move >= ACE and earlier.lead == NO_CARD and declaration_matters(earlier):
                key = "slip_spade" if move == ACE else "slip_trump"
            scene.tell(say(key, move=card_name(move)), PINK)
        self.canvas.framed(100, 22, 59, 43, PINK, PANEL)
        words = say("short", points=signed(deal.points[0]), goal=signed(puzzle.goal))
        self.canvas.text(words, 130, 25, PAPER, CENTRED)
        self.canvas.footer(say("again"))


SCREEN = Outcome
