"""Cards, put together from their parts."""

from engine.art import BLACK, BLUE, CARDS, EDGE, GOLD, NAVY, PAPER, RED, SKY
from engine.rules.cards import ACE, ACE_AS_TRUMP, POINTS, RANK, SUIT, card_of
from engine.ui.kit.canvas import CENTRED, Canvas, signed
from engine.ui.kit.names import PIPS, RANKS, rank_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.trick import Trick

WIDTH = 24
HEIGHT = 34


def draw_card(
    canvas: Canvas, x: int, y: int, move: int, edge: int = EDGE, paper: int = PAPER
) -> None:
    suit, rank, points = SUIT[card_of(move)], RANK[move], POINTS[move]
    ink = BLUE + suit
    canvas.framed(x, y, WIDTH, HEIGHT, edge, paper)
    # A suit's own ink is too faint for a rank on darker paper.
    canvas.text(RANKS[rank], x + 3, y + 2, ink if paper == PAPER else BLACK, font=CARDS)
    canvas.text(PIPS[suit], x + 6, y + (11 if points else 15), ink, font=CARDS)
    if move >= ACE:
        canvas.text("♥" if move == ACE_AS_TRUMP else "★", x + 14, y + 2, RED)
    elif 9 <= rank <= 11:
        canvas.text("jqk"[rank - 9], x + 14, y + 2, ink, font=CARDS)
    if points:
        canvas.box(x + 1, y + 24, WIDTH - 2, 9, GOLD if points > 0 else RED)
        canvas.text(signed(points), x + 12, y + 25, BLACK if points > 0 else PAPER, CENTRED)


def draw_trick(canvas: Canvas, x: int, y: int, trick: "Trick") -> None:
    """The lead is on the left, and the winner is raised and lit."""
    for index, move in enumerate((trick.lead, trick.reply)):
        wins = index == trick.leader ^ trick.winner
        draw_card(canvas, x + 26 * index, y - 4 * wins, move, GOLD if wins else EDGE)


def draw_back(canvas: Canvas, x: int, y: int) -> None:
    canvas.framed(x, y, WIDTH, HEIGHT, EDGE, PAPER)
    canvas.box(x + 2, y + 2, WIDTH - 4, HEIGHT - 4, NAVY)
    for top in range(y + 4, y + 23, 6):
        canvas.text("x", x + 4, top, SKY, font=CARDS)


def draw_small_card(canvas: Canvas, x: int, y: int, move: int, edge: int = EDGE) -> None:
    """14 x 21 pixels. A scoring card has a foot: gold for plus, red for minus."""
    suit, points = SUIT[card_of(move)], POINTS[move]
    canvas.framed(x, y, 14, 21, edge, PAPER)
    canvas.text(rank_name(move), x + 7, y + 2, BLUE + suit, CENTRED)
    canvas.text(PIPS[suit], x + 7, y + 10, BLUE + suit, CENTRED)
    if points:
        canvas.box(x + 1, y + 18, 12, 2, GOLD if points > 0 else RED)
