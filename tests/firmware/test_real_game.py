"""The game on real firmware. `dev.py figures` compares every screen; these are the quick checks."""

from tools.player import Player, best_move, find_match, saved
from tools.tour import positions
from twotenjack.badges import switch_on


def test_a_new_match_looks_the_same_on_both_boards(uf2_file):
    pictures = []
    for firmware in (None, uf2_file):
        with switch_on(firmware=firmware, seed=7) as badge:
            pictures.append([])
            for words in ("wait:1500", "A wait:750", "A wait:5000", "RIGHT"):
                badge.run(words)
                pictures[-1].append(badge.screenshot().tobytes())
    assert pictures[0] == pictures[1] and len(set(pictures[0])) >= 3


def test_a_match_ends_as_it_does_on_blinka(uf2_file):
    endings = []
    for firmware in (None, uf2_file):
        with switch_on(firmware=firmware, nvm=saved(positions()["winning"])) as badge:
            badge.run("wait:1000" + " A wait:3000" * 4)
            assert not badge.failed
            endings.append([ln for ln in badge.console.splitlines() if ln.startswith("match ")])
    assert endings[0] == endings[1] != []


def test_a_save_goes_from_blinka_to_the_firmware_and_back(uf2_file):
    with Player(nvm=saved(find_match(lambda match: len(match.deal.moves) > 9))) as player:
        player.resume()
        player.play(best_move(player.screen.deal))
        player.tap("START")
        player.settle()
    with switch_on(firmware=uf2_file, nvm=player.nvm, usb=True) as badge:
        badge.run("wait:1000 A wait:2000 A wait:4000")
        table = badge.screenshot().crop((0, 80, 160, 128))
        badge.interrupt()
    assert badge.nvm != player.nvm and not badge.failed
    with Player(nvm=badge.nvm) as again:
        again.resume()
        assert again.screenshot().crop((0, 80, 160, 128)).tobytes() == table.tobytes()
