"""What a page may ask of the game besides presses: links, and saves as files."""

from engine.save import games
from engine.save.reading import has_save, read_save
from engine.save.sections import DamagedError, Sections
from engine.texts import languages
from engine.ui import routes
from engine.ui.screen import to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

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
        self._title_seen = False
        self._waiting: "Callable[[], None] | None" = None  # for the title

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
            self._reviewed, self._title_seen = None, True
            waiting, self._waiting = self._waiting, None
            if waiting:
                waiting()

    def at_title(self) -> bool:
        return self._route() == routes.TITLE

    def has_crashed(self) -> bool:
        return self._route() == routes.CRASH

    def current(self) -> "Match | None":
        """The match that a link has opened, else the one last played or saved."""
        try:
            return self._reviewed or self._latest or _unfinished(self._parts.save)[0]
        except (IndexError, ValueError):  # none is saved, or its moves are damaged
            return None

    def challenge(self, terms: "Terms") -> None:
        from engine.ui.starting import start_game  # not at the top: the title shows before this

        self._from_the_title(lambda: start_game(self._game.navigator.screen, terms))

    def show_record(self, destination: "Destination", match: "Match") -> None:
        """Open a screen about someone's match. It is the current one, until the title."""

        def show() -> None:
            self._reviewed = match
            self._game.navigator.screen.go(destination)

        self._from_the_title(show)

    def _route(self) -> object:
        navigator = self._game.navigator
        return navigator.screen.route if navigator.screens and not navigator.is_moving() else ""

    def _from_the_title(self, action: "Callable[[], None]") -> None:
        """The first title may have a question about the save. That is answered first."""
        if self._title_seen or self._route() != routes.CONFIRM:
            self._game.navigator.go(to(routes.TITLE))
            self._game.step()
        self._waiting = action
        self.watch()


def check_save(data: bytes) -> None:
    """Raises ValueError unless this is a whole save: NewerError for a later release's."""
    if not has_save(data):
        raise DamagedError
    _unfinished(Sections(read_save(data)))


def _unfinished(save: Sections) -> "list[Match]":
    from engine.play.match import resumed  # not at the top: the title shows before this

    return [resumed(game) for game in games.unfinished(save)]
