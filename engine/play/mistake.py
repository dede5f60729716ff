"""One of the player's own mistakes, set again as they saw it then. It is over after one card."""

from engine.ai.coach import SLIGHT
from engine.play.ledger import PRICED
from engine.play.session import Session
from engine.rules.deal import IllegalMoveError
from engine.rules.match import dealt
from engine.rules.terms import Terms
from engine.save import mistakes
from engine.save.mistakes import FOUND, MOVES, NO_MOVE, NUMBER, OPPONENT, SEED, STAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.deal import Deal
    from engine.save.sections import Sections
    from engine.texts import Texts


class Mistake(Session):
    pauses = False
    races = False
    raises_a_card = False  # any card that it raised would be a clue, and at times the answer

    def __init__(self, entry: bytes, save: "Sections") -> None:
        """Raises IllegalMoveError if the entry is no position in which the player must choose."""
        terms = Terms(int.from_bytes(entry[SEED:MOVES], "little"), entry[OPPONENT])
        deal = dealt(terms.seed, entry[NUMBER])
        moves = entry[MOVES:].rstrip(NO_MOVE)
        for move in moves[:-1]:
            deal.play(move)
        legal = deal.legal_moves()
        if not moves or deal.turn or moves[-1] not in legal or len(legal) == 1:
            raise IllegalMoveError(moves)
        super().__init__(terms, deal, entry[NUMBER])
        self.first_move = len(deal.moves)
        self.played_then = moves[-1]
        self.hinted = False
        self._entry = entry
        self._save = save
        for index in range(self.first_move):  # the plays before it are not on trial
            self.ledger.enter(index, [(0, moves[index])], PRICED)

    def captions(self, texts: "Texts") -> "tuple[str, str]":
        say = texts("mistakes")
        return say("task"), say("heading")

    def is_over(self) -> bool:
        return len(self.deal.moves) > self.first_move

    def note_help(self) -> None:
        """Count the mistake as missed at once, since the player may leave and come back to it."""
        if not self.hinted:
            mistakes.practised(self._save, self._entry, False)
        self.hinted = True

    def position(self) -> "Deal":
        """The deal as it was set."""
        return self.deal.after(self.first_move)

    def judge(self) -> "Generator[None, None, str]":
        """Tell the save how it went, and return the key of the text that says so."""
        yield from self.ledger.catch_up()
        right = self.ledger.costs[self.first_move] <= SLIGHT
        if not self.hinted:
            mistakes.practised(self._save, self._entry, right)
        if not right:
            return "missed"
        return "hinted" if self.hinted else "learnt" if self._entry[STAGE] == FOUND else "found"
