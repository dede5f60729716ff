"""What these screens share: lines of words above a menu, and B to leave."""

from engine.art import PAPER, TEXT
from engine.device.controls import START, A, B
from engine.play.session import Session
from engine.rules.match import dealt
from engine.save import games, seen
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.menu import Menu
from engine.ui.resuming import resume_game
from engine.ui.screen import Screen, to
from engine.ui.starting import start_game, table_of
from extras.duels.attempt import Attempt, tidy_name
from extras.duels.results import same_deal
from extras.duels.texts import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.rules.terms import Terms
    from engine.save.savedgame import SavedGame
    from engine.ui.description import Description
    from engine.ui.parts import Parts

    Choice = tuple[str, Callable[[], None]]

_PITCH = 10
_MENU_END = 116
_GUARD_MS = 400  # a press this soon was meant for the screen before
# The font has few accents, and a name is better without one than with a hole in it.
_ACCENTED = "áâãäåçêëíîïñóôõöøúûüýÀÁÂÄÅÇÉÍÑÓÖØÚÜ"
_PLAIN = "aaaaaceeiiinooooouuuyAAAAACEINOOOUU"
_FIRST_EMOJI = 0x1F000


class Sheet(Screen):
    SECTION = ""  # of extras/duels/texts/

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.menu = Menu(parts, 12, 0, 136, _PITCH)
        self.home = to(routes.TITLE)  # where B goes
        self.spoken: "list[str]" = []
        self.about: "Session | None" = None  # the deal that a link made here would carry
        self._choices: "list[Choice]" = []

    def words(self, key: str, **blanks: object) -> str:
        return text(self.parts.language, self.SECTION, key, **blanks)

    def begin(self, heading: str) -> None:
        self.canvas.clear(heading)
        self.canvas.footer(self.parts.say("choose"))
        self.spoken = []

    def write(self, words: str, y: int, ink: int = PAPER) -> None:
        """Centred words, which a reader hears too."""
        self.canvas.text(words, 80, y, ink, CENTRED)
        self.spoken.append(words)

    def offer(self, choices: "list[Choice]", top: int = 0) -> None:
        """The menu. It stands on the footer, unless it is given a top."""
        self._choices = choices
        self.menu.y = top or _MENU_END - _PITCH * len(choices)
        self.menu.at = min(self.menu.at, len(choices) - 1)
        self.menu.draw([label for label, _ in choices])

    def describe(self, out: "Description") -> None:
        out.words(*self.spoken)
        out.menu(self.menu)
        out.about = self.about

    def press(self, button: int) -> None:
        if button in (B, START):
            self.go(self.home)
        elif self._choices and button != A:
            self.menu.press(button)
        elif self._choices and not self.just_shown(_GUARD_MS):
            self._choices[self.menu.at][1]()

    def show_deal(self, terms: "Terms", mine: "Attempt | None") -> Session:
        """Be about the player's try at this deal: a finished one, or as far as they have got."""
        game = self.unfinished(terms)
        mine = mine or Attempt(terms, game.moves if game else b"")
        deals = mine.deals() if mine.is_legal() else []
        self.about = Session(terms, deals[0] if deals else dealt(terms.seed, 1))
        return self.about

    def would_start_helped(self, terms: "Terms") -> bool:
        return seen.has(self.parts.save, terms.seed) and not self.unfinished(terms)

    def unfinished(self, terms: "Terms") -> "SavedGame | None":
        """The saved game, if it is of these cards."""
        found = [one for one in games.unfinished(self.parts.save) if same_deal(one.terms, terms)]
        return found[0] if found else None

    def play(self, terms: "Terms") -> None:
        """Cards that have been begun are taken up again: to start afresh would be a second try."""
        game = self.unfinished(terms)
        if game and not terms.allows_help():  # it is a duel from here on
            game.terms = terms
            games.moved(self.parts.save, game)
        session = resume_game(self.parts, game) if game else None
        if session:
            self.go(table_of(session))
        else:
            start_game(self, terms)


def as_drawn(name: str) -> str:
    """A name as the canvas shows it, with a ? for each letter that the font lacks."""
    name = _plain(name)
    return "".join([one if cell else "?" for one, cell in zip(name, TEXT.cells(name))])


def drawable(name: str, room: int) -> str:
    """A name in so many pixels. Letters that the font lacks stay, for a screen reader."""
    shown = name = _plain(name)
    while TEXT.width_of(shown) > room:
        name = name[:-1]
        shown = name + "…"
    return shown


def _plain(name: str) -> str:
    """To the canvas, a | would end the line."""
    name = tidy_name(name).replace("|", "/")
    name = "".join([_PLAIN[_ACCENTED.find(one)] if one in _ACCENTED else one for one in name])
    return "".join([one for one in name if ord(one) < _FIRST_EMOJI]).strip() or name
