"""Six tricks with arranged cards, on the real table."""

from engine import sound
from engine.art import GOLD, MUTED, PANEL, PAPER, PINK
from engine.controls import START, A, B
from engine.rules.cards import parse_move
from engine.rules.deal import Deal
from engine.session import Session
from engine.texts import Section
from engine.ui.canvas import CENTRED
from engine.ui.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.ui.screen import Job

# The coach's hand, the player's, and then the draws.
_CARDS = "KD TS TH 3D 5S 8S 5C TC 4D 9D 7H AH 7S QC 8C QD AS 4H JH 7D 3S 6S"
_MOVES = "KD 4D TS 7H AH TH TC 4H 3D 9D AS/H JH"
# By trick: what is explained before it. The last line is for when all six have been played.
_PANELS = ("welcome follow", "trump", "plus hunt", "feed", "lead_back", "ace", "race buttons")


def _arranged() -> Deal:
    top = [parse_move(name) for name in _CARDS.split()]
    return Deal(bytearray(top + [card for card in range(52) if card not in top]), 1)


class Lesson(Table):
    def __init__(self, game: "Game") -> None:
        super().__init__(game, Session(_arranged(), 0))
        game.record.learned = True
        self._coach = self._teach("coach")
        self._moves = [parse_move(name) for name in _MOVES.split()]
        self._explained = 0  # how many tricks have had their panels
        self._panels: "list[str]" = []

    def names(self) -> "list[str]":
        return [self.game.say("you"), self._coach]

    def press(self, button: int) -> None:
        if not self._panels:
            super().press(button)
        elif button in (B, START):
            self.pause()
        elif button == A and not self.just_shown(400):
            self.start(self._turn_page())

    def pause(self) -> None:
        self.game.save()  # that the lesson has been tried
        self.game.go("Title")

    def go_back(self) -> None:
        self.pause()

    def hint(self) -> "Job":
        yield None
        self.suggest(self._wanted(), self._instruction())

    def interrupted(self) -> bool:
        if self._explained > len(self.deal.moves) // 2:
            return False
        self._panels = _PANELS[self._explained].split()
        self._explained += 1
        self._show_panel()
        return True

    def reply(self) -> "Job":
        yield self.motion.paced(400)
        yield from self.play(self._wanted())

    def offer(self) -> None:
        self.stage.tell(self._instruction(), GOLD)

    def accept(self, move: int) -> None:
        if move == self._wanted():
            super().accept(move)
        else:
            self.game.sound(sound.REFUSAL)
            self.choosing = False
            self.start(self._correct())

    def _correct(self) -> "Job":
        self.stage.tell(self._teach("wrong"), PINK)
        yield 800
        yield from self.hint()

    def _teach(self, key: str) -> str:
        """Read afresh each time: the lesson is long, and the table leaves little memory."""
        return Section(self.game.record.language, "lesson")(key)

    def _turn_page(self) -> "Job":
        self.stage.tell("")  # this first, for a quick answer
        yield None
        self._panels.pop(0)
        if self._panels:
            self._show_panel()
        elif self._explained == len(_PANELS):
            self.pause()
        else:
            self.draw()

    def _wanted(self) -> int:
        return self._moves[len(self.deal.moves)]

    def _instruction(self) -> str:
        return self._teach("play_" + _PANELS[len(self.deal.moves) // 2].split()[-1])

    def _show_panel(self) -> None:
        self.shown_at = self.game.now
        self.stage.clear_middle()
        self.page.framed(0, 20, 160, 46, GOLD, PANEL)
        self.page.text(self._teach(self._panels[0]), 80, 24, PAPER, CENTRED)
        self.stage.tell(self.say("lesson_keys"), MUTED)
