"""The list of scoring cards beside the trick: what each is worth, and who has taken it."""

from engine.art import GOLD, LIGHT_INKS, NAVY, PANEL, PAPER, SKY
from engine.rules.cards import POINTS, SCORING, SUIT
from engine.rules.deal import NOBODY
from engine.ui.kit.canvas import CENTRED, points_ink, signed
from engine.ui.kit.names import PIPS, rank_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.deal import Deal
    from engine.ui.kit.canvas import Canvas

_LEFT, _TOP = 98, 22
_ROW = 9
_LABEL = 20  # the width of a group's points and its pip
_CHIP = 9  # and of a card. A ten is wider.


def draw_legend(canvas: "Canvas", deal: "Deal", only: "tuple[int, ...]" = ()) -> None:
    """Draw all of it, or `only` these cards. One that is taken sits on a chip, gold or blue."""
    x, y = _LEFT, _TOP
    for group in _GROUPS:
        if x + _LABEL + _CHIP * len(group) > 160:
            x, y = _LEFT, y + _ROW
        if not only:
            points, suit = POINTS[group[0]], SUIT[group[0]]
            canvas.text(signed(points), x, y + 1, points_ink(points))
            canvas.text(PIPS[suit], x + 11, y + 1, LIGHT_INKS[suit])
        x += _LABEL
        for card in group:
            rank, taker = rank_name(card), deal.takers[card]
            width = 4 + 4 * len(rank)
            if card in only or not only:
                if taker != NOBODY:
                    canvas.plate(x, y, width, _ROW, (GOLD, NAVY)[taker])
                canvas.text(rank, x + width // 2, y + 1, (PANEL, SKY, PAPER)[taker], CENTRED)
            x += width + 1


def _groups() -> "list[bytes]":
    """The cards that share a suit and a worth, with the suits that matter most first."""
    groups = []
    for suit in (3, 0, 2, 1):
        scoring = sorted([card for card in SCORING if SUIT[card] == suit and POINTS[card]])
        for points in sorted({POINTS[card] for card in scoring}):
            groups.append(bytes([card for card in scoring if POINTS[card] == points]))
    return groups


_GROUPS = _groups()
