"""What the page adds to the game: engine/ui/extras.pyi says where each part shows."""

from engine.rules.terms import DAILY
from engine.save import days, duels
from engine.ui.screen import to
from extras.duels import daily, routes
from extras.duels.attempt import Attempt, attempt_of
from extras.duels.link import DUEL_LINK
from extras.duels.results import kept_tries, same_deal
from extras.duels.texts import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.play.match import MatchSession
    from engine.rules.terms import Terms
    from engine.save.savedgame import SavedGame
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination
    from extras.duels.parts import PageParts


class Extras:
    def __init__(self, parts: "Parts", page: "PageParts") -> None:
        self._parts = parts
        self._page = page

    def title_rows(self) -> "list[tuple[str, Destination]]":
        page = self._page
        page.watch()
        done = days.plays_of(self._parts.save, page.today()) is not None
        rows = [(self._say("day") + (" ✓" if done else ""), to(routes.DAY, page, None, None))]
        if duels.kept(self._parts.save):
            rows.append((self._say("duels"), to(routes.DUELS, page)))
        return rows

    def result_rows(self, session: "MatchSession") -> "list[tuple[str, Callable[[], None]]]":
        if not _may_be_sent(session.terms):
            return []
        attempt = Attempt(session.terms, session.match.moves(), session.helped)
        return [(self._say("challenge"), lambda: self._page.offer(DUEL_LINK, [attempt]))]

    def own_result(self, session: "MatchSession") -> "Destination | None":
        from extras.duels.screens.pair import Pair  # not at the top: the title shows before this

        terms = session.terms
        tries = kept_tries(self._parts.save, terms)
        if tries and tries[0].moves == session.match.moves():
            for duel in reversed(duels.kept(self._parts.save)):
                if same_deal(duel.terms, terms):
                    theirs = attempt_of(duel.terms, duel.theirs, duel.name)
                    return to(routes.COMPARISON, self._page, Pair([theirs, tries[0]], 1))
        if terms.origin == DAILY:
            return to(routes.DAY, self._page, daily.day_of(terms.seed), None)
        return None

    def last_deal(
        self, deal: "SavedGame", review: "Destination", home: "Destination"
    ) -> "Destination":
        if not _may_be_sent(deal.terms):
            return review
        mine = Attempt(deal.terms, deal.moves, deal.helped)
        return to(routes.LAST_DEAL, self._page, mine, review, home)

    def _say(self, key: str) -> str:
        return text(self._parts.language, "rows", key)


def _may_be_sent(terms: "Terms") -> bool:
    return terms.single and terms.has_level()
