"""What a page may ask of the game besides presses: links, and saves as files."""

from engine.texts import languages
from engine.ui import routes
from engine.ui.screen import to
from extras.duels import link
from extras.duels.attempt import Attempt
from extras.duels.extras import Extras
from extras.duels.parts import PageParts
from extras.duels.routes import DAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.play.match import MatchSession
    from engine.play.session import Session
    from extras.access.description import Description
    from web.host import Host


class Remote:
    def __init__(self, game: "Game", host: "Host") -> None:
        self._game = game
        self._parts = game.parts
        self.page = PageParts(game.parts.save, host.today, host.share)
        game.parts.extras = Extras(game.parts, self.page)
        self._latest: "MatchSession | None" = None
        self._on_show: "Session | None" = None
        self._title_seen = False
        self._waiting: "tuple[str, list[Attempt]] | None" = None  # a link, for the title
        self.holds_link = False  # a new start would lose what a link has opened

    def prefer(self, codes: "list[str]") -> None:
        """Before the start: take the first of these languages that the game has."""
        known = [code for code in codes if code in languages()]
        if known:
            self._parts.set_language(known[0])

    def note(self, shown: "Description") -> None:
        """A dialog or a pause leaves the deal beneath it on show."""
        if len(self._game.navigator.screens) == 1:
            self._on_show = shown.about

    def watch(self) -> None:
        """Call this after steps. The title forgets a finished match, which may yet be shared."""
        session, navigator = self._parts.session, self._game.navigator
        if self.page.watch() and self._route() in (routes.TITLE, DAY):
            navigator.screen.redraw()
        if session:
            self._latest = session
        if self.at_title():
            self._title_seen = True
        if self.at_title() and self._waiting:
            from extras.duels.opening import follow  # not at the top: the title shows before this

            (kind, attempts), self._waiting = self._waiting, None
            follow(navigator.screen, self.page, kind, attempts)
        elif self.at_title() or session:
            self.holds_link = False

    def at_title(self) -> bool:
        return self._route() == routes.TITLE

    def has_crashed(self) -> bool:
        return self._route() == routes.CRASH

    def open_link(self, kind: str, text: str) -> None:
        """Raises ValueError for a broken link, and then changes nothing."""
        attempts = link.read_link(kind, text)
        if not _is_worth_a_link(kind, attempts[0]):
            raise ValueError("the record has no trick")
        # The first title may have a notice or a question about the save. That comes first.
        if self._title_seen or self._route() not in (routes.CONFIRM, routes.FOUND):
            self._game.navigator.go(to(routes.TITLE))
            self._game.step()
        self._waiting, self.holds_link = (kind, attempts), True
        self.watch()

    def make_link(self, kind: str) -> str:
        """Empty if there is nothing of this kind to share."""
        from extras.duels.sharing import (
            attempt_to_share,  # not at the top: the title shows before this
        )

        attempt = attempt_to_share(self._on_show, self._latest, self._parts.save)
        if attempt and _is_worth_a_link(kind, attempt):
            return link.write_link(kind, [attempt])
        return ""

    def _route(self) -> object:
        navigator = self._game.navigator
        return navigator.screen.route if navigator.screens and not navigator.is_moving() else ""


def _is_worth_a_link(kind: str, attempt: Attempt) -> bool:
    """A review needs a trick."""
    return kind != link.RECORD or len(attempt.moves) > 1
