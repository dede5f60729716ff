"""What a page may ask of the game besides presses: links, saves as files, and what is shown.

No board needs it, so the flasher leaves this file out.
"""

from engine.play.seats import seats_against
from engine.play.session import Session
from engine.rules.match import Match
from engine.save import DamagedError, Record, decode
from engine.texts import languages
from engine.ui import routes
from engine.ui.screen import YES, to
from engine.ui.screens.starting import start_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game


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
        record = self._parts.record
        if self._reviewed or self._latest or not record.deals:
            return self._reviewed or self._latest
        try:
            return _saved_match(record), record.opponent
        except ValueError:
            return None

    def challenge(self, seed: int, opponent: int, single: bool) -> None:
        """Start a match as if its number had been typed, but ask before another is lost."""
        parts = self._parts
        self._go_home()
        screen = self._game.navigator.screen

        def begin(answer: int) -> None:
            if answer == YES:
                screen.go(start_match(parts, opponent, seed))

        if parts.record.deals:
            screen.push(to(routes.CONFIRM, "replace"), begin)
        else:
            begin(YES)

    def review(self, seed: int, opponent: int, single: bool, moves: "list[int]") -> None:
        """Open a record's last deal. Raises ValueError, and changes nothing, if it is no game."""
        match = Match(seed, single)
        deals = []
        for move in moves:
            match.play(move)
            if len(match.deal.moves) == 2:
                deals.append(match.deal)
        if not deals:
            raise ValueError("the record has no trick")
        self._go_home()
        self._reviewed = match, opponent
        session = Session(deals[-1], seats_against(opponent))
        self._game.navigator.screen.go(to(routes.REVIEW, session, to(routes.TITLE)))

    def _route(self) -> object:
        navigator = self._game.navigator
        return navigator.screen.route if navigator.screens and not navigator.is_moving() else ""

    def _go_home(self) -> None:
        self._game.navigator.go(to(routes.TITLE))
        self._game.step()
        self._reviewed = None


def check_save(data: bytes) -> None:
    """Raises ValueError unless this is a whole save: NewerError for a later release's."""
    if data[:3] != b"TTJ":  # which `decode` takes for blank memory
        raise DamagedError
    record = decode(data)
    if record.deals and _saved_match(record).is_over():
        raise DamagedError


def _saved_match(record: Record) -> Match:
    match = Match(record.seed)
    match.resume(record.moves, record.deals)
    return match
