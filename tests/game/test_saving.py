"""Switching off, and on again."""

import binascii
from pathlib import Path

import pytest

from engine.rules.match import Match
from engine.save import BEST_DEAL, Record, decode
from tools.player import find_match, saved
from tools.tour import positions

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_switching_off_at_each_trick_changes_nothing(switch_on):
    whole = switch_on(seed=5)
    whole.choose("Play", "Hard")
    whole.finish_match()
    player = switch_on(seed=5)
    player.choose("Play", "Hard")
    log = []
    while not player.log("match over"):
        player.tap("START")
        player.power_off()
        log += player.log("deal", "match")
        player = switch_on(seed=len(log), nvm=player.nvm)
        player.resume()
        if player.at == "ScoreSheet":
            player.resume()
        else:
            player.play()
    player.finish_match()
    assert log + player.log("deal", "match") == whole.log("deal", "match")
    assert player.screenshot() == whole.screenshot()
    assert decode(player.nvm).stats == decode(whole.nvm).stats


def test_switching_off_without_a_pause_goes_back_to_the_last_score_sheet(player, switch_on):
    player.finish_deal()
    sheet = player.screenshot()
    player.run("A wait:3000 A wait:3000")
    again = switch_on(nvm=player.nvm)
    again.resume()
    assert again.screenshot() == sheet
    assert again.log("deal") == []


@pytest.mark.parametrize(
    ("stage", "written", "left"),
    [
        ("before", None, "old"),
        ("erased", None, "clean"),
        ("partial", 2, "clean"),
        ("partial", 5, "clean"),
        ("partial", None, "clean"),
        ("complete", None, "new"),
    ],
)
def test_a_power_cut_during_a_save(resume, switch_on, stage, written, left):
    old = find_match(lambda match: len(match.moves()) > 8)
    player = resume(old)
    player.play()
    moves = {"old": old.moves(), "new": player.parts.match.match.moves(), "clean": b""}
    player.cut_next_write(stage, written)
    player.tap("START")
    assert not player.running
    again = switch_on(nvm=player.nvm)
    assert again.parts.record.moves == moves[left]
    again.run("A A wait:3000")
    assert again.at == "Table"


def test_it_writes_only_when_something_has_changed(switch_on):
    player = switch_on()
    player.choose("Settings")
    player.run("B wait:130000 A UP UP UP UP UP")
    assert player.nvm_writes == 0
    player.choose("Play", "Easy")
    player.tap("START")
    writes = player.nvm_writes
    player.run("B START B wait:130000")
    assert player.nvm_writes == writes <= 2


def test_it_saves_when_the_screen_dims(player):
    player.play()
    player.wait(31_000)
    assert decode(player.nvm).moves == player.parts.match.match.moves() != b""


def test_it_saves_once_on_a_low_battery(player):
    for volts in (3.4, 3.52, 3.4, 3.3):
        player.battery_volts = volts
        player.play()
        player.wait(6000)
    assert player.nvm_writes == 2  # the first was as the match began


def test_settings_are_saved_on_leaving(switch_on):
    player = switch_on()
    player.choose("Settings")
    player.run("LEFT LEFT LEFT DOWN A DOWN RIGHT RIGHT DOWN RIGHT DOWN RIGHT")
    assert player.nvm_writes == 0
    player.tap("B")
    again = switch_on(nvm=player.nvm)
    assert (again.parts.record.settings, again.brightness) == ([0, 0, 4, 2], 1.0)
    assert again.screen.menu.labels[0] == "Gioca"


def test_a_new_match_asks_before_it_replaces_an_unfinished_one(switch_on):
    match = positions()["ace"]
    player = switch_on(nvm=saved(match))
    player.choose("New match", "Easy")
    assert player.at == "Confirm"
    player.run("A B UP UP")
    player.choose("Continue")
    assert player.parts.match.match.moves() == match.moves()
    player.tap("START")
    player.choose("Quit", "New match", "Easy", "Replace")
    assert decode(player.nvm).seed == player.parts.match.match.seed != match.seed


