"""Hours of play from a full save, with the power cut at random, and every write watched."""

import random

import pytest
from lifelike import Person, Witness
from looking import shows
from saves import game_in, results_in

from engine.save import history
from engine.save.savedgame import UNKNOWN
from tools.board.longwalk import fullest_save
from tools.tour import copy_game
from twotenjack import badges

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
    with Person(1, fullest_save("en"), drive=drive) as person:
        with pytest.raises(AssertionError, match=r"does not open whole: \['mended'\] b'K'"):
            person.live(hours=2)
        print(person.cuts, person.lived_ms)


@pytest.mark.parametrize("firmware", ["firmware"], indirect=True)
def test_a_match_is_played_cut_and_continued_on_the_firmware(firmware):
    """A alone plays, so it needs no look inside. The fullest save's own match ends first."""
    chance, witness, cuts = random.Random(1), Witness(fullest_save("en")), 0
    with badges.switch_on(None, firmware, nvm=witness.nvm, on_save=witness) as badge:
        witness.board, played = badge, sum(map(sum, matches(badge.nvm)))

        def tap(button):
            witness.pressed()
            badge.run(f"{button} wait:{chance.randrange(100, 500)}")
            witness.check()

        while badge.console.count("match over") < 2:
            tap("SELECT" if chance.random() < 0.005 else "A")
            if chance.random() < 0.012 and game_in(badge.nvm):
                if chance.random() < 0.7:
                    tap("START")
                    assert not shows(badge, "Not saved")
                badge.run("power:off power:on wait:500")
                assert shows(badge, "Continue")
                cuts += 1
        print(
            cuts,
            witness.writes,
            badge.lowest_free_heap,
            [l for l in badge.console.splitlines() if l[:4] in "deal matc"],
        )
    assert cuts >= 3 and sum(map(sum, matches(badge.nvm))) == played + 2


def matches(nvm):
    """By level, how many have been won and lost, without help and with it."""
    return [row[:2] + row[-2:] for row in results_in(nvm)[:4]]
