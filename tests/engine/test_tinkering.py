"""The changes that the manual invites someone to make in a clone."""

import re
import textwrap

from looking import shows
from saves import part
from situations import start

from engine.save.sections import SETTINGS
from engine.ui.kit.names import rank_name
from tools.tour import copy_game
from twotenjack.paths import game_folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_everything_follows_the_target(switch_on, tmp_path):
    edit(copy_game(tmp_path) / "engine/rules/terms.py", "TARGET = 31", "TARGET = 11")
    player = switch_on(drive=tmp_path, seed=1)
    player.choose("Rules")
    assert shows(player, "First to 11 wins")
    player.tap("B")
    player.choose("Learn")
    assert shows(player, "The first to 11 points wins.")
    player.tap("B")
    player.choose("Leave")
    start(player, "Master")
    assert shows(player, "/11") and not shows(player, "/31")
    player.finish_match()
    match = player.parts.session.match
    assert max(match.totals) >= 11 > max(map(int.__sub__, match.totals, match.scores[-1]))
    assert shows(player, "/11") and all(map(any, player.lights))


def test_a_new_setting_needs_no_new_format_and_the_menu_scrolls(switch_on, tmp_path):
    engine = copy_game(tmp_path) / "engine"
    edit(engine / "save/settings.py", "AUTOPLAY = range(7)", "AUTOPLAY, SHAKE = range(8)")
    edit(engine / "save/settings.py", "4, 2, 2)", "4, 2, 2, 2)")
    edit(engine / "save/settings.py", "1, 0, 0)", "1, 0, 0, 0)")
    edit(engine / "ui/screens/settings.py", "import AUTOPLAY,", "import SHAKE, AUTOPLAY,")
    edit(engine / "ui/screens/settings.py", '"autoplay"),', '"autoplay"), (SHAKE, "shake"),')
    words = "shake = Shake\nshake_0 = never\nshake_1 = always\n"
    edit(engine / "texts/en.txt", "[settings]\n", "[settings]\n" + words)
    player = switch_on(drive=tmp_path)
    player.choose("Settings", "Shake")
    assert shows(player, "Volume|always") and not shows(player, "About")
    player.tap("DOWN", "DOWN")
    assert shows(player, "About|always") and not shows(player, "Volume")
    player.tap("B")

    released = switch_on(nvm=player.nvm)
    released.choose("Settings", "Volume")
    released.tap("B")
    assert part(released.nvm, SETTINGS)[::7] == b"\3\1"


def test_a_new_kind_of_play_follows_the_manuals_steps(switch_on, tmp_path):
    manual = (game_folder() / "docs/dev/architecture.md").read_text(encoding="utf-8")
    recipe = manual.split("## Adding a kind of play")[1].split("\n## ")[0]
    _, code, steps = re.split(r"```(?:python)?", recipe)
    route, row, *words = re.findall(r"(?:Add|and) `(.+?)`", steps)
    engine = copy_game(tmp_path) / "engine"
    (engine / "ui/screens/thing.py").write_text(textwrap.dedent(code))
    edit(engine / "ui/routes.py", "\nTITLE =", f"\n{route}\nTITLE =")
    edit(engine / "ui/screens/quick.py", "MISTAKES)),", "MISTAKES))," + row)
    edit(engine / "texts/en.txt", "[quick]\n", "[quick]\n" + "\n".join(words) + "\n")

    player = switch_on(drive=tmp_path, seed=1)
    player.choose("Quick play")
    player.tap("UP")
    assert shows(player, "One deal|Puzzles|My mistakes|Open hand|See their cards")
    player.resume()
    deal = player.screen.deal
    for _ in range(3):
        assert shows(player, "|".join(map(rank_name, deal.hands[1])), (0, 11, 160, 21))
        player.play()
    player.finish_deal()
    assert deal.is_over() and player.at == "Comparison"
    player.resume()
    assert player.at == "Title"
