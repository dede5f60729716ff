"""Who sits in a seat: a person, a level or a script."""

from engine.ai import LEVELS
from engine.ai.opponent import choose
from engine.rules.terms import PEOPLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.deal import Deal
    from engine.texts import Section

CHARACTERS = ("mia", "leo", "bruno", "vera")  # by level


class Seat:
    """A person, who plays by the buttons."""

    is_person = True
    portrait: "int | None" = None  # its number in tools/art/faces.txt

    def __init__(self, name: str, title: str = "") -> None:
        # Keys in [common].
        self.name = name
        self.title = title

    def called(self, common: "Section") -> str:
        return common(self.name)

    def choose(self, deal: "Deal") -> "Generator[None, None, int]":
        """The move for when this seat is not asked: for a person, only where it cannot matter."""
        yield
        return deal.legal_moves()[0]


class Level(Seat):
    is_person = False

    def __init__(self, level: int) -> None:
        super().__init__(CHARACTERS[level], LEVELS[level])
        self._level = self.portrait = level

    def choose(self, deal: "Deal") -> "Generator[None, None, int]":
        return choose(deal.view(deal.turn), self._level)


def seats_against(opponent: int) -> "tuple[Seat, Seat]":
    """The seats for an opponent as the terms of a game name it."""
    return (Seat("first"), Seat("second")) if opponent == PEOPLE else (Seat("you"), Level(opponent))
