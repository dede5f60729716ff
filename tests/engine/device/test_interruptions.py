"""Ctrl-C, a laptop's write to the drive, and a laptop that stops reading the console."""

import functools
import io
from types import SimpleNamespace

import pytest
from looking import shows
from saves import game_in, moves_in, part
from situations import leading, start, turn_where

from engine.device.console import Console
from engine.rules.record import write_record
from engine.save.sections import SETTINGS
from engine.save.settings import AUTOPLAY
from tools.player import find_match, saved
from tools.tour import positions
from twotenjack import cli

TO_THE_TABLE = "A wait:2000 "
A_PLAY = "A wait:4000 "


@functools.cache
def long_match():
    """At the last trick of a deal, with a record of over 1,000 characters."""
    return find_match(lambda m: m.number == 10 and len(m.deal.moves) > 49 and max(m.totals) < 25)


def records(badge):
    return [line for line in badge.console.splitlines() if line.startswith("record ")]


def saved_record(badge):
    game = game_in(badge.nvm)
    return "".join(write_record(game.terms, game.moves, "record "))


@pytest.mark.parametrize("second_after", [None, 1, 10, 40])
def test_ctrl_c_saves_and_a_second_does_not_spoil_it(either_board, monkeypatch, second_after):
    match = turn_where(leading)
    badge = either_board(nvm=saved(match), usb=True)
    badge.run(TO_THE_TABLE + A_PLAY)
    assert badge.nvm_writes == 0
    if second_after:
        monkeypatch.setattr("sim.script.USB_MS", second_after)
        badge.interrupt()
    badge.run("usb:ctrl-c wait:1000")
    moves = moves_in(badge.nvm)
    assert moves.startswith(match.moves()) and len(moves) >= len(match.moves()) + 2
    assert not badge.running


def test_a_second_ctrl_c_just_before_the_chip_is_written_only_delays_it(resume):
    player = resume(turn_where(leading), usb=True)
    player.play()
    handheld, moves = player.parts.handheld, player.parts.session.match.moves()

    def interrupted(_data):
        del handheld.write_save
        raise KeyboardInterrupt

    handheld.write_save = interrupted
    player.run("usb:ctrl-c wait:1000")
    assert (moves_in(player.nvm), player.running) == (moves, False)


@pytest.mark.parametrize("single", [False, True])
@pytest.mark.parametrize("keys", ["", "A", "DOWN"])
def test_a_laptops_write_to_the_drive_keeps_every_move(switch_on, single, keys):
    player = switch_on(seed=1, usb=True)
    start(player, single=single)
    for _ in range(4):
        player.play()
    player.run(keys)
    moves = player.parts.session.match.moves()
    player.reload()
    assert player.at == "Title"
    player.resume()
    assert player.parts.session.match.moves().startswith(moves) and len(moves) >= 7


def test_leaving_saves_settings_that_are_still_open_and_writes_nothing_needlessly(switch_on):
    player = switch_on(usb=True)
    player.reload()
    assert player.nvm_writes == 0
    player.choose("Settings", "Forced cards")
    player.interrupt()
    assert part(player.nvm, SETTINGS)[AUTOPLAY]


def test_a_laptop_that_reads_gets_a_long_record_whole(either_board):
    badge = either_board(nvm=saved(long_match()), usb=True)
    badge.run(TO_THE_TABLE + A_PLAY + "wait:1000 START wait:1000")
    assert records(badge) == [saved_record(badge)] * 2
    assert len(records(badge)[0]) > 1000


def test_a_laptop_that_stops_reading_holds_up_neither_the_game_nor_the_save(either_board):
    badge = either_board(nvm=saved(long_match()), usb=True)
    badge.run("usb:stall " + TO_THE_TABLE + A_PLAY + "A wait:4000")
    assert shows(badge, "Deal 10")
    assert len(moves_in(badge.nvm)) == 520
    badge.run("START wait:500 B wait:500 " * 5 + "START wait:500")
    assert shows(badge, "Saved")
    badge.run("usb:read wait:2000")
    assert set(records(badge)) == {saved_record(badge)}  # some are lost, and none is cut


@pytest.mark.parametrize("ending", ["", "usb:ctrl-c wait:1000 usb:read wait:1000"])
def test_a_cut_record_never_reads_as_a_whole_one(either_board, monkeypatch, capsys, ending):
    badge = either_board(nvm=saved(long_match()), usb=True)
    badge.run(TO_THE_TABLE + "usb:stall START wait:1000 " + ending)
    (cut,) = records(badge)
    assert 100 < len(cut) < 300 and saved_record(badge).startswith(cut.rstrip("."))
    assert cut.endswith("...") == bool(ending)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(badge.console.encode())))
    assert cli.main(["replay", "-"]) == 2
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("usb", [False, True])
def test_the_lines_are_printed_with_a_cable_or_without(resume, usb):
    player = resume(positions()["winning"], usb=usb)
    player.finish_match()
    match = player.parts.session.match
    assert player.console.strip().splitlines() == [
        "deal {} {} {}".format(match.number, *match.deal.points),
        "match over {} {}".format(*match.totals),
        "".join(write_record(match.terms, match.moves(), "record ")),
    ]


def test_a_traceback_is_printed_whole_wherever_its_pieces_end(capsys):
    text = "first\nsecond\nthird"
    for size in range(1, len(text)):
        console = Console(SimpleNamespace(console_room=lambda: 256))
        console.write([text[start : start + size] for start in range(0, len(text), size)])
        while console.step():
            pass
        assert capsys.readouterr().out == text + "\n"
