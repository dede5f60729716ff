"""Starts a game, for the screens that do."""

from engine.loader import borrow
from engine.play.match import MatchSession, OneDeal
from engine.rules.match import Match
from engine.rules.terms import SEEDS
from engine.save import games, seen
from engine.save.settings import LEVEL
from engine.ui import routes
from engine.ui.screen import YES, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.rules.terms import Terms
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination
    from engine.ui.screen import Screen


def draw_seed(parts: "Parts") -> int:
    while True:
        high, middle, low = parts.handheld.random_bytes(3)
        seed = (high & 15) << 16 | middle << 8 | low
        if seed < SEEDS:
            return seed


def start_game(screen: "Screen", terms: "Terms") -> None:
    """Go from this screen to the table of a new game, but ask before an unfinished one is lost."""
    parts = screen.parts

    def begin(answer: int) -> None:
        if answer == YES:
            session = seat_players(parts, Match(terms))
            if terms.has_level():
                parts.store.settings.chosen(LEVEL, terms.opponent)
            knew_the_cards = seen.begun(parts.save, terms)
            session.helped = session.deal_helped = knew_the_cards
            games.begun(parts.save, session.as_saved())
            screen.go(table_of(session))

    if games.replaced_by(parts.save, terms):
        screen.push(to(routes.CONFIRM, _kind(terms).REPLACE), begin)
    else:
        begin(YES)


def _kind(terms: "Terms") -> "type[MatchSession]":
    return OneDeal if terms.single else MatchSession


def seat_players(parts: "Parts", match: "Match") -> MatchSession:
    parts.session = _kind(match.terms)(match, parts.save, parts.console)
    return parts.session


def table_of(session: MatchSession) -> "Destination":
    return to(routes.TABLE, session, to(routes.SCORE_SHEET, session))


def open_table(
    parts: "Parts", session: "Session", after: "Destination", left: "Destination | None" = None
) -> "Screen":
    """Borrow the table. A screen that imported it would carry a second copy of its code."""
    table: "Screen" = borrow("engine.ui.table.table").SCREEN(parts, session, after, left)
    return table
