"""One of the last ten deals, which may be reviewed or sent to a friend."""

from engine.art import GOLD, MUTED
from engine.play.seats import Level
from engine.ui.kit.canvas import signed
from extras.duels.link import DUEL_LINK
from extras.duels.screens.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination
    from extras.duels.attempt import Attempt
    from extras.duels.parts import PageParts


class LastDeal(Sheet):
    SECTION = "last_deal"

    def __init__(
        self,
        parts: "Parts",
        page: "PageParts",
        mine: "Attempt",
        review: "Destination",
        home: "Destination",
    ) -> None:
        super().__init__(parts)
        self._page = page
        self._mine = mine
        self._review = review
        self.home = home
        self.show_deal(mine.terms, mine)

    def draw(self) -> None:
        mine = self._mine
        self.begin(self.words("heading", seed=f"{mine.terms.seed:06d}"))
        who = Level(mine.terms.opponent).called(self.parts.say)
        self.write(self.words("against", who=who), 28, MUTED)
        took = self.words("helped" if mine.helped else "took", points=signed(mine.points()))
        self.write(took, 42, GOLD)
        choices = [
            (self.words("review"), lambda: self.go(self._review)),
            (self.words("challenge"), lambda: self._page.offer(DUEL_LINK, [mine])),
        ]
        self.offer(choices, 72)


SCREEN = LastDeal
