"""How the figures are recorded, timed and written."""

import pytest

from engine.save.reading import open_save
from engine.save.sections import MOST_BYTES
from tools.board.longwalk import fullest_save
from tools.figures import page
from tools.figures.replay import Drawn, answer_end, replay
from tools.figures.rows import Row
from tools.figures.walks import walks_of
from tools.player import Player, saved
from twotenjack.flash.build import build
from twotenjack.paths import game_folder

FULL, CARD = 20480, 900
TABLE = """Before.

| Figure | Target | CircuitPython 9.2.7 |
|---|---|---|
| Title | 1 ms | 430 ms |
| Gone | | 5 |

After.
"""


def open_and_close():
    with Player(nvm=saved(), seed=3) as player:
        player.run("A wait:100 B")


@pytest.mark.parametrize(
    ("frames", "end"),
    [
        ([(5, 160, 0), (180, FULL, 0)], 180),
        ([(90, FULL, 0), (170, CARD, 5)], 170),
        ([(90, FULL, 0), (600, CARD, 0)], 90),
        ([(90, FULL, 0), (600, FULL, 0)], 600),
        ([(90, FULL, 0), (900, CARD, 700)], 90),
        ([(5, 160, 0), (120, FULL, 0), *[(140 + 20 * n, CARD, 0) for n in range(9)]], 120),
        ([(20 * n, CARD, 0) for n in range(1, 9)], 20),
    ],
    ids=[
        "a bar first",
        "a word later",
        "a late detail",
        "a late page",
        "after a pause",
        "then cards slide",
        "only a slide",
    ],
)
def test_an_answer_ends_at_its_last_pixel(frames, end):
    assert answer_end([Drawn(*frame) for frame in frames]) == end


def test_a_new_firmware_adds_a_column_and_an_old_one_rewrites_its_own():
    rows = [Row("Title", 310, "ms", 300), Row("Heap", 44_000, "bytes", 43_000, at_least=True)]
    both = page.with_column(TABLE, "10.2.1", rows)
    assert both.splitlines()[2:] == [
        "| Figure | Target | CircuitPython 9.2.7 | CircuitPython 10.2.1 |",
        "|---|---|---|---|",
        "| Title | 300 ms | 430 ms | **310 ms** |",
        "| Heap | 43,000 bytes |  | 44,000 bytes |",
        "",
        "After.",
    ]
    again = page.with_column(both, "9.2.7", [Row("Title", 300.4, "ms", 300)])
    assert "| Title | 300 ms | 300 ms | **310 ms** |\n\nAfter." in again


def test_the_page_has_the_table():
    text = (game_folder() / "docs" / "figures.md").read_text("utf-8")
    assert "| Made up |" in page.with_column(text, "0.0", [Row("Made up", 1)])


def test_the_long_walks_save_is_full_and_sound():
    save, notices = open_save(fullest_save("it"))
    assert MOST_BYTES - 3 < len(save.packed()) <= MOST_BYTES
    assert not notices and not save.mended


def test_a_recording_names_each_press_and_its_screens():
    (walk,) = walks_of(open_and_close)
    moves = [(move.before, move.press.button, move.stop.screen) for move in walk.moves]
    assert moves == [("Title", "A", "Setup"), ("Setup", "B", "Title")]
    assert (walk.nvm, walk.seed) == (saved(), 3)
    assert walk.start.picture != walk.moves[0].stop.picture


def test_a_replay_measures_and_finds_a_picture_that_differs(firmware, make_drive):
    drive = make_drive("", build(game_folder()).compiled)
    (walk,) = walks_of(open_and_close)
    walk.moves[1].stop.picture.putpixel((0, 0), (1, 2, 3))
    trip = replay(walk, drive, firmware)
    assert trip.compared == 3 and [stop for stop, _ in trip.strays] == [walk.moves[1].stop]
    assert [answer.new_screen for answer in trip.answers] == [True, True] and not trip.failure
    assert 0 < trip.largest_block < 146_000 and trip.stack and trip.names
