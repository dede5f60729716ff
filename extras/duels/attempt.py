"""An attempt is one player's way through the cards: a link carries it, and a duel compares two."""

from engine.rules.deal import IllegalMoveError
from engine.rules.match import Match, dealt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.deal import Deal
    from engine.rules.terms import Terms

NAME_LETTERS = 12
NAME_BYTES = 24
# Controls, the marks that turn text around, and what is no character at all.
_NOT_IN_NAMES = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


class Attempt:
    def __init__(
        self, terms: "Terms", moves: bytes, helped: bool = False, name: str = "", first: int = 1
    ) -> None:
        self.terms = terms
        self.moves = moves  # of both seats
        self.helped = helped  # by a hint or an undo
        self.name = name
        self.first = first  # the deal that the moves begin in. From a later one, they end in it.

    def match(self) -> "Match":
        """The game before the first of the moves."""
        match = Match(self.terms)
        match.number, match.deal = self.first, dealt(self.terms.seed, self.first)
        return match

    def deals(self) -> "list[Deal]":
        """As they were played. Raises IllegalMoveError."""
        match, deals = self.match(), []
        for move in self.moves:
            match.play(move)
            if len(match.deal.moves) == 1:
                deals.append(match.deal)
        return deals

    def is_legal(self) -> bool:
        try:
            self.deals()
        except IllegalMoveError:
            return False
        return True

    def points(self) -> int:
        """The player's, in the first deal."""
        return self.deals()[0].points[0]

    def named(self, name: str) -> "Attempt":
        return Attempt(self.terms, self.moves, self.helped, tidy_name(name), self.first)

    def plays(self) -> int:
        """A whole deal as one number, which shows no card to whoever reads it.

        Its lowest bit is the help. Each further digit says which of the legal moves was made, in
        the base of how many there were. Links and saves depend on this: it must never change.
        """
        deal, plays, worth = dealt(self.terms.seed, 1), int(self.helped), 2
        for move in self.moves:
            legal = deal.legal_moves()
            plays += worth * legal.index(move)
            worth *= len(legal)
            deal.play(move)
        return plays


def attempt_of(terms: "Terms", plays: int, name: str = "") -> Attempt:
    """Undoes `Attempt.plays`. Every number gives a legal deal."""
    deal, rest = dealt(terms.seed, 1), plays // 2
    while not deal.is_over():
        legal = deal.legal_moves()
        rest, choice = divmod(rest, len(legal))
        deal.play(legal[choice])
    return Attempt(terms, bytes(deal.moves), bool(plays % 2), tidy_name(name))


def tidy_name(name: str) -> str:
    """One short line of text, whatever was typed."""
    letters = [letter if _is_letter(ord(letter)) else " " for letter in name]
    name = " ".join("".join(letters).split())[:NAME_LETTERS]
    while len(name.encode()) > NAME_BYTES:
        name = name[:-1]
    return name.strip()


def _is_letter(code: int) -> bool:
    return code <= 0x10FFFF and not any(low <= code <= high for low, high in _NOT_IN_NAMES)
