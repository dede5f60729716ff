"""The chart on Progress: a dot for each deal's loss, and a line for the figure as it stood then."""

from engine.ai.skill import FEWEST, LOSSES
from engine.art import FELT, GOLD, MINT, MUTED, PANEL, PINK
from engine.play.seats import CHARACTERS
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.texts import Section
    from engine.ui.kit.canvas import Canvas

_TOP = 16
_BOTTOM = 50
_LINE = 9  # the height of a line of text
_LEAST_SCALE = 50  # tenths of a point


def draw_loss_chart(canvas: "Canvas", common: "Section", losses: bytes, note: str) -> None:
    """No loss is at the top. One far worse than most is pink, at the bottom. A note goes below."""
    bottom = _BOTTOM - (_LINE if note else 0)
    ranked = sorted(losses or b"\0")
    worst_shown = min(ranked[-1], ranked[(len(ranked) - 1) * 3 // 4] * 3 // 2)
    scale = max(_LEAST_SCALE, (worst_shown + 9) // 10 * 10)

    def height(loss: int) -> int:
        return _TOP + min(loss, scale) * (bottom - _TOP) // scale

    canvas.box(2, 12, 156, 42, PANEL)
    canvas.text(note, 80, _BOTTOM - 4, PINK, CENTRED)
    canvas.text("0", 14, _TOP - 3, MUTED, FROM_RIGHT)
    canvas.text(str(scale // 10), 14, bottom - 4, MUTED, FROM_RIGHT)
    # The names go down the right. One may move down a little, and is otherwise left out.
    room_from = _TOP
    for loss, name in sorted(zip(LOSSES, CHARACTERS)):
        y = height(loss)
        canvas.box(17, y, 101, 1, FELT)
        if y >= room_from - 3:
            y = max(y, room_from)
            canvas.text(common(name), 121, y - 3, MUTED)
            room_from = y + _LINE - 1
    before = total = 0
    for index, loss in enumerate(losses):
        total += loss
        x, y = 17 + 5 * index, height(total // (index + 1))
        if index >= FEWEST - 1:
            before = before or y
            canvas.box(x, min(before, y), 1, abs(y - before) + 1, GOLD)
            canvas.box(x, y, 5, 2, GOLD)
            before = y
        canvas.box(x + 2, height(loss), 2, 2, PINK if loss > scale else MINT)
