"""Puzzles: endgames with both hands face up, against perfect defence. See docs/puzzles.md."""

from engine.ai.opponent import MASTER
from engine.play.choices import scoring_cards_left
from engine.play.puzzlefile import puzzle_name
from engine.play.seats import seats_against
from engine.play.session import Session
from engine.rules.cards import NO_CARD, card_of, parse_move
from engine.rules.deal import Deal
from engine.save.record import FIRST_TRY, SOLVED, TRIED, UNTRIED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.store import Store


class Puzzle(Session):
    pauses = False
    face_up = True

    def __init__(self, number: int, line: bytes, store: "Store") -> None:
        """Raises ValueError if the line is damaged."""
        mine, theirs, led, goal, theme = line.decode().split("|")
        hands = [[parse_move(name) for name in hand.split()] for hand in (mine, theirs)]
        lead = NO_CARD if led.strip() == "-" else parse_move(led.strip())
        if lead != NO_CARD:
            hands[1].append(card_of(lead))
        cards = set(hands[0] + hands[1])
        size = len(hands[0])
        if not 0 < size == len(hands[1]) <= 6 or len(cards) != 2 * size or max(cards) > 51:
            raise ValueError(line)
        super().__init__(Deal(bytearray(), int(lead != NO_CARD), hands), seats_against(MASTER))
        if lead != NO_CARD:
            self.deal.play(lead)
        self.number = number
        self.goal = int(goal)
        self.theme = theme.strip()  # a key in [theme]
        self.clue = ""  # the theme in words
        self._clue_given = False
        name, saved, at = puzzle_name(line).to_bytes(2, "little"), store.record.puzzles, 0
        while saved[at : at + 2] not in (name, b""):
            at += 3
        self._name, self._at = name, at  # where its state is saved
        self._store = store
        self._state = saved[at + 2] if at < len(saved) else UNTRIED
        self.first_try = self._state == UNTRIED

    def is_over(self) -> bool:
        return self.deal.lead == NO_CARD and not scoring_cards_left(self.deal)

    def is_solved(self) -> bool:
        return self.is_over() and self.deal.points[0] >= self.goal

    def play(self, move: int) -> None:
        self.deal.play(move)
        self._reach((FIRST_TRY if self.first_try else SOLVED) if self.is_solved() else TRIED)

    def hint(self) -> "tuple[int, str] | None":
        """The theme first, and then the card."""
        self.first_try = False
        self._reach(TRIED)
        if self._clue_given or not self.clue:
            return None
        self._clue_given = True
        return NO_CARD, self.clue

    def _reach(self, state: int) -> None:
        if state > self._state:
            record, at = self._store.record, self._at
            saved = record.puzzles
            record.puzzles = saved[:at] + self._name + bytes((state,)) + saved[at + 3 :]
            self._state = state
            self._store.write_in_time()
