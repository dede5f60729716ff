"""What the page adds to the game: engine/ui/extras.pyi says where each part shows."""

from duels import daily, routes
from duels.attempt import Attempt, attempt_of
from duels.link import DUEL_LINK
from duels.results import first_try, same_deal
from duels.texts import text
from engine.rules.terms import DAILY
from engine.save import days, duels
from engine.ui.screen import to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from duels.parts import PageParts
    from engine.play.match import MatchSession
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination


class Extras:
    def __init__(self, parts: "Parts", page: "PageParts") -> None:
        self._parts = parts
        self._page = page

    def title_rows(self) -> "list[tuple[str, Destination]]":
        page = self._page
        page.watch()
        done = days.plays_of(self._parts.save, page.today()) is not None
        rows = [(self._say("day") + (" ✓" if done else ""), to(routes.DAY, page, None))]
        if duels.kept(self._parts.save):
            rows.append((self._say("duels"), to(routes.DUELS, page)))
        return rows

    def result_rows(self, session: "MatchSession") -> "list[tuple[str, Callable[[], None]]]":
        terms, moves = session.terms, session.match.moves()
        if not (terms.single and terms.has_level()):
            return []
        # To have played the cards before is help too.
        first = first_try(self._parts.save, terms)
        known = bool(first and (first.helped or first.moves != moves))
        attempt = Attempt(terms, moves, session.helped or known)
        return [(self._say("challenge"), lambda: self._page.offer(DUEL_LINK, [attempt]))]

    def own_result(self, session: "MatchSession") -> "Destination | None":
        from duels.screens.pair import Pair  # not at the top: the title shows before this

        terms = session.terms
        mine = first_try(self._parts.save, terms)
        if mine and mine.moves == session.match.moves():
            for duel in reversed(duels.kept(self._parts.save)):
                if same_deal(duel.terms, terms):
                    theirs = attempt_of(duel.terms, duel.theirs, duel.name)
                    return to(routes.COMPARISON, self._page, Pair([theirs, mine], 1))
        if terms.origin == DAILY:
            return to(routes.DAY, self._page, daily.day_of(terms.seed))
        return None

    def _say(self, key: str) -> str:
        return text(self._parts.language, "rows", key)
