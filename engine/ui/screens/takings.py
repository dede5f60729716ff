"""A finished deal, counted up: who took which scoring cards, the race, and the coach's figures."""

from bitmaptools import blit

from engine.ai.coach import EVEN_SHARE
from engine.art import EDGE, FELT, MUTED, PANEL, Font
from engine.rules.cards import POINTS, SCORING
from engine.save.settings import SPEED
from engine.ui.kit.canvas import CENTRED, Canvas, points_ink, signed
from engine.ui.kit.cardface import draw_small_card
from engine.ui.kit.decimal import decimal
from engine.ui.kit.faces import CALM, PAINED, PLEASED, draw_face
from engine.ui.kit.wording import player_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.play.session import Session
    from engine.rules.deal import Deal
    from engine.ui.description import Description
    from engine.ui.screen import Job, Screen

_TOPS = (50, 13)  # by seat, of the band with its name
_CARDS_DOWN = 13
_CARDS_WIDTH = 96  # from the first card to the last
_POINTS_X = 114
_COACH_Y = 87
_FACE_Y = 85
_CARD_MS = (280, 200, 130)  # by the speed setting
_RACE_STEPS = 8


class Takings:
    def __init__(self, screen: "Screen", session: "Session") -> None:
        self._screen = screen
        self._session = session
        self._figures = Font("figures")

    def draw(self) -> None:
        """As it stands once it is counted."""
        self._draw_bands(_RACE_STEPS)
        for seat in (0, 1):
            for _ in self._lay_out(seat):
                pass
            self._draw_points(seat, self._session.deal.points[seat])

    def count(self) -> "Job":
        """The cards one by one, and then the race. The notes rise and fall with the points."""
        parts, session = self._screen.parts, self._session
        pace = _CARD_MS[parts.store.settings[SPEED]]
        self._draw_bands(0)
        for seat in (0, 1):
            self._draw_points(seat, 0)
        self._draw_watcher(0)
        yield 0  # so that the first pause runs from when the sheet shows, and not from the press
        for seat in (1, 0):
            yield pace
            points = 0
            for card in self._lay_out(seat):
                parts.sound.play(bytes((76 + points, 4, 76 + points + POINTS[card], 6)))
                points += POINTS[card]
                self._draw_points(seat, points)
                self._draw_watcher(POINTS[card] if seat else -POINTS[card])
                yield pace
        for step in range(1, _RACE_STEPS + 1 if session.races else 0):
            parts.sound.play(bytes((70 + 2 * step, 3)))
            self._draw_bands(step)
            yield pace // 3
        parts.canvas.box(64, _FACE_Y, 32, 32, FELT)

    def judge(self, rows: int) -> "Job":
        """As many of the coach's figures as there are rows for."""
        screen, ledger = self._screen, self._session.ledger
        canvas = screen.canvas
        if ledger.is_behind():
            canvas.text(screen.say("weighing"), 80, _COACH_Y, MUTED, CENTRED)
            yield from ledger.catch_up()
            canvas.box(0, _COACH_Y, 160, 9, FELT)
        lines = _judged(screen, self._session)[:rows]
        canvas.text("|".join(lines), 80, _COACH_Y, MUTED, CENTRED)

    def _lay_out(self, seat: int) -> "Iterator[int]":
        """Draw each of a seat's cards, and yield it."""
        canvas, y = self._screen.canvas, _TOPS[seat] + _CARDS_DOWN
        cards = _taken_by(self._session.deal, seat)
        if not cards:
            canvas.text(self._screen.say("nothing"), 7, y + 7, MUTED)
        pitch = min(15, _CARDS_WIDTH // max(1, len(cards) - 1))
        for index, card in enumerate(cards):
            draw_small_card(canvas, 3 + pitch * index, y, card)
            yield card

    def _draw_bands(self, step: int) -> None:
        """With the totals so many steps on from where they stood before this deal."""
        parts, session = self._screen.parts, self._session
        canvas, left = parts.canvas, _RACE_STEPS - step
        gains = session.deal.points
        totals = [session.totals[seat] - gains[seat] * left // _RACE_STEPS for seat in (0, 1)]
        for seat, name in enumerate(player_names(parts.say, session)):
            if session.races:
                canvas.race(_TOPS[seat], name, totals[seat], seat)
                parts.lights.race(*totals)
            else:
                canvas.box(0, _TOPS[seat], 160, 11, PANEL)
                canvas.text(name, 7, _TOPS[seat] + 2)

    def _draw_watcher(self, gain: int) -> None:
        """The opponent follows the count, and shows what a card has gained or lost them."""
        canvas, portrait = self._screen.canvas, self._session.seats[1].portrait
        if portrait is not None:
            mood = PLEASED if gain > 1 else PAINED if gain < -1 else CALM
            canvas.box(64, _FACE_Y, 32, 32, FELT)
            draw_face(canvas, 64, _FACE_Y, portrait, mood)

    def _draw_points(self, seat: int, points: int) -> None:
        """Each figure is cut out of a patch of ink, as a line of text is. Its shadow goes first."""
        canvas, font, y = self._screen.canvas, self._figures, _TOPS[seat] + _CARDS_DOWN
        cells, height = font.cells(signed(points)), font.height
        patch = Canvas(font.cell, height).bitmap
        canvas.box(_POINTS_X, y, 160 - _POINTS_X, height + 1, FELT)
        ink = points_ink(points if self._session.seats[seat].is_person else -points)
        x = 157 - sum([font.advances[cell] for cell in cells])
        for cell in cells:
            left, width = cell * font.cell, font.advances[cell]
            for colour, shift in ((EDGE, 1), (ink, 0)):
                patch.fill(colour)
                right = left + width
                blit(
                    patch, font.sheet, 0, 0, x1=left, y1=0, x2=right, y2=height, skip_source_index=1
                )
                canvas.lay(patch, x + shift, y + shift, width, height)
            x += width


def describe_takings(out: "Description", screen: "Screen", session: "Session") -> None:
    """All at once: a reader need not wait for the count."""
    deal = session.deal
    for seat, name in enumerate(player_names(screen.parts.say, session)):
        cards = out.cards(_taken_by(deal, seat))
        out.words(out.say("takings", name=name, points=signed(deal.points[seat]), cards=cards))
    out.words(*out.totals(session))
    out.words(*[screen.say("weighing")] if session.ledger.is_behind() else _judged(screen, session))


def _taken_by(deal: "Deal", seat: int) -> "list[int]":
    cards = [card for card in SCORING if deal.takers[card] == seat]
    cards.sort(key=lambda card: card - 100 * POINTS[card])
    return cards


def _judged(screen: "Screen", session: "Session") -> "list[str]":
    """What each seat's choices cost, and whom the cards favoured."""
    common = screen.parts.say

    def line(key: str, seat: int, hundredths: int) -> str:
        name = session.seats[seat].name
        key += "_you" if name == "you" else ""
        return screen.say(key, name=common(name), cost=decimal(common, hundredths))

    # Rounded first, so that the figures add up as they are shown.
    losses = [(session.ledger.loss(seat) + 5) // 10 * 10 for seat in (0, 1)]
    luck = 100 * session.deal.points[0] - EVEN_SHARE + losses[0] - losses[1]
    lines = [line("slips" if losses[seat] else "no_slips", seat, losses[seat]) for seat in (0, 1)]
    return lines + [line("luck", int(luck < 0), abs(luck))]
