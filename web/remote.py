"""What a page may ask of the game besides presses: links, saves as files, and what is shown."""

from engine.rules.match import Match
from engine.save import MAGIC, DamagedError, Record, decode
from engine.texts import languages
from engine.ui import routes
from engine.ui.screen import YES, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.ui.routes import Place


class Remote:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._parts = game.parts
        self._latest: "tuple[Match, int] | None" = None
        self._reviewed: "tuple[Match, int] | None" = None

    def prefer(self, codes: "list[str]") -> None:
        """Before the start: take the first of these languages that the game has."""
        known = [code for code in codes if code in languages()]
        if known:
            self._parts.set_language(known[0])

    def watch(self) -> None:
        """Call this after steps. The title forgets a finished match, which may yet be shared."""
        session = self._parts.match
        if session:
            self._latest = session.match, session.opponent
        if self.at_title():
            self._reviewed = None

    def at_title(self) -> bool:
        return self._route() == routes.TITLE

    def has_crashed(self) -> bool:
        return self._route() == routes.CRASH

    def message(self) -> str:
        """The table's line, while the table shows."""
        return self._parts.scene.message if self._route() == routes.TABLE else ""

    def current(self) -> "tuple[Match, int] | None":
        """The match that a link has opened, else the one last played or saved, and its opponent."""
        try:
            return self._reviewed or self._latest or _saved_games(self._parts.record)[0]
        except (IndexError, ValueError):  # none is saved, or its moves are damaged
            return None

    def challenge(self, seed: int, opponent: int, single: bool) -> None:
        """Start a match as if its number had been typed, but ask before another is lost."""
        from engine.ui.starting import start_match  # not at the top: the title shows before this

        parts = self._parts
        self._go_home()
        screen = self._game.navigator.screen

        def begin(answer: int) -> None:
            if answer == YES:
                screen.go(start_match(parts, opponent, single, seed))

        if parts.record.one_deal if single else parts.record.deals:
            screen.push(to(routes.CONFIRM, "replace_deal" if single else "replace"), begin)
        else:
            begin(YES)

    def show_record(self, place: "Place", match: Match, opponent: int) -> None:
        """Open a screen about someone's match. It is the current one, until the title."""
        self._go_home()
        self._reviewed = match, opponent
        self._game.navigator.screen.go(place)

    def _route(self) -> object:
        navigator = self._game.navigator
        return navigator.screen.route if navigator.screens and not navigator.is_moving() else ""

    def _go_home(self) -> None:
        self._game.navigator.go(to(routes.TITLE))
        self._game.step()
        self._reviewed = None


def check_save(data: bytes) -> None:
    """Raises ValueError unless this is a whole save: NewerError for a later release's."""
    if data[:3] != MAGIC:  # which `decode` takes for blank memory
        raise DamagedError
    _saved_games(decode(data))


def _saved_games(record: Record) -> "list[tuple[Match, int]]":
    """The unfinished match, then the unfinished single deal, each with its opponent."""
    from engine.ui.starting import saved_match  # not at the top: the title shows before this

    kinds = ((False, record.deals), (True, record.one_deal))
    return [saved_match(record, single) for single, is_saved in kinds if is_saved]
