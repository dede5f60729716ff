"""Switching off, and on again: when the save is written, and what a power cut loses."""

import pytest
from looking import ink_of, shows
from saves import game_in, moves_in, part, results_in
from situations import ace_to_lead, leading, start, turn_where

from engine.rules.cards import ACE
from engine.save.reading import read_save
from engine.save.sections import HABITS, HISTORY, LOSSES, MISTAKES, SETTINGS
from engine.save.settings import DEFAULTS, VOLUME
from sim.errors import WriteFailed
from tools.player import find_match, lived_in, saved
from tools.tour import copy_game, positions


def test_switching_off_at_each_trick_changes_nothing(switch_on):
    whole = switch_on(seed=5)
    start(whole, "Hard", single=True)
    whole.finish_match()
    player = switch_on(seed=5)
    start(player, "Hard", single=True)
    while not player.log("deal"):
        player.tap("START")
        player.power_off()
        player = switch_on(seed=player.nvm[-5], nvm=player.nvm)
        player.resume()
        player.play()
    player.finish_match()
    assert player.log("deal") == whole.log("deal")
    assert player.screenshot() == whole.screenshot()
    assert results_in(player.nvm) == results_in(whole.nvm)


@pytest.mark.parametrize("autoplay", [False, True])
@pytest.mark.parametrize("leader", [0, 1])
def test_a_deal_is_written_by_a_press_before_its_sheet_shows(resume, leader, autoplay):
    match = turn_where(lambda match: len(match.deal.moves) == 50 + leader)
    player, frames = resume(match, fields={"autoplay": autoplay}, render_all=True), []
    player.on_frame = lambda badge: frames.append((badge.at, bool(part(badge.nvm, HISTORY))))
    while player.at == "Table":
        player.tap("A")
        writes = player.nvm_writes
        player.settle()
        assert player.nvm_writes == writes
    assert writes == 1 and ("ScoreSheet", True) in frames and ("ScoreSheet", False) not in frames


def test_a_match_takes_a_write_for_each_deal_and_one_more(player):
    while not player.log("match over"):
        player.resume() if player.at == "ScoreSheet" else player.finish_deal()
    player.run("wait:3000 START wait:130000")  # the last deal's cost is worth no write of its own
    assert player.nvm_writes == len(player.log("deal")) + 1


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
    assert (moves_in(player.nvm), again.at) == (moves[left], "Title")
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


@pytest.mark.parametrize("usb", [False, True])
def test_left_alone_it_saves_only_as_the_screen_goes_dark(resume, usb):
    player = resume(turn_where(leading), usb=usb)
    player.play()
    player.wait(110_000)
    assert player.nvm_writes == 0
    player.wait(20_000)
    assert (player.brightness > 0, player.nvm_writes) == (usb, not usb)
    assert usb or moves_in(player.nvm) == player.parts.session.match.moves()


def test_a_low_battery_is_worth_one_write_at_the_next_press_that_is_no_cursor_move(player):
    player.play()
    player.battery_volts = 3.4
    player.run("wait:6000 LEFT RIGHT")
    assert player.nvm_writes == 1  # as the match began
    for volts in (3.52, 3.4, 3.3):
        player.play()
        assert player.nvm_writes == 2
        player.battery_volts = volts
        player.wait(6000)


def test_settings_are_saved_on_leaving(switch_on):
    player = switch_on()
    player.choose("Settings")
    player.run("LEFT LEFT LEFT DOWN A DOWN RIGHT RIGHT DOWN RIGHT DOWN A DOWN RIGHT")
    assert player.nvm_writes == 0
    player.tap("B")
    again = switch_on(nvm=player.nvm)
    assert (part(player.nvm, SETTINGS), again.brightness) == (bytes((0, 0, 4, 2, 1, 0, 1)), 1.0)
    assert again.screen.menu.labels[0] == "Gioca"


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
    assert (
        game_in(player.nvm).terms.seed == player.parts.session.match.terms.seed != match.terms.seed
    )


@pytest.mark.parametrize("declaring", [False, True])
def test_the_press_that_asks_for_a_hint_writes_it(resume, declaring):
    player = resume(turn_where(ace_to_lead))
    while declaring and player.screen.flow.cursor != ACE:
        player.tap("RIGHT")
    player.run("A wait:500 " * declaring + "SELECT")
    assert game_in(player.nvm).helped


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
    assert moves_in(player.nvm) == player.parts.session.match.moves()
    assert read_save(player.nvm).writes() == 1
    player.choose("Quit")
    assert not shows(player, "cannot save")


@pytest.mark.parametrize("worn", [False, True])
def test_pauses_first_frame_says_whether_the_chip_has_it(resume, worn):
    chip, frames = Chip(), []
    chip.worn = worn
    player = resume(turn_where(leading), on_save=chip, render_all=True)
    player.play()
    player.on_frame = lambda badge: frames.append((shows(badge, "Saved"), badge.nvm_writes))
    player.run("START wait:500")
    assert frames == [(False, 0) if worn else (True, 1)]


def test_a_setting_changed_from_pause_is_saved_before_pause_says_so(player):
    player.tap("START")
    player.choose("Settings", "Volume")
    player.tap("B")
    assert shows(player, "Saved")
    assert part(player.nvm, SETTINGS)[VOLUME] == DEFAULTS[VOLUME] + 1


def test_a_deals_costs_habits_and_mistakes_are_worked_out_again_after_a_cut(resume, switch_on):
    player = resume(find_match(lambda match: len(match.deal.moves) > 49))
    player.finish_deal()
    player.wait(3000)
    again = switch_on(nvm=player.nvm)
    again.wait(3000)
    assert (part(player.nvm, LOSSES), again.nvm_writes) == (b"", 0)
    for tag in (LOSSES, HABITS, MISTAKES, HISTORY):
        assert again.parts.save.get(tag) == player.parts.save.get(tag) != b""
    again.choose("New match", "Easy", "Replace")
    third = switch_on(nvm=again.nvm)
    third.wait(3000)
    assert third.parts.save.get(LOSSES) == part(again.nvm, LOSSES) == player.parts.save.get(LOSSES)


@pytest.mark.parametrize("cured", [False, True])
def test_a_write_is_read_back_past_the_chips_cache(switch_on, tmp_path, cured):
    source = copy_game(tmp_path) / "hw/handheld.py"
    if not cured:
        source.write_text(source.read_text().replace("_CACHE_BYTES = 4096", "_CACHE_BYTES = 0"))
    player = switch_on(drive=tmp_path, nvm=lived_in(turn_where(leading)))
    player.resume()
    player.play()
    player.tap("START")
    assert shows(player, "Saved: safe to switch off" if cured else "Not saved: the write failed")
