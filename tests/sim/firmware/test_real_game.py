"""The game on real firmware. `dev.py figures` compares every screen; these are the quick checks."""

import pytest

from engine.device import sound
from engine.ui.kit import tunes as music
from engine.ui.screens.ending import TUNE
from tools.player import Player, best_move, find_match, saved
from tools.tour import positions
from twotenjack.paths import game_folder
from twotenjack.simulate.badges import switch_on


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
            badge.run("wait:1000" + " A wait:4000" * 4)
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


TUNES = {
    name: tune for name, tune in (vars(sound) | vars(music)).items() if isinstance(tune, bytes)
} | dict(enumerate(TUNE[:-1]))  # between the fanfare's close notes, a pitch is misheard
PLAYS_EACH = """
import time
from speaker import Speaker
speaker = Speaker()
for tune in {}:
    speaker.play(tune, 14000)
    while speaker.tick():
        time.sleep(0.01)
"""


def test_every_tune_is_heard_whole_and_in_tune(boot):
    speaker = (game_folder() / "hw" / "speaker.py").read_text()
    badge = boot(PLAYS_EACH.format(list(TUNES.values())), {"speaker.py": speaker})
    badge.wait(10 * sum(sum(phrase[1::2]) for phrase in TUNE))
    assert len(badge.sounds) == len(TUNES) > 5 and not badge.not_modelled
    for (name, tune), heard in zip(TUNES.items(), badge.sounds, strict=True):
        assert [note.pitch for note in heard.notes] == list(tune[::2]), name
        lengths = [100 * (note.end - note.start) for note in heard.notes]
        assert lengths == pytest.approx(list(tune[1::2]), abs=1.5), name
        loudest = abs(heard.samples(12800)).max()  # two notes at once would be twice as loud
        assert loudest == pytest.approx(7000, abs=9), name
        assert heard.amplified and heard.channels == 1


def test_the_game_sounds_the_same_on_both_boards(uf2_file):
    heard = []
    for firmware in (None, uf2_file):
        with switch_on(firmware=firmware, nvm=saved(positions()["winning"])) as badge:
            badge.run("wait:3000 DOWN UP" + " A wait:4000" * 4)
            heard.append([[note.pitch for note in played.notes] for played in badge.sounds])
            assert not badge.not_modelled
    assert heard[0] == heard[1] and list(music.MEDAL[::2]) in heard[0]
