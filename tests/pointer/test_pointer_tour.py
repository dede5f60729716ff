"""On every screen of the tour, in each language, each row and each action's mark is a target."""

from contextlib import contextmanager

import numpy as np
import pytest

from engine.device.controls import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from engine.texts import languages
from tools import tour
from tools.player import ROUTES
from twotenjack.pointing import attach_pointer

MARKS = {
    "Ⓐ": A,
    "Ⓑ": B,
    "◀": LEFT,
    "▶": RIGHT,
    "▲": UP,
    "▼": DOWN,
    "SELECT": SELECT,
    "START": START,
}


def stencil(font, words):
    columns = [
        [font.sheet[cell * font.cell + x, y] for y in range(font.height)]
        for cell in font.cells(words)
        for x in range(font.advances[cell])
    ]
    return np.array([[0] * font.height, *columns], bool).T  # with no gap, half a ♦ is a ▶


def marks_on(player):
    """The middle of each that offers an action, found in the picture and not by the pointer."""
    picture = np.array(player.screenshot().convert("L"))
    for words, button in MARKS.items():
        shape = stencil(player.modules["engine.art"].TEXT, words)
        views = np.lib.stride_tricks.sliding_window_view(picture, shape.shape)
        ink, ground = views[..., shape], views[..., ~shape]
        same = (ink == ink[..., :1]).all(-1) & (ground != ink[..., :1]).all(-1)
        for y, x in np.argwhere(same):
            if y >= 107 or y in (2, 68):  # a footer, a heading or the table's message
                yield int(x) + shape.shape[1] // 2, int(y) + 3, button


@contextmanager
def listening(screen, passed_on=()):
    """Notes what the screen is pressed with, and keeps it from leaving."""
    presses, press = [], screen.press
    screen.press = lambda button: press(button) if button in passed_on else presses.append(button)
    yield presses
    del screen.press


def check_rows(player, pointer):
    menu = player.screen.menu
    left, top, width, pitch = menu.x, menu.y, menu.width, menu.pitch
    for row in (*range(len(menu.labels)), menu.at):
        for x, y in ((left, 0), (left + width - 1, min(pitch, 11) - 1)):
            with listening(player.screen, (UP, DOWN)) as presses:
                assert pointer.is_target(x, top + pitch * row + y)
                pointer.click(x, top + pitch * row + y)
                player.wait(200)
            assert (menu.at, presses) == (row, [A])


@pytest.mark.parametrize("language", languages())
def test_every_screen_takes_clicks(language):
    pointers, routes, buttons = {}, set(), set()
    for name, player in tour._stops(language, render_all=True):
        if player not in pointers:
            pointers[player] = attach_pointer(player)
            player.wait(100)  # it has the screen drawn again
            player.settle()
        pointer, screen = pointers[player], player.screen
        routes.add(player.route)
        rows = range(0)
        if hasattr(screen, "menu"):
            check_rows(player, pointer)
            top, pitch = screen.menu.y, screen.menu.pitch
            rows = range(top, top + pitch * len(screen.menu.labels))
        for x, y, button in marks_on(player):
            if y not in rows and x > 7:  # at the left edge is the mark of whose turn it is
                with listening(screen) as presses:
                    pointer.click(x, y)
                    player.wait(30)
                assert presses == [button], (name, x, y)
                buttons.add(button)
        targets = (pointer.is_target(x, y) for x in range(0, 160, 6) for y in range(0, 128, 6))
        assert any(targets), name
    assert routes >= set(ROUTES.values())
    assert buttons >= {A, B, LEFT, RIGHT, UP, DOWN}
