"""Hours of play from a full save, with the power cut at random, and every write watched."""

import random

import pytest
from lifelike import Person, Witness
from looking import shows
from saves import game_in, part, results_in

from engine.save import history
from engine.save.reading import placed, read_save
from engine.save.savedgame import UNKNOWN
from engine.save.sections import MATCH
from tools.board.longwalk import fullest_save
from tools.player import find_match, saved
from tools.tour import copy_game
from twotenjack.simulate import badges

# Blinka thinks in no time. This makes a verdict take as long as on the board, in steps as short.
SLOW_COACH = """
_quick_judge = judge

def judge(*arguments):
    import time
    for _ in range(10):
        time.sleep(0.012)
        yield
    return (yield from _quick_judge(*arguments))
"""


def edit(path, old, new):
    source = path.read_text(encoding="utf-8")
    assert old in source
    path.write_text(source.replace(old, new), encoding="utf-8")


@pytest.fixture
def drive(tmp_path):
    copy_game(tmp_path)
    with open(tmp_path / "engine/play/ledger.py", "a", encoding="utf-8") as ledger:
        ledger.write(SLOW_COACH)
    edit(tmp_path / "engine/game.py", "_NAP = const(5)", "_NAP = const(40)")  # fewer frames to draw
    return tmp_path


def test_hours_of_play_lose_nothing(drive):
    with Person(1, fullest_save("en"), drive=drive) as person:
        person.live(hours=2)
        assert person.cuts > 20 and person.witness.writes > 50
        person.run("wait:60000")
        deals = history.last_deals(person.parts.save)
        assert UNKNOWN not in [deal.loss for deal in deals]
        counted = [deal.loss for deal in deals if history.counts_for_skill(deal)]
        assert list(history.losses(person.parts.save))[-len(counted) :] == counted


def test_it_finds_a_twenty_first_mistake_if_the_save_is_not_held_to_its_limits(drive):
    edit(
        drive / "engine/save/sections.py",
        "if len(data) > size * most:",
        "if len(data) > size * most and tag != MISTAKES:",
    )
    found = pytest.raises(AssertionError, match=r"does not open whole: \['mended'\] b'K'")
    with Person(1, fullest_save("en"), drive=drive) as person, found:
        person.live(hours=2)


@pytest.mark.parametrize("firmware", ["firmware"], indirect=True)
def test_a_match_is_played_cut_and_continued_on_the_firmware(firmware):
    """A match's last deals, from the fullest save. A alone plays, with no look inside."""
    match = find_match(lambda match: len(match.deal.moves) < 2 and min(match.totals) > 25)
    save = read_save(fullest_save("en"))
    save.put(MATCH, part(saved(match), MATCH))
    chance, witness, cuts = random.Random(1), Witness(placed(bytes(save.packed()))), 0
    with badges.switch_on(None, firmware, nvm=witness.nvm, on_save=witness) as badge:
        witness.board, played = badge, matches_in(badge.nvm)

        def tap(button):
            witness.pressed()
            badge.run(f"{button} wait:{chance.randrange(100, 500)}")
            witness.check()

        while game_in(badge.nvm):
            if chance.random() < 0.03:
                if cuts % 3:
                    tap("START")
                    assert not shows(badge, "Not saved")
                badge.run("power:off power:on wait:500")
                assert shows(badge, "Continue")
                cuts += 1
            tap("SELECT" if chance.random() < 0.01 else "A")
    assert cuts >= 2 and matches_in(badge.nvm) == played + 1


def matches_in(nvm):
    """How many have been won or lost, with help or without."""
    return sum(sum(row[:2] + row[-2:]) for row in results_in(nvm)[:4])
