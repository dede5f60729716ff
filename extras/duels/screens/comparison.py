"""The two attempts of a duel, side by side."""

from engine.art import AMBER, MUTED, PANEL, PAPER, SEAT_INKS
from engine.save import seen
from engine.ui.kit.canvas import CENTRED, signed
from engine.ui.kit.decimal import decimal
from engine.ui.routes import REVIEW
from engine.ui.screen import to
from extras.duels import routes
from extras.duels.link import REPLY
from extras.duels.screens.pair import COLUMNS
from extras.duels.screens.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination
    from engine.ui.screen import Job
    from extras.duels.parts import PageParts
    from extras.duels.screens.pair import Pair
    from extras.duels.screens.sheet import Choice

_SIDES = (0, 1)


class Comparison(Sheet):
    SECTION = "comparison"

    def __init__(self, parts: "Parts", page: "PageParts", pair: "Pair") -> None:
        super().__init__(parts)
        self._page = page
        self._pair = pair
        self.menu.at = pair.row
        self.about = pair.sessions[pair.mine or 0]

    def draw(self) -> None:
        pair, common = self._pair, self.parts.say
        self.begin(self._verdict())
        self.canvas.box(0, 14, 160, 11, PANEL)
        self.canvas.text(f"{pair.attempts[0].terms.seed:06d}", 4, 16, MUTED)
        for side in _SIDES:
            name = pair.short_name(common, side)
            self.canvas.text(name, COLUMNS[side], 16, SEAT_INKS[side != pair.mine], CENTRED)
        self._draw_row("points", 27, [signed(points) for points in pair.duel.points])
        if pair.attempts[0].helped or pair.attempts[1].helped:
            marks = [self.words("yes" if attempt.helped else "no") for attempt in pair.attempts]
            self._draw_row("help", 45, marks)
        if pair.faithful:
            self._draw_row("choices", 36, [decimal(common, -loss) for loss in pair.duel.losses()])
            self._draw_doubt()
        else:
            self.canvas.text(self.words("weighing"), 80, 36, MUTED, CENTRED)
            self.start(self._judge())
        self.offer(self._menu())

    def _judge(self) -> "Job":
        yield from self._pair.judge()
        self.draw()

    def _verdict(self) -> str:
        pair = self._pair
        lead = pair.duel.points[1] - pair.duel.points[0]
        winner = int(lead > 0)
        key = "draw" if not lead else "you_win" if pair.is_you(winner) else "wins"
        return self.words(key, name=pair.short_name(self.parts.say, winner), number=abs(lead))

    def _draw_row(self, key: str, y: int, cells: "list[str]") -> None:
        self.canvas.text(self.words(key), 4, y, MUTED)
        for side in _SIDES:
            self.canvas.text(cells[side], COLUMNS[side], y, PAPER, CENTRED)
        both = [self._pair.name(self.parts.say, side) + " " + cells[side] for side in _SIDES]
        self.spoken.append(self.words(key + "_spoken") + ": " + ", ".join(both))

    def _draw_doubt(self) -> None:
        pair, common = self._pair, self.parts.say
        doubted = [side for side in _SIDES if not pair.faithful[side]]
        if doubted:
            key = "doubt_both" if len(doubted) > 1 else "doubt"
            who, name = common(pair.sessions[0].seats[1].name), pair.short_name(common, doubted[0])
            self.write(self.words(key, who=who, name=name) + "|" + self.words("why"), 55, AMBER)

    def _menu(self) -> "list[Choice]":
        pair, parting = self._pair, self._pair.duel.parting
        choices: "list[Choice]" = []
        if pair.mine == 1:
            choices.append((self.words("send"), lambda: self._page.offer(REPLY, pair.attempts)))
        if parting is not None:
            label = self.words("parted", number=parting // 2 + 1)
            choices.append((label, self._show_parting))
        return choices + [self._review(side) for side in _SIDES]

    def _review(self, side: int) -> "Choice":
        pair = self._pair
        key = "review_yours" if pair.is_you(side) else "review"
        label = self.words(key, name=pair.short_name(self.parts.say, side))
        return label, lambda: self._show_cards(to(REVIEW, pair.sessions[side], self._here()))

    def _show_parting(self) -> None:
        self._show_cards(to(routes.PARTING, self._pair, self._here()))

    def _show_cards(self, there: "Destination") -> None:
        seen.add(self.parts.save, [self._pair.attempts[0].terms.seed])
        self.go(there)

    def _here(self) -> "Destination":
        self._pair.row = self.menu.at
        return to(routes.COMPARISON, self._page, self._pair)


SCREEN = Comparison
