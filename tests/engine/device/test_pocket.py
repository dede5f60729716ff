"""The backlight, the battery, sound, lights, and what an error looks like."""

import pytest
from looking import tunes
from situations import leading, turn_where

from engine.device import sound
from engine.rules.cards import NO_CARD, POINTS, reply_wins
from engine.ui.kit import tunes as music
from tools.player import Player, find_match, saved
from tools.tour import copy_game, positions


def test_the_screen_dims_then_goes_dark(player):
    player.tap("RIGHT")
    full = player.brightness
    player.wait(29_000)
    assert player.brightness == full
    player.wait(2000)
    assert 0 < player.brightness < full
    player.wait(90_000)
    assert player.brightness == 0
    assert not any(any(light) for light in player.lights)


@pytest.mark.parametrize("idle", [31_000, 121_000])
@pytest.mark.parametrize("button", ["A", "START", "RIGHT"])
def test_the_press_that_wakes_it_does_nothing_else(resume, idle, button):
    player = resume(positions()["ace"])
    before = player.screenshot(), player.brightness
    player.wait(idle)
    player.hold(button, 1000)
    assert (player.screenshot(), player.brightness) == before


def test_on_usb_it_neither_dims_nor_swallows_a_press(resume):
    player = resume(turn_where(leading), usb=True)
    player.play()
    before = player.brightness, player.lights
    player.wait(130_000)
    assert (player.brightness, player.lights) == before
    player.tap("START")
    assert player.at == "Pause"


def test_the_backlight_follows_the_cable_while_nobody_presses(switch_on):
    player = switch_on(usb=True)
    full = player.brightness
    player.wait(130_000)
    for unplugged, brightness in ((True, 0), (False, full)):
        player.parts.handheld.on_battery = lambda unplugged=unplugged: unplugged
        player.wait(6000)
        assert player.brightness == brightness


@pytest.mark.parametrize(
    ("keys", "changes"),
    [("", [True, True]), ("A", [False, True]), ("A wait:500 START", [True, True])],
)
def test_the_battery_mark_is_on_the_title_and_pause_and_on_the_table_when_low(
    switch_on, keys, changes
):
    player = switch_on(nvm=saved(positions()["ace"]), render_all=True)
    player.run(keys + " wait:1000")
    pictures = [player.screenshot()]
    for volts in (3.6, 3.3, 4.1):
        player.battery_volts = volts
        player.wait(6000)
        pictures.append(player.screenshot())
    assert [picture != pictures[0] for picture in pictures[1:]] == [*changes, False]


def test_the_amplifier_is_on_only_while_a_sound_plays(resume):
    player = resume(positions()["ace"])
    assert not player.amplifier_on
    player.press("RIGHT")
    player.wait(25)
    assert player.amplifier_on
    player.release("RIGHT")
    player.wait(100)
    assert not player.amplifier_on
    assert tunes(player) == [sound.CURSOR[::2]]


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
def test_the_cursors_click_is_heard_whole(switch_on, board):
    player = switch_on(board=board)
    player.run("wait:1000 DOWN")
    (click,) = player.sounds
    assert (click.channels, click.amplified) == (1, True)
    dropped = 256 / 12800  # seconds: the firmware never plays a sound's last block
    assert 0 < click.notes[-1].end <= click.ms / 1000 - dropped


def test_volume_0_is_silent_and_lights_off_is_dark(switch_on):
    player = switch_on(nvm=saved(positions()["winning"], settings=[0, 0, 3, 1]))
    player.resume()
    player.finish_match()
    assert player.sounds == []
    assert not any(any(light) for light in player.lights)


@pytest.mark.parametrize(("points", "tune"), [(5, sound.GOOD_TRICK), (-5, sound.BAD_TRICK)])
def test_a_five_has_its_sound_and_its_flash(resume, points, tune):
    def taking(match):
        lead, (reply, *others) = match.deal.lead, match.deal.legal_moves()
        wins = lead != NO_CARD and not others and reply_wins(lead, reply)
        return wins and POINTS[lead] + POINTS[reply] == points

    player = resume(find_match(taking))
    race = player.lights
    player.tap("A")
    assert tunes(player) == [sound.PLAY[::2], tune[::2]]
    red, green, _ = player.lights[4]
    assert (green > red) == (points > 0) != (red > green)
    player.wait(500)
    assert player.lights == race


@pytest.mark.parametrize(
    ("position", "tune"), [("winning", music.MEDAL), ("losing", music.MATCH_LOST)]
)
def test_the_end_of_a_match_has_its_tune_and_fills_the_lights(resume, position, tune):
    player = resume(positions()[position])
    player.finish_match()
    assert tunes(player)[-1] == tune[::2]
    assert all(0 < max(light) <= 16 for light in player.lights)
    red, _, blue = player.lights[4]
    assert (red > blue) == (position == "winning")


def test_the_lights_follow_the_totals_as_soon_as_the_deal_ends(resume):
    def overtaking(match):
        mine, theirs = match.totals
        gain = match.deal.points[0] - match.deal.points[1]
        return len(match.deal.moves) > 49 and mine < theirs < mine + gain - 11

    player = resume(find_match(overtaking))
    red, _, blue = player.lights[0]
    assert red < blue
    player.finish_deal()
    red, _, blue = player.lights[0]
    assert red > blue


def test_a_refusal_has_a_sound(player):
    player.tap("B")
    assert tunes(player)[-1] == sound.REFUSAL[::2]


def test_an_error_shows_its_place_keeps_the_save_and_offers_a_restart(tmp_path):
    tracker = copy_game(tmp_path) / "engine" / "ui" / "screens" / "tracker.py"
    tracker.write_text("\n\n1 / 0\n")
    nvm = saved(positions()["ace"])
    with Player(drive=tmp_path, nvm=nvm) as player:
        player.resume()
        player.play()
        player.parts.sound.play(music.MATCH_WON)
        player.tap("DOWN")
        assert (player.at, player.failed, player.amplifier_on) == ("Crash", True, False)
        assert "ZeroDivisionError" in player.console
        assert len(player.log("record ")) == 1
        assert player.screen.where == "tracker.py:3"
        player.run("wait:130000 A A wait:1000")
        assert player.at == "Title"
        assert player.nvm_writes == 0


@pytest.mark.parametrize("damage", [b"", b"not weights" * 99])
def test_damaged_weights_give_a_clear_message(tmp_path, damage):
    (copy_game(tmp_path) / "engine" / "ai" / "weights.bin").write_bytes(damage)
    with Player(drive=tmp_path) as player:
        player.run("A A wait:1000")
        assert player.at == "Crash"
        assert "weights.bin is damaged" in player.console
