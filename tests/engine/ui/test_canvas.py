"""The board sends only the areas that the canvas lists as changed, so they must cover all."""

import itertools

import numpy as np
import pytest

from engine.rules.terms import PEOPLE
from tools.player import lived_in, saved
from tools.tour import copy_game, positions

CODE = """
import supervisor, time
from engine.game import Game
from hw.handheld import Handheld

class WithSender(Handheld):
    def open_sender(self, bitmap, colours):
        self.bitmap = bitmap
        return self

    def send(self, *area):
        sent.append(area)

sent, watchers = [], []
game = Game(WithSender(), supervisor.ticks_ms())
game.start()
while True:
    rest = game.step()
    for watch in watchers:
        watch()
    time.sleep(min(rest, 20) / 1000)
"""


class Panel:
    """Holds only what was sent to it, and is compared with the canvas after every step."""

    def __init__(self, player):
        self.player, self.sent = player, player.globals["sent"]
        self.canvas = np.asarray(player.parts.handheld.bitmap._pixels)  # Blinka's are an array
        self.pixels = self.canvas.copy()
        self.stale, self.patched = set(), set()
        self.sent.clear()
        player.globals["watchers"].append(self.watch)

    def watch(self):
        while self.sent:
            left, top, right, bottom = self.sent.pop()
            assert 0 <= left < right <= 160 and 0 <= top < bottom <= 128
            self.pixels[top:bottom, left:right] = self.canvas[top:bottom, left:right]
            if (right - left, bottom - top) != (160, 128):
                self.patched.add(self.player.route)
        if (self.pixels != self.canvas).any():
            self.stale.add(self.player.route)


@pytest.fixture
def watched(switch_on, tmp_path):
    (copy_game(tmp_path) / "code.py").write_text(CODE)

    def boot(nvm):
        player = switch_on(drive=tmp_path, nvm=nvm)
        return player, Panel(player)

    return boot


ABOUT = "DOWN RIGHT UP LEFT "
WALKS = {
    "TITLE SETUP NUMBER CONFIRM": "DOWN DOWN A DOWN DOWN DOWN DOWN A UP RIGHT UP A A UP B B",
    "QUICK PUZZLES": "DOWN DOWN DOWN A DOWN A " + ABOUT + "B",
    "RULES": "DOWN DOWN DOWN DOWN A RIGHT LEFT LEFT B",
    "PROGRESS STATS HISTORY": "UP UP UP A DOWN A RIGHT RIGHT B UP A DOWN UP UP",
    "REVIEW": "UP UP UP A A A wait:3000 " + ABOUT + "RIGHT " * 26,
    "SETTINGS": "UP UP A " + "A LEFT DOWN " * 7 + "B B",
    "PAUSE": "A wait:500 DOWN B START DOWN UP B A wait:5000 START",
    "SCORE_SHEET RESULT": "A wait:300 A wait:5000 A wait:500 DOWN UP",
}


@pytest.mark.parametrize(("routes", "language"), [*zip(WALKS, itertools.cycle(["it", "en"]))])
def test_what_is_sent_covers_every_changed_pixel(watched, routes, language):
    player, panel = watched(lived_in(positions()["winning"], language=language))
    player.run(WALKS[routes])
    player.battery_volts = 3.3
    player.wait(6000)
    assert panel.stale == set()
    assert panel.patched >= set(routes.split()) - {"RULES"}  # its pages are sent whole
    player.run("mash:60:1")
    assert panel.stale == set()


def test_every_frame_at_the_table_is_sent(watched):
    player, panel = watched(saved(positions()["must_trump"]))
    player.run("A wait:500 SELECT wait:900 LEFT UP B wait:800 " + "A wait:3000 " * 4 + "B")
    assert panel.stale == set() and panel.patched == {"TABLE", "LAST_TRICK"}


def test_the_cover_and_its_footer_are_sent(watched):
    player, panel = watched(saved(positions()["must_trump"], PEOPLE))
    player.run("A wait:1000 A A wait:5000 START B wait:1000")
    assert panel.stale == set() and "COVER" in panel.patched


def test_a_change_behind_the_canvass_back_would_be_noticed(watched):
    player, panel = watched(saved())
    player.parts.canvas.bitmap[0, 60] = 5
    player.tap("DOWN")
    assert panel.stale == {"TITLE"}
