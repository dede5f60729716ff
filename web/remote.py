"""What a page may ask of the game besides presses: links, saves as files, and what is shown."""

from engine.save.games import Games
from engine.save.reading import has_save, read_save
from engine.save.sections import DamagedError, Sections
from engine.texts import languages
from engine.ui import routes
from engine.ui.screen import to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.rules.match import Match
    from engine.rules.terms import Terms
    from engine.ui.routes import Destination


class Remote:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._parts = game.parts
        self._latest: "Match | None" = None
        self._reviewed: "Match | None" = None

    def prefer(self, codes: "list[str]") -> None:
        """Before the start: take the first of these languages that the game has."""
        known = [code for code in codes if code in languages()]
        if known:
            self._parts.set_language(known[0])

    def watch(self) -> None:
        """Call this after steps. The title forgets a finished match, which may yet be shared."""
        session = self._parts.session
        if session:
            self._latest = session.match
        if self.at_title():
            self._reviewed = None

    def at_title(self) -> bool:
        return self._route() == routes.TITLE

    def has_crashed(self) -> bool:
        return self._route() == routes.CRASH

    def message(self) -> str:
        """The table's line, while the table shows."""
        return self._parts.scene.message if self._route() == routes.TABLE else ""

    def current(self) -> "Match | None":
        """The match that a link has opened, else the one last played or saved."""
        try:
            return self._reviewed or self._latest or _unfinished(self._parts.store.games)[0]
        except (IndexError, ValueError):  # none is saved, or its moves are damaged
            return None

    def challenge(self, terms: "Terms") -> None:
        from engine.ui.starting import start_game  # not at the top: the title shows before this

        self._go_home()
        start_game(self._game.navigator.screen, terms)

    def show_record(self, destination: "Destination", match: "Match") -> None:
        """Open a screen about someone's match. It is the current one, until the title."""
        self._go_home()
        self._reviewed = match
        self._game.navigator.screen.go(destination)

    def _route(self) -> object:
        navigator = self._game.navigator
        return navigator.screen.route if navigator.screens and not navigator.is_moving() else ""

    def _go_home(self) -> None:
        self._game.navigator.go(to(routes.TITLE))
        self._game.step()
        self._reviewed = None


def check_save(data: bytes) -> None:
    """Raises ValueError unless this is a whole save: NewerError for a later release's."""
    if not has_save(data):
        raise DamagedError
    _unfinished(Games(Sections(read_save(data))))


def _unfinished(games: Games) -> "list[Match]":
    from engine.play.match import resumed  # not at the top: the title shows before this

    return [resumed(game) for game in games.unfinished()]
