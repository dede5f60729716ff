"""The last challenges, newest first. Each opens its comparison, or else its invitation."""

from engine.art import MUTED
from engine.save.duels import kept
from engine.ui.kit.canvas import FROM_RIGHT, signed
from engine.ui.screen import to
from extras.duels import routes
from extras.duels.attempt import attempt_of
from extras.duels.screens.pair import Pair
from extras.duels.screens.sheet import Sheet, drawable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.duels import SavedDuel
    from engine.ui.parts import Parts
    from extras.duels.parts import PageParts
    from extras.duels.screens.sheet import Choice


class Duels(Sheet):
    SECTION = "duels"

    def __init__(self, parts: "Parts", page: "PageParts") -> None:
        super().__init__(parts)
        self._page = page

    def draw(self) -> None:
        self.begin(self.words("heading"))
        self.canvas.text(self.words("key"), 144, 17, MUTED, FROM_RIGHT)
        self.spoken.append(self.words("key"))
        self.offer([self._row(duel) for duel in reversed(kept(self.parts.save))], 28)

    def _row(self, duel: "SavedDuel") -> "Choice":
        theirs = attempt_of(duel.terms, duel.theirs, duel.name)
        if duel.mine is None:
            score, there = self.words("waiting"), to(routes.INVITATION, self._page, theirs)
        else:
            mine = attempt_of(duel.terms, duel.mine)
            score = signed(mine.points())
            there = to(routes.COMPARISON, self._page, Pair([theirs, mine], 1))
        name = drawable(theirs.name, 60) or f"{duel.terms.seed:06d}"
        return name + "\t" + signed(theirs.points()) + " / " + score, lambda: self.go(there)


SCREEN = Duels
