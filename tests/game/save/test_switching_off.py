"""Switching off, and on again: when the save is written, and what a power cut loses."""

import pytest
from looking import ink_of, shows
from situations import leading, packed, turn_where

from engine.rules.match import Match
from engine.rules.terms import Terms
from engine.save import Record, decode
from sim.errors import WriteFailed
from tools.player import find_match, saved
from tools.tour import positions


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
    moves = {"old": old.moves(), "new": player.parts.session.match.moves(), "clean": b""}
    player.cut_next_write(stage, written)
    player.tap("START")
    assert not player.running
    again = switch_on(nvm=player.nvm)
    assert again.record.moves == moves[left]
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
    assert decode(player.nvm).moves == player.parts.session.match.moves() != b""


def test_it_saves_once_on_a_low_battery(player):
    for volts in (3.4, 3.52, 3.4, 3.3):
        player.battery_volts = volts
        player.play()
        player.wait(6000)
    assert player.nvm_writes == 2  # the first was as the match began


def test_settings_are_saved_on_leaving(switch_on):
    player = switch_on()
    player.choose("Settings")
    player.run("LEFT LEFT LEFT DOWN A DOWN RIGHT RIGHT DOWN RIGHT DOWN A DOWN RIGHT")
    assert player.nvm_writes == 0
    player.tap("B")
    again = switch_on(nvm=player.nvm)
    assert (again.record.settings, again.brightness) == ([0, 0, 4, 2], 1.0)
    assert (again.record.autoplay, again.screen.menu.labels[0]) == (True, "Gioca")


def test_a_new_match_asks_before_it_replaces_an_unfinished_one(switch_on):
    match = positions()["ace"]
    player = switch_on(nvm=saved(match))
    player.choose("New match", "Easy")
    assert player.at == "Confirm"
    player.run("A B UP UP")
    player.choose("Continue")
    assert player.parts.session.match.moves() == match.moves()
    player.tap("START")
    player.choose("Quit", "New match", "Easy", "Replace")
    assert decode(player.nvm).seed == player.parts.session.match.terms.seed != match.terms.seed


def test_a_power_cut_does_not_erase_a_hint(switch_on):
    player = switch_on(seed=7)
    player.run("A A wait:5000 SELECT wait:2000")
    assert decode(player.nvm).helped


def test_help_costs_one_write_a_deal_and_an_undo_outlives_a_power_cut(player, switch_on):
    for _ in range(3):
        player.play()
        player.run("B wait:1000 SELECT wait:1000")
        player.play()
    assert player.nvm_writes == 2  # the first was as the match began
    again = switch_on(nvm=player.nvm)
    again.resume()
    assert (again.parts.session.helped, again.parts.session.deal_helped) == (True, True)


class Chip:
    """An `on_save` that can be made to fail."""

    def __init__(self):
        self.worn = True

    def __call__(self, _data):
        if self.worn:
            raise WriteFailed("worn out")


def test_a_write_that_fails_is_owned_up_to_and_tried_again(resume):
    chip = Chip()
    player = resume(turn_where(leading), on_save=chip)
    before = player.nvm
    player.play()
    player.tap("START")
    assert ink_of(player, "Not saved: the write failed") == "PINK"
    player.choose("Quit")
    assert shows(player, "The game cannot save")
    assert player.nvm == before
    chip.worn = False
    player.resume()
    player.tap("START")
    assert ink_of(player, "Saved: safe to switch off") == "MINT"
    assert decode(player.nvm).moves == player.parts.session.match.moves()
    assert decode(player.nvm).writes == 1
    player.choose("Quit")
    assert not shows(player, "cannot save")


@pytest.mark.parametrize("worn", [False, True])
def test_no_frame_says_saved_before_the_chip_has_it(resume, worn):
    chip, frames = Chip(), []
    chip.worn = worn
    player = resume(turn_where(leading), on_save=chip, render_all=True)
    player.play()
    player.on_frame = lambda badge: frames.append((shows(badge, "Saved"), badge.nvm_writes))
    player.run("START wait:500")
    assert frames == [(False, 0), (False, 0) if worn else (True, 1)]


def test_a_setting_changed_from_pause_is_saved_before_pause_says_so(player):
    player.tap("START")
    player.choose("Settings", "Volume")
    player.tap("B")
    assert shows(player, "Saved")
    assert decode(player.nvm).settings == player.record.settings != Record().settings


def test_a_cost_that_shows_late_on_the_sheet_outlives_a_power_cut(either_board):
    badge = either_board(nvm=saved(positions()["deal_end"]))
    badge.run("A wait:500")
    while not decode(badge.nvm).history:  # which is written as the sheet shows
        badge.run("A wait:150")
    badge.wait(8000)
    assert shows(badge, "Ⓐ Next deal") and len(decode(badge.nvm).losses) == 1


def test_a_cost_that_comes_after_the_deal_was_written_is_written_too(switch_on):
    history = packed(Match(Terms(4)))[:10] + played_out(Match(Terms(4)))
    player = switch_on(nvm=saved(history=history))
    player.choose("Progress", "last ten")
    player.wait(6000)
    assert (player.nvm_writes, len(decode(player.nvm).losses)) == (1, 1)


def played_out(match):
    while not match.deal.is_over():
        match.play(match.deal.legal_moves()[0])
    return match.moves()
