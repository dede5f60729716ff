"""A friend's challenge: who, against whom, and the score to beat. It shows no card."""

from engine.art import AMBER, GOLD, MUTED
from engine.play.seats import Level
from engine.save.history import last_deals
from engine.save.settings import LEARNED
from engine.ui.kit.canvas import CENTRED, signed
from engine.ui.kit.faces import draw_face
from engine.ui.routes import LESSON
from engine.ui.screen import to
from extras.duels import routes
from extras.duels.duel import is_faithful
from extras.duels.results import accept, kept_tries
from extras.duels.screens.pair import Pair
from extras.duels.screens.sheet import Sheet, drawable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts
    from engine.ui.screen import Job
    from extras.duels.attempt import Attempt
    from extras.duels.parts import PageParts
    from extras.duels.screens.sheet import Choice

_BESIDE_THE_FACE = 46
_NOTE_Y = 68


class Invitation(Sheet):
    SECTION = "invitation"

    def __init__(self, parts: "Parts", page: "PageParts", theirs: "Attempt") -> None:
        super().__init__(parts)
        self._page = page
        self._theirs = theirs

    def draw(self) -> None:
        canvas, common, theirs = self.canvas, self.parts.say, self._theirs
        self.begin(self.words("heading", seed=f"{theirs.terms.seed:06d}"))
        name = theirs.name or self.words("friend")
        canvas.text(self.words("who", name=drawable(name, 80)), 80, 17, GOLD, CENTRED)
        self.spoken.append(self.words("who", name=name))
        draw_face(canvas, 8, 30, theirs.terms.opponent)
        level = Level(theirs.terms.opponent)
        lines = [
            self.words("against", who=common(level.name), level=common(level.title)),
            self.words("score", points=signed(theirs.points())),
            self.words("helped" if theirs.helped else "unhelped"),
        ]
        canvas.text("|".join(lines), _BESIDE_THE_FACE, 32)
        self.spoken += lines
        tries = kept_tries(self.parts.save, theirs.terms)
        mine = tries[0] if tries else None
        self.show_deal(theirs.terms, mine)
        self.offer(self._menu(mine))
        note = "played" if mine else "seen" if self.would_start_helped(theirs.terms) else "rules"
        self.start(self._check(note, common(level.name)))

    def _check(self, note: str, who: str) -> "Job":
        theirs = self._theirs
        if (yield from is_faithful(theirs.deals()[0], theirs.terms.opponent)):
            self.write(self.words(note), _NOTE_Y, MUTED)
        else:
            self.write(self.words("doubt", who=who), _NOTE_Y, AMBER)

    def _menu(self, mine: "Attempt | None") -> "list[Choice]":
        if mine:
            return [(self.words("compare"), lambda: self._compare(mine))]
        if self.unfinished(self._theirs.terms):
            return [(self.words("continue"), self._play)]
        choices: "list[Choice]" = [(self.words("play"), self._play)]
        if not (self.parts.store.settings[LEARNED] or last_deals(self.parts.save)):
            choices.append((self.words("learn"), self._learn))
        return choices

    def _play(self) -> None:
        accept(self.parts.save, self._theirs, None)
        self.play(self._theirs.terms)

    def _learn(self) -> None:
        """The duel waits on the title meanwhile."""
        accept(self.parts.save, self._theirs, None)
        self.go(to(LESSON, None))

    def _compare(self, mine: "Attempt") -> None:
        accept(self.parts.save, self._theirs, mine)
        self.go(to(routes.COMPARISON, self._page, Pair([self._theirs, mine], 1)))


SCREEN = Invitation
