"""The ways between screens."""

import os
import re
import subprocess
import sys

import pytest
from looking import ink_of, shows

from tools.player import lived_in
from tools.tour import positions
from twotenjack.paths import game_folder


def test_the_title_is_short_and_its_first_row_is_the_obvious_one(switch_on):
    rest = ["Quick play", "Rules and tips", "Progress", "Settings", "◍ Italiano"]
    assert switch_on().screen.menu.labels == ["Play", "★ Learn ★", *rest]
    player = switch_on(nvm=lived_in(positions()["ace"]))
    assert player.screen.menu.labels == ["Continue", "Learn", "New match", *rest]
    player.tap("A")
    assert player.at == "Table"


@pytest.mark.parametrize(
    "path",
    [
        ("Play", "Match number"),
        ("Quick play", "One deal"),
        ("Quick play", "Puzzles"),
        ("Rules",),
        ("Progress", "Statistics"),
        ("Progress", "The last ten deals"),
        ("Settings", "About"),
    ],
)
def test_b_leads_back_to_the_title_and_nothing_is_written(switch_on, path):
    player = switch_on(nvm=lived_in())
    player.choose(*path)
    for _ in path:
        if player.at != "Title":
            player.tap("B")
    assert (player.at, player.nvm_writes) == ("Title", 0)


def test_each_opponent_has_a_name_a_level_a_face_and_a_habit(switch_on):
    player, faces, habits = switch_on(), set(), set()
    player.run("A UP")
    for name, level in (("Mia", "Easy"), ("Leo", "Normal"), ("Bruno", "Hard"), ("Vera", "Master")):
        assert ink_of(player, name) == ink_of(player, level) == "PANEL"  # the lit row
        faces.add(player.screenshot().crop((120, 21, 156, 57)).tobytes())
        habits.add(player.screenshot().crop((0, 93, 160, 113)).tobytes())
        player.tap("DOWN")
    assert len(faces) == len(habits) == 4
    player.choose("Bruno")
    assert shows(player, "Bruno")


def test_a_change_of_screen_is_one_frame(switch_on):
    player = switch_on(render_all=True)
    player.wait(1000)
    for button in ("A", "B"):
        frames = []
        player.on_frame = lambda badge, frames=frames: frames.append(badge.screenshot())
        player.run(button + " wait:500")
        assert frames == [player.screenshot()]


def test_screens_free_their_code_when_left(player):
    before = set(player.modules)
    player.run("DOWN B SELECT wait:900 START DOWN A B DOWN A UP A B B B")
    assert player.at == "Table"
    assert set(player.modules) == before
    assert not {"pause", "rules", "title", "tracker"} & set(
        vars(player.modules["engine.ui.screens"])
    )


def test_mypy_catches_a_wrong_screen_and_wrong_arguments(tmp_path):
    pytest.importorskip("mypy")
    right = ["to(routes.TITLE)", "to(routes.NUMBER, 0)", "to(routes.DECLARE, 51, '')"]
    wrong = ["to(routes.TITEL)", "to('Title')", "to(routes.TITLE, 0)", "to(routes.NUMBER)"]
    wrong += ["to(routes.DECLARE, '', 51)", "screen.go(routes.TITLE)"]
    lines = ["from engine.ui import routes", "from engine.ui.screen import Screen, to"]
    lines += ["screen: Screen", *right, *wrong]
    (tmp_path / "mine.py").write_text("\n".join(lines))
    files = [tmp_path / "mine.py", "engine/ui/screen.py", "engine/ui/routes.pyi"]
    options = ["--follow-imports=skip", "--cache-dir", os.devnull]
    said = subprocess.run(
        [sys.executable, "-m", "mypy", *options, *files],
        cwd=game_folder(),
        capture_output=True,
        text=True,
    ).stdout
    faulted = {lines[int(number) - 1] for number in re.findall(r"mine\.py:(\d+): error", said)}
    assert faulted == set(wrong), said
