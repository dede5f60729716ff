"""The deal of a day: the result beside master's, the week up to it, and the run of days."""

from engine.ai.opponent import MASTER, choose
from engine.art import GOLD, MUTED, PANEL, PAPER, SHADE
from engine.play.seats import Level
from engine.rules.match import dealt
from engine.rules.terms import TYPED, Terms
from engine.save.days import run_to
from engine.ui.kit.canvas import CENTRED, points_ink, signed
from engine.ui.routes import REVIEW
from engine.ui.screen import to
from extras.duels import daily, routes
from extras.duels.link import DUEL_LINK
from extras.duels.results import result_of
from extras.duels.screens.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.parts import Parts
    from engine.ui.screen import Job
    from extras.duels.attempt import Attempt
    from extras.duels.parts import PageParts

_WEEK = 7
_WEEK_Y = 49
_CELL = 22
_REVIEW_ROW = 1


class Day(Sheet):
    SECTION = "day"

    def __init__(
        self, parts: "Parts", page: "PageParts", day: "int | None", reviewed: "Session | None"
    ) -> None:
        """With no day it shows today, whenever that is. `reviewed` keeps a review's place."""
        super().__init__(parts)
        self._page = page
        self._day = day
        self._reviewed = reviewed
        self.menu.at = _REVIEW_ROW if reviewed else 0

    def draw(self) -> None:
        save, common, level = self.parts.save, self.parts.say, Level(daily.LEVEL)
        day = self._page.today() if self._day is None else self._day
        terms, mine = daily.terms_of(day), result_of(save, day)
        self.begin(self.words("heading"))
        self.write(
            self.words("number", seed=f"{terms.seed:06d}", who=common(level.name)), 15, MUTED
        )
        self.job = None
        session = self.show_deal(terms, mine)
        if self._reviewed and self._reviewed.terms == terms:
            session = self._reviewed
        if mine:
            self._draw_result(day, mine, session)
        else:
            self.write(self.words("seen" if self.would_start_helped(terms) else "about"), 27)
            key = "continue" if self.unfinished(terms) else "play"
            self.offer([(self.words(key), lambda: self.play(terms))], 94)
        self._draw_week(day)
        # A day that is still to be played has not broken the run.
        run = run_to(save, day if mine else day - 1)
        if run:
            self.write(self._run(run), 74, MUTED)

    def _draw_result(self, day: int, mine: "Attempt", session: "Session") -> None:
        self.write(self._took(mine), 27, GOLD)
        self.start(self._play_as_master(mine.terms))
        here = to(routes.DAY, self._page, self._day, session)
        again = Terms(mine.terms.seed, daily.LEVEL, True, TYPED)
        self.offer(
            [
                (self.words("share"), lambda: self._share(day, mine)),
                (self.words("review"), lambda: self.go(to(REVIEW, session, here))),
                (self.words("again"), lambda: self.play(again)),
            ]
        )

    def _play_as_master(self, terms: Terms) -> "Job":
        deal = dealt(terms.seed, 1)
        while not deal.is_over():
            level = terms.opponent if deal.turn else MASTER
            deal.play((yield from choose(deal.view(deal.turn), level)))
        self.write(self.words("master", points=signed(deal.points[0])), 37)

    def _draw_week(self, last: int) -> None:
        canvas, told = self.canvas, []
        for place in range(_WEEK):
            day, x = last - _WEEK + 1 + place, 3 + _CELL * place
            attempt, weekday = result_of(self.parts.save, day), daily.weekday_of(day)
            middle = x + _CELL // 2
            canvas.framed(x, _WEEK_Y, _CELL - 1, 22, GOLD if day == last else SHADE, PANEL)
            canvas.text(
                self.words("weekdays").split()[weekday], middle, _WEEK_Y + 2, MUTED, CENTRED
            )
            points = attempt.points() if attempt else 0
            ink = points_ink(points) if points or not attempt else PAPER
            canvas.text(signed(points) if attempt else "·", middle, _WEEK_Y + 12, ink, CENTRED)
            result = signed(points) if attempt else self.words("missed")
            told.append(self.words("weekdays_spoken").split()[weekday] + " " + result)
        self.spoken.append(", ".join(told))

    def _took(self, mine: "Attempt") -> str:
        return self.words("helped" if mine.helped else "took", points=signed(mine.points()))

    def _run(self, run: int) -> str:
        return self.words("run" if run > 1 else "first", count=run)

    def _share(self, day: int, mine: "Attempt") -> None:
        number = f"{mine.terms.seed:06d}"
        date = "20" + number[:2] + "-" + number[2:4] + "-" + number[4:]
        key = "helped_message" if mine.helped else "message"
        words = self.words(key, date=date, points=signed(mine.points()))
        run = run_to(self.parts.save, day)
        self._page.offer(DUEL_LINK, [mine], words + (" " + self._run(run) + "." if run > 1 else ""))


SCREEN = Day
