"""The unfinished games, the last finished deals, and what the player's choices cost in them."""

from engine.save.savedgame import DEAL_SIZE, UNKNOWN, SavedGame, unpacked
from engine.save.sections import (
    AT_ONCE,
    AT_REST,
    HABITS,
    HISTORY,
    LOSSES,
    MATCH,
    ONE_DEAL,
    Sections,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.terms import Terms

MOST_DEALS = 10
MOST_LOSSES = 20
HABITS_SIZE = 6  # a byte for each habit that the coach knows


def _tag(terms: "Terms") -> int:
    """A game of one deal has a section of its own, so that it never costs the player a match."""
    return ONE_DEAL if terms.single else MATCH


class Games:
    def __init__(self, sections: Sections) -> None:
        self._sections = sections

    def unfinished(self) -> "list[SavedGame]":
        """The match and then the game of one deal, of those that are under way."""
        return [unpacked(data) for data in map(self._sections.get, (MATCH, ONE_DEAL)) if data]

    def replaced_by(self, terms: "Terms") -> "SavedGame | None":
        """The unfinished game that would be lost if one began on these terms."""
        data = self._sections.get(_tag(terms))
        return unpacked(data) if data else None

    def last_deals(self) -> "list[SavedGame]":
        """Oldest first."""
        return [unpacked(row) for row in self._sections.rows(HISTORY, DEAL_SIZE)]

    def last_deal(self) -> "SavedGame | None":
        data = self._sections.get(HISTORY)
        return unpacked(data[-DEAL_SIZE:]) if data else None

    def losses(self) -> bytes:
        """In tenths of a point, for the last deals that count for the skill figure."""
        return self._sections.get(LOSSES)

    def habit_losses(self) -> "list[bytes]":
        """For each of the last deals that count, its loss by habit."""
        return self._sections.rows(HABITS, HABITS_SIZE)

    def begun(self, game: SavedGame) -> None:
        """Written at once, or a power cut would bring back the game that it replaces."""
        self._sections.put(_tag(game.terms), game.packed(), AT_ONCE)

    def moved(self, game: SavedGame) -> None:
        """A deal's first help is written at once, or a power cut would wipe the slate clean."""
        before = self.replaced_by(game.terms)
        first_help = game.deal_helped and not (before and before.deal_helped)
        self._sections.put(_tag(game.terms), game.packed(), AT_ONCE if first_help else AT_REST)

    def ended(self, terms: "Terms") -> None:
        self._sections.put(_tag(terms), b"")

    def deal_ended(self, game: SavedGame) -> None:
        deal = SavedGame(game.terms, game.number, game.moves[-52:])
        deal.points, deal.deal_helped = game.points, game.deal_helped
        self._sections.add_row(HISTORY, deal.packed(), MOST_DEALS)

    def deal_priced(
        self, moves: bytes, costliest: int, loss: int, by_habit: bytes
    ) -> "SavedGame | None":
        """Note what the deal of these moves cost. Returns that deal, if this is news."""
        sections, deals = self._sections, self.last_deals()
        for deal in reversed(deals):
            if deal.moves == moves and deal.loss == UNKNOWN and deal.terms.has_level():
                deal.costliest, deal.loss = costliest, loss
                # With all else on the chip the player is resting, and may switch off at any time.
                when = AT_REST if sections.changed else AT_ONCE
                sections.put(HISTORY, b"".join([one.packed() for one in deals]), when)
                if deal.counts_for_skill():
                    sections.add_row(LOSSES, bytes((deal.loss,)), MOST_LOSSES)
                    sections.add_row(HABITS, by_habit, MOST_LOSSES)
                return deal
        return None
