"""How the figures are recorded, timed and written."""

import pytest

from engine.save.reading import open_save
from engine.save.sections import MOST_BYTES
from tools.board.longwalk import fullest_save
from tools.figures.replay import Drawn, answer_end, replay
from tools.figures.rows import Row
from tools.figures.walks import walks_of
from tools.player import Player, saved
from twotenjack.build.drive import build
from twotenjack.flash.uf2 import read_image
from twotenjack.paths import game_folder

FULL, CARD = 20480, 900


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


def test_a_figure_that_misses_its_target_is_bold():
    assert str(Row("Title", 310, "ms", 300)) == "| Title | 300 ms | **310 ms** |"
    assert str(Row("Title", 300.4, "ms", 300)) == "| Title | 300 ms | 300 ms |"
    assert str(Row("Heap", 44_000, "B", 43_000, at_least=True)) == "| Heap | 43,000 B | 44,000 B |"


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


@pytest.mark.parametrize("firmware", ["firmware"], indirect=True)
def test_a_replay_measures_and_finds_a_picture_that_differs(firmware, make_drive):
    drive = make_drive("", build(game_folder()).compiled)
    (walk,) = walks_of(open_and_close)
    walk.moves[1].stop.picture.putpixel((0, 0), (1, 2, 3))
    trip = replay(walk, drive, read_image(firmware))
    assert trip.compared == 3 and [stop for stop, _ in trip.strays] == [walk.moves[1].stop]
    assert [answer.new_screen for answer in trip.answers] == [True, True] and not trip.failure
    assert 0 < trip.largest_block < 146_000 and trip.stack
