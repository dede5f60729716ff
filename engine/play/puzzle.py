"""Puzzles: endgames with both hands face up, against perfect defence."""

from engine.ai.opponent import MASTER
from engine.play.choices import is_forced, scoring_cards_left
from engine.play.puzzlefile import puzzle_name, theme_words
from engine.play.session import Session
from engine.rules.cards import NO_CARD, card_of, parse_move
from engine.rules.deal import Deal
from engine.rules.terms import ARRANGED, Terms
from engine.save import puzzles
from engine.save.puzzles import FIRST_TRY, SOLVED, TRIED, UNTRIED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.play.session import Advice
    from engine.save.sections import Sections
    from engine.texts import Texts


class Puzzle(Session):
    pauses = False
    races = False
    face_up = True

    def __init__(self, number: int, line: bytes, save: "Sections") -> None:
        """Raises ValueError if the line is damaged."""
        mine, theirs, led, goal, _ = line.decode().split("|")
        hands = [[parse_move(name) for name in hand.split()] for hand in (mine, theirs)]
        lead = NO_CARD if led.strip() == "-" else parse_move(led.strip())
        if lead != NO_CARD:
            hands[1].append(card_of(lead))
        cards = set(hands[0] + hands[1])
        size = len(hands[0])
        if not 0 < size == len(hands[1]) <= 6 or len(cards) != 2 * size or max(cards) > 51:
            raise ValueError(line)
        deal = Deal(bytearray(), int(lead != NO_CARD), hands)
        super().__init__(Terms(ARRANGED, MASTER, True), deal)
        if lead != NO_CARD:
            self.deal.play(lead)
        self.number = number
        self.goal = int(goal)
        self._line = line
        self._clue_given = False
        self._name = puzzle_name(line)
        self._save = save
        self.first_try = puzzles.state_of(save, self._name) == UNTRIED

    def captions(self, texts: "Texts") -> "tuple[str, str]":
        say, points = texts("puzzles"), f"{self.goal:+d}" if self.goal else "0"
        return say("goal", points=points), say("name", number=self.number + 1)

    def clue(self, texts: "Texts") -> str:
        return theme_words(texts("puzzles"), self._line)

    def is_over(self) -> bool:
        return self.deal.lead == NO_CARD and not scoring_cards_left(self.deal)

    def is_solved(self) -> bool:
        return self.is_over() and self.deal.points[0] >= self.goal

    def waits_for_a_write(self) -> bool:
        return self._save.due

    def play(self, move: int) -> None:
        """Forced cards are looked through, so that the press of the last choice can write it."""
        self.deal.play(move)
        end = self.deal.after(len(self.deal.moves))
        while not end.is_over() and is_forced(end):
            end.play(end.legal_moves()[0])
        won = end.lead == NO_CARD and not scoring_cards_left(end) and end.points[0] >= self.goal
        solved = FIRST_TRY if self.first_try else SOLVED
        puzzles.reached(self._save, self._name, solved if won else TRIED)

    def first_slip(self) -> "Generator[None, None, int | None]":
        """The index of the move that lost the goal, which is the most that can be made sure of."""
        ledger = self.ledger
        for index in ledger.moves_of(0):
            if not ledger.states[index]:
                yield from ledger.price(self.deal.after(index))
            if ledger.costs[index]:
                return index
        return None

    def hint(self, texts: "Texts") -> "Advice":
        """The theme first, and then the card. It costs nothing where it can tell nothing."""
        if (yield from self.first_slip()) is not None:
            return NO_CARD, texts("puzzles")("out_of_reach")
        if is_forced(self.deal):
            return None
        self.first_try = False
        puzzles.reached(self._save, self._name, TRIED)
        clue = "" if self._clue_given else self.clue(texts)
        self._clue_given = True
        return (NO_CARD, clue) if clue else None
