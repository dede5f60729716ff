"""The pixel check, fed a toy game whose cursor and card can be any size."""

import pytest

from tools.board import budgets
from tools.board.pixels import check_pixels
from tools.board.results import FaultError

TOY = """
import board, displayio, keypad, time
board.DISPLAY.auto_refresh = False
group = board.DISPLAY.root_group = displayio.Group()
keys = keypad.ShiftRegisterKeys(
    clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
    key_count=8, value_when_pressed=True,
)
bitmap = displayio.Bitmap(160, 128, 2)
group.append(displayio.TileGrid(bitmap, pixel_shader=displayio.Palette(2)))
def draw(rows):
    bitmap[0, 0] = bitmap[159, rows - 1] = 1 - bitmap[0, 0]
    board.DISPLAY.refresh()
class Table:
    pass
class Game:
    screens = []
game = Game()
game.navigator = game
draw(128)
plays = naps = 0
while True:
    event = keys.events.get()
    key = event.key_number if event and event.pressed else None
    if key == 1 and not game.screens:
        {opening}
        draw(128)
    elif key == 1:
        for rows in {frames}:
            draw(rows)
        plays += 1
        if plays == 2:
            {ending}
    elif key == 4:
        {cursor}
    naps += 1
    {idle}
    time.sleep(0.02)
"""
SOUND = {
    "opening": "game.screens = [Table()]",
    "frames": "[2] * 20",
    "ending": "print('deal 1 7 -2')",
    "cursor": "draw(3)",
    "idle": "pass",
}


def measure(folder, **fault):
    (folder / "code.py").write_text(TOY.format(**SOUND | fault))
    return list(check_pixels(folder))


def rows_over(budget):
    return budget // 160 + 1


def test_it_counts_the_pixels_sent(tmp_path):
    figures = measure(tmp_path, frames="[2] * 19 + [5]")
    assert [figure.measured for figure in figures] == [480, 320, 800, 0]


@pytest.mark.parametrize(
    ("fault", "name"),
    [
        ({"cursor": f"draw({rows_over(budgets.CURSOR_MOVE)})"}, "worst cursor move"),
        ({"frames": f"[{rows_over(budgets.USUAL_FRAME)}] * 9"}, "9 animation frames in 10"),
        ({"frames": f"[2] * 19 + [{rows_over(budgets.WORST_FRAME)}]"}, "worst of 40 frames"),
        ({"idle": "if naps % 230 == 0: draw(2)"}, "idle table"),
    ],
)
def test_too_many_pixels_are_over_budget(tmp_path, fault, name):
    figures = measure(tmp_path, **fault)
    assert [figure.name for figure in figures if figure.measured > figure.budget] == [name]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"opening": "pass"}, "do not reach the table"),
        ({"cursor": "pass"}, "nothing to measure"),
        ({"frames": "[]"}, "nothing to measure"),
        ({"ending": "pass"}, "does not finish the deal"),
        ({"ending": "1 / 0"}, "ZeroDivisionError"),
        ({"idle": "draw(2)"}, "never stops changing"),
    ],
)
def test_a_game_that_cannot_be_measured_is_a_fault(tmp_path, fault, message):
    with pytest.raises(FaultError, match=message):
        measure(tmp_path, **fault)
