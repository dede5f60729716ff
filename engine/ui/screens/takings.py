"""Who took which scoring cards in a deal, and how much of that was choice and how much luck."""

from engine.ai.coach import EVEN_SHARE
from engine.art import FELT, MUTED, PAPER
from engine.rules.cards import POINTS
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT, points_ink, signed
from engine.ui.kit.cardface import draw_small_card
from engine.ui.kit.decimal import decimal
from engine.ui.kit.wording import player_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.rules.deal import Deal
    from engine.ui.description import Description
    from engine.ui.screen import Job, Screen

_TOPS = (48, 14)  # by seat
_LUCK_Y = 83


def show_takings(screen: "Screen", session: "Session") -> "Job":
    """All is drawn in its first step, unless the coach has not yet had the spare time."""
    canvas, say, common = screen.canvas, screen.say, screen.parts.say
    deal, ledger, names = session.deal, session.ledger, player_names(common, session)
    for seat, y in enumerate(_TOPS):
        points = deal.points[seat]
        canvas.text(names[seat], 4, y)
        ink = points_ink(points if session.seats[seat].is_person else -points)
        canvas.text(signed(points), 157, y, ink, FROM_RIGHT)
        cards = _taken_by(deal, seat)
        for index, card in enumerate(cards):
            draw_small_card(canvas, 3 + 14 * index, y + 10, card)
        if not cards:
            canvas.text(say("nothing"), 4, y + 16, MUTED)
    if ledger.is_behind():
        canvas.text(say("weighing"), 80, _LUCK_Y, MUTED, CENTRED)
        yield from ledger.catch_up()
        canvas.box(0, _LUCK_Y, 160, 9, FELT)
    choices, luck, words = _judged(screen, session)
    for seat, y in enumerate(_TOPS):
        canvas.text(choices[seat], 136, y, MUTED, FROM_RIGHT)
    canvas.text(words, 80, _LUCK_Y, points_ink(luck) if abs(luck) >= 100 else PAPER, CENTRED)


def describe_takings(out: "Description", screen: "Screen", session: "Session") -> None:
    deal, names = session.deal, player_names(screen.parts.say, session)
    for seat, name in enumerate(names):
        cards = out.cards(_taken_by(deal, seat))
        out.words(out.say("takings", name=name, points=signed(deal.points[seat]), cards=cards))
    if session.ledger.is_behind():
        out.words(screen.say("weighing"))
    else:
        choices, _, luck = _judged(screen, session)
        out.words(*[name + "\t" + cost for name, cost in zip(names, choices)])
        out.words(luck)


def _taken_by(deal: "Deal", seat: int) -> "list[int]":
    cards = [card for card in range(52) if POINTS[card] and deal.takers[card] == seat]
    cards.sort(key=lambda card: card - 100 * POINTS[card])
    return cards


def _judged(screen: "Screen", session: "Session") -> "tuple[list[str], int, str]":
    """What each seat's choices cost, in words, and the first seat's luck, also in words."""
    say, common, first = screen.say, screen.parts.say, session.seats[0].name
    # Rounded first, so that the figures add up as they are shown.
    losses = [(session.ledger.loss(seat) + 5) // 10 * 10 for seat in (0, 1)]
    luck = 100 * session.deal.points[0] - EVEN_SHARE + losses[0] - losses[1]
    figure = ("+" if luck > 0 else "") + decimal(common, luck)
    words = say("luck" if first == "you" else "luck_of", cost=figure, name=common(first))
    return [say("choices", cost=decimal(common, -loss)) for loss in losses], luck, words
