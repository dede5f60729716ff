"""The unfinished games: a match, and a game of one deal."""

from engine.save.savedgame import SavedGame, unpacked
from engine.save.sections import AT_ONCE, AT_REST, MATCH, ONE_DEAL, Sections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.terms import Terms


def _tag(terms: "Terms") -> int:
    """A game of one deal has a section of its own, so that it never costs the player a match."""
    return ONE_DEAL if terms.single else MATCH


def unfinished(save: Sections) -> "list[SavedGame]":
    """The match and then the game of one deal, of those that are under way."""
    return [unpacked(data) for data in (save.get(MATCH), save.get(ONE_DEAL)) if data]


def replaced_by(save: Sections, terms: "Terms") -> bool:
    """Whether an unfinished game would be lost if one began on these terms."""
    return bool(save.get(_tag(terms)))


def begun(save: Sections, game: SavedGame) -> None:
    """Written at once, or a power cut would bring back the game that it replaces."""
    save.put(_tag(game.terms), game.packed(), AT_ONCE)


def moved(save: Sections, game: SavedGame, first_help: bool = False) -> None:
    """A deal's first help is written at once, or a power cut would wipe the slate clean."""
    save.put(_tag(game.terms), game.packed(), AT_ONCE if first_help else AT_REST)


def helped(save: Sections, game: SavedGame) -> None:
    """The player has seen the cards of its open deal by some other way."""
    game.helped = game.deal_helped = True
    moved(save, game, first_help=True)


def ended(save: Sections, terms: "Terms") -> None:
    save.put(_tag(terms), b"")