def test_a_damaged_record_starts_clean_with_a_notice(switch_on):
    nvm = bytearray(saved(positions()["ace"]))
    nvm[40] ^= 1
    player, clean = switch_on(nvm=bytes(nvm)), switch_on(nvm=b"other program")
    assert vars(player.parts.record) == vars(Record())
    assert (player.screen._notice, clean.screen._notice) == ("damaged", "")
    assert player.screenshot() != clean.screenshot()
    player.wait(31_000)
    assert switch_on(nvm=player.nvm).screen._notice == ""


@pytest.mark.parametrize(
    "fields", [{"moves": b"\0\0"}, {"moves": b"\xff"}, {"deals": 3}, {"deals": 2, "moves": b""}]
)
def test_a_match_against_the_rules_is_dropped_and_the_rest_is_kept(switch_on, fields):
    player = switch_on(nvm=saved(Match(4), language="it", **fields))
    player.resume()
    assert (player.at, player.screen._notice) == ("Title", "bad_match")
    assert player.screen.menu.labels[0] == "Gioca"


def test_a_language_that_is_gone_falls_back_to_english(switch_on):
    assert switch_on(nvm=saved(language="xx")).screen.menu.labels[0] == "Play"


@pytest.mark.parametrize("answer", ["Keep", "Erase"])
def test_a_newer_record_is_not_overwritten_without_asking(switch_on, answer):
    newer = b"TTJ\2\1\0?"
    newer += binascii.crc32(newer).to_bytes(4, "little")
    player = switch_on(nvm=newer)
    player.choose(answer, "Play", "Easy")
    player.finish_deal()
    player.run("START wait:130000")
    assert player.nvm.startswith(newer) == (answer == "Keep")


def test_the_save_of_format_1_opens_whole(switch_on):
    player = switch_on(nvm=(FIXTURES / "format-1.nvm").read_bytes())
    record = player.parts.record
    assert (record.language, record.settings, record.level) == ("it", [3, 1, 3, 2], 2)
    assert (record.learned, record.writes) == (True, 14)
    assert record.stats == [
        [1, 0, 1, 1, 12, 0, 0],
        [0, 0, 0, 0, -99, 0, 0],
        [0, 0, 0, 0, -3, 0, 0],
        [0, 1, 0, 0, 4, 0, 0],
    ]
    player.resume()
    session = player.parts.match
    assert (session.match.seed, session.opponent, session.helped) == (95933, 2, True)
    assert (session.match.scores, len(session.deal.moves)) == ([[-3, 8]], 14)


@pytest.mark.parametrize(
    ("position", "helped", "before", "after"),
    [
        ("winning", False, [4, 2, 3, 3, 0, 0], [5, 2, 4, 4, 0, 0]),
        ("winning", False, [4, 2, 1, 3, 0, 0], [5, 2, 2, 3, 0, 0]),
        ("losing", False, [4, 2, 3, 3, 0, 0], [4, 3, 0, 3, 0, 0]),
        ("winning", True, [4, 2, 3, 3, 0, 0], [4, 2, 3, 3, 1, 0]),
        ("losing", True, [4, 2, 3, 3, 0, 0], [4, 2, 3, 3, 0, 1]),
        ("winning", False, [65535] * 6, [65535] * 6),
    ],
)
def test_statistics(switch_on, position, helped, before, after):
    stats = Record().stats
    stats[2] = [*before[:BEST_DEAL], -30, *before[BEST_DEAL:]]
    player = switch_on(nvm=saved(positions()[position], 2, stats=stats, helped=helped))
    player.resume()
    player.finish_match()
    best = -30 if helped else player.parts.match.deal.points[0]
    stats[2] = [*after[:BEST_DEAL], best, *after[BEST_DEAL:]]
    record = decode(player.nvm)
    assert (record.stats, record.deals) == (stats, 0)


@pytest.mark.parametrize("answer", ["Keep", "Erase"])
def test_a_reset_asks_first(switch_on, answer):
    stats = [[1] * 7] * 4
    player = switch_on(nvm=saved(stats=stats))
    player.choose("Statistics")
    player.tap("A")
    player.choose(answer)
    assert decode(player.nvm).stats == (stats if answer == "Keep" else Record().stats)
