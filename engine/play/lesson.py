"""Six tricks with arranged cards, explained as they come."""

from engine.play.seats import Seat
from engine.play.session import Session
from engine.rules.cards import DIAMONDS, SUIT, parse_move
from engine.rules.deal import Deal
from engine.rules.terms import ARRANGED, TARGET, Terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.play.session import Advice
    from engine.texts import Texts

# The coach's hand, the player's, and then the draws.
_CARDS = "KD TS TH 3D 5S 8S 5C TC 4D 9D 7H AH 7S QC 8C QD AS 4H JH 7D 3S 6S"
_MOVES = "KD 4D TS 7H AH TH TC 4H 3D 7D AS/H JH"
# By trick: what is explained before it. The last line is for when all six have been played.
_NOTES = ("welcome follow", "stock trump", "plus hunt", "feed", "lead_back", "ace", "race buttons")


def _scripted(deal: Deal) -> int:
    return parse_move(_MOVES.split()[len(deal.moves)])


class Script(Seat):
    is_person = False

    def choose(self, deal: Deal) -> "Generator[None, None, int]":
        yield
        return _scripted(deal)


class Lesson(Session):
    pauses = False

    def __init__(self) -> None:
        top = [parse_move(name) for name in _CARDS.split()]
        deck = bytearray(top + [card for card in range(52) if card not in top])
        super().__init__(Terms(ARRANGED, single=True), Deal(deck, 1))
        self.seats = Seat("you"), Script("coach")
        self._explained = 0  # how many tricks have had their notes
        self._notes: "list[str]" = []

    def is_over(self) -> bool:
        return len(self.deal.moves) == 2 * (len(_NOTES) - 1)

    def next_note(self, texts: "Texts") -> str:
        if self._explained == len(self.deal.moves) // 2:
            self._notes = _NOTES[self._explained].split()
            self._explained += 1
        return texts("lesson")(self._notes.pop(0), target=TARGET) if self._notes else ""

    def explain_again(self) -> None:
        """Show this trick's notes from the first, as one may have been left unread."""
        self._explained = len(self.deal.moves) // 2

    def instruction(self, texts: "Texts") -> str:
        return texts("lesson")("play_" + _NOTES[len(self.deal.moves) // 2].split()[-1])

    def hint(self, texts: "Texts") -> "Advice":
        yield
        return _scripted(self.deal), self.instruction(texts)

    def objection(self, texts: "Texts", move: int) -> str:
        # In both tricks of diamonds, either of the player's two does the same.
        right = move == _scripted(self.deal) or SUIT[move] == SUIT[self.deal.lead] == DIAMONDS
        return "" if right else texts("lesson")("not_yet" if len(self.deal.moves) == 3 else "wrong")
