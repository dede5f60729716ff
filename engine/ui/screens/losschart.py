"""The chart on Progress: a dot for each deal's loss, and a line for the figure as it stood then."""

from engine.ai import LEVELS
from engine.ai.skill import FEWEST, LOSSES
from engine.art import FELT, GOLD, MINT, MUTED, PANEL, PINK
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.texts import Section
    from engine.ui.kit.canvas import Canvas

_TOP = 18
_BOTTOM = 57
_LINE = 9  # the height of a line of text
_LEAST_SCALE = 50  # tenths of a point


def draw_loss_chart(canvas: "Canvas", common: "Section", losses: bytes, note: str) -> None:
    """No loss is at the top, and the worst of them at the bottom. A note takes the last line."""
    bottom = _BOTTOM - (_LINE if note else 0)
    scale = max(_LEAST_SCALE, (max(losses + b"\0") + 9) // 10 * 10)

    def height(loss: int) -> int:
        return _TOP + loss * (bottom - _TOP) // scale

    canvas.box(2, 13, 156, 49, PANEL)
    canvas.text(note, 80, _BOTTOM - 4, PINK, CENTRED)
    canvas.text("0", 14, _TOP - 3, MUTED, FROM_RIGHT)
    canvas.text(str(scale // 10), 14, bottom - 4, MUTED, FROM_RIGHT)
    # The labels go up the right, and one that would touch the last is left out.
    labelled = bottom + _LINE
    for level in range(len(LEVELS)):
        y = height(LOSSES[level])
        canvas.box(17, y, 101, 1, FELT)
        if y < labelled - _LINE + 2:
            canvas.text(common(LEVELS[level]), 121, y - 3, MUTED)
            labelled = y
    before = total = 0
    for index, loss in enumerate(losses):
        total += loss
        x, y = 17 + 5 * index, height(total // (index + 1))
        canvas.box(x + 2, height(loss), 2, 2, MINT)
        if index >= FEWEST - 1:
            before = before or y
            canvas.box(x, min(before, y), 1, abs(y - before) + 1, GOLD)
            canvas.box(x, y, 5, 2, GOLD)
            before = y
