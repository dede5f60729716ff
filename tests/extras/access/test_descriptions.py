"""On every screen of the tour, in each language, the description is whole and fits the picture."""

import ast
import itertools
import re

import numpy as np
import pytest

from engine.device.controls import DOWN, LEFT, RIGHT, UP, A, B
from engine.texts import languages
from tools import tour
from tools.follower import describe
from tools.player import ROUTES
from twotenjack.paths import game_folder
from twotenjack.simulate.pointing import import_on

MARKS = {"Ⓐ": A, "Ⓑ": B, "◀": LEFT, "▶": RIGHT, "▲": UP, "▼": DOWN}
UNSPEAKABLE = re.compile(r"[ⒶⒷ◀▶▲▼♣♦♠♥★◍|\t{}]|(?<!\w)[-+]\d")


def stencil(font, words):
    columns = [
        [font.sheet[cell * font.cell + x, y] for y in range(font.height)]
        for cell in font.cells(words)
        for x in range(font.advances[cell])
    ]
    return np.array([[0] * font.height, *columns], bool).T  # with no gap, half a ♦ is a ▶


def marks_in_footer(player):
    """The middle of each button's mark, as found in the picture."""
    picture = np.array(player.screenshot().convert("L"))[118:]
    for words, button in MARKS.items():
        shape = stencil(player.modules["engine.art"].TEXT, words)
        views = np.lib.stride_tricks.sliding_window_view(picture, shape.shape)
        ink, ground = views[..., shape], views[..., ~shape]
        same = (ink == ink[..., :1]).all(-1) & (ground != ink[..., :1]).all(-1)
        for y, x in np.argwhere(same):
            if x > 7 or button != RIGHT:  # at the left edge is the mark of whose turn it is
                yield int(x) + shape.shape[1] // 2, 118 + int(y) + 3, button


def overlap(one, other):
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )


@pytest.mark.parametrize("language", languages())
def test_every_screen_describes_itself(language):
    routes, buttons = set(), set()
    for name, player in tour._stops(language, render_all=True):
        routes.add(player.route)
        shown = describe(player)
        assert shown.title and shown.targets, name
        boxed = [target for target in shown.targets if target.box]
        for left, top, width, height in (target.box for target in boxed):
            assert 0 <= left < left + width <= 160 and 0 <= top < top + height <= 128, name
        for one, other in itertools.combinations(boxed, 2):
            assert not overlap(one.box, other.box), (name, one.label, other.label)
        for x, y, button in marks_in_footer(player):
            if player.route != "TITLE":  # whose line is advice, and no row of actions
                assert shown.target_at(x, y).presses == (button,), (name, x, y)
                buttons.add(button)
        read = import_on(player, "extras.access.reader").Reader().read(shown)
        labels = [target["label"] for target in read["targets"]]
        for words in (read["heading"], *read["words"], *itertools.chain(*read["facts"]), *labels):
            assert words and not UNSPEAKABLE.search(words), (name, words)
    assert routes >= set(ROUTES.values())
    assert buttons == set(MARKS.values())


def test_every_class_of_screen_has_a_description():
    """The page's own screens too, which the tour does not visit."""
    paths = [*game_folder().glob("engine/ui/**/*.py"), *game_folder().glob("web/**/*.py")]
    methods = {
        node.name: [getattr(member, "name", "") for member in node.body]
        for path in paths
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef) and "Screen" in map(ast.unparse, node.bases)
    }
    assert len(methods) > 20
    assert [name for name, has in methods.items() if "describe" not in has] == []
