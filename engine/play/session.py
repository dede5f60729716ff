"""A kind of play: a deal, who sits at it, and what is allowed. The table only asks.

Whatever gives words is handed `texts` at that moment, so it follows a change of language.
"""

from engine.play.choices import is_forced
from engine.play.ledger import PRICED, Ledger
from engine.play.seats import seats_against
from engine.rules.deal import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.deal import Deal
    from engine.rules.terms import Terms
    from engine.texts import Texts

    # A thought that ends in a move or NO_CARD, with words for it. None leaves it to the coach.
    Advice = Generator[None, None, tuple[int, str] | None]


class Session:
    """As it stands, one deal that counts for nothing. Each kind changes what differs."""

    saves = False
    pauses = True  # if not, START and B leave it, and there is no undo
    races = True  # the bars show the race to the target; if not, they show `captions`
    face_up = False  # whether the other hand is shown
    offers_hints = True
    raises_a_card = True  # as a turn begins; if not, the player must pick one before A plays
    shows_tips = False  # about the buttons
    is_retry = False  # its review leads back to the sheet that compares it with `before`
    before: "int | None" = None  # the points that the player took from these cards earlier

    def __init__(self, terms: "Terms", deal: "Deal", deal_number: int = 1) -> None:
        """`terms` are those of the game that dealt these cards, even where they count no more."""
        self.terms = terms
        self.seats = seats_against(terms.opponent)
        self.totals = [0, 0]
        self.begin(deal, deal_number)

    def begin(self, deal: "Deal", deal_number: int) -> None:
        self.deal = deal
        self.deal_number = deal_number  # in that game, from 1
        self.ledger = Ledger(deal)
        self.first_move = 0  # undo stops here
        self.trick_in_view = -1  # where its review was left

    def heading(self, texts: "Texts") -> str:
        """What is being played, as Pause shows it."""
        return texts("pause")("practice")

    def captions(self, texts: "Texts") -> "tuple[str, str]":
        """By seat."""
        words = texts("common")("practice")
        return words, words

    def first_holder(self) -> int:
        """The seat whose hand shows when the table opens. Two people must be asked."""
        return NOBODY if self.seats[1].is_person else 0

    def is_over(self) -> bool:
        return self.deal.is_over()

    def waits_for_a_write(self) -> bool:
        """Whether its end must wait for a press, since only a press may write the save."""
        return self.saves

    def play(self, move: int) -> None:
        self.deal.play(move)

    def remaining_moves(self) -> "Generator[None, None, bytes]":
        """How the deal would end, with nobody asked: for when no scoring card is left."""
        rest = self.deal.after(len(self.deal.moves))
        while not rest.is_over():
            rest.play((yield from self.seats[rest.turn].choose(rest)))
        return bytes(rest.moves[len(self.deal.moves) :])

    def play_out(self, moves: bytes) -> None:
        for move in moves:
            self.play(move)
            self.ledger.enter(len(self.deal.moves) - 1, [(0, move)], PRICED)

    def can_undo(self) -> bool:
        return self.pauses and not self.seats[1].is_person

    def undo(self, skip_forced: bool) -> bool:
        """Take back the player's last play, or last real choice, and all that followed."""
        deal = self.deal
        if self.can_undo() and not deal.is_over():
            for index in range(len(deal.moves) - 1, self.first_move - 1, -1):
                if deal.seat_of(index) == 0 and not (skip_forced and is_forced(deal.after(index))):
                    deal.rewind(index)
                    self.ledger.rewind()
                    self.note_help()
                    return True
        return False

    def note_help(self) -> None:
        """The player has had a hint or an undo."""

    def hint(self, texts: "Texts") -> "Advice":
        yield
        return None

    def next_note(self, texts: "Texts") -> str:
        """Asked before each play and at the end: something to explain first, if anything."""
        return ""

    def instruction(self, texts: "Texts") -> str:
        """What to tell the player as their turn begins, in place of the rule that applies."""
        return ""

    def objection(self, texts: "Texts", move: int) -> str:
        """Why this legal move will not do, if it will not."""
        return ""
