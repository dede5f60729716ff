"""Starting with a save that is old, newer, damaged or someone else's."""

import binascii
from pathlib import Path

import pytest
from looking import shows
from situations import (
    packed,
)

from engine.play.puzzlefile import puzzle_states
from engine.rules.match import Match
from engine.save import (
    Record,
    decode,
)
from engine.save.record import (
    DEAL_SIZE,
    FIRST_TRY,
    SOLVED,
    TRIED,
    deal_head,
)
from tools.player import saved
from tools.tour import positions

FIXTURES = Path(__file__).parents[2] / "fixtures"
DAMAGED = "Damaged save: starting anew"


def test_a_damaged_record_starts_clean_with_a_notice(switch_on):
    nvm = bytearray(saved(positions()["ace"]))
    nvm[40] ^= 1
    player, clean = switch_on(nvm=bytes(nvm)), switch_on(nvm=b"other program")
    assert vars(player.parts.record) == vars(Record())
    assert (shows(player, DAMAGED), shows(clean, DAMAGED)) == (True, False)
    player.wait(31_000)
    assert switch_on(nvm=player.nvm).screenshot() == clean.screenshot()


@pytest.mark.parametrize(
    "fields",
    [
        *({"moves": b"\0\0"}, {"moves": b"\xff"}, {"deals": 3}, {"deals": 2, "moves": b""}),
        {"deals": 0, "one_deal": packed(Match(4)) + b"\0\0"},
        {"deals": 0, "one_deal": packed(Match(4)) + b"\xff" * 60},
    ],
)
def test_a_game_against_the_rules_is_dropped_and_the_rest_is_kept(switch_on, fields):
    player = switch_on(nvm=saved(Match(4), learned=True, **fields))
    player.resume()
    assert (player.at, shows(player, "The saved game is damaged")) == ("Title", True)
    assert player.screen.menu.labels[:2] == ["Play", "Learn"]


def test_a_language_that_is_gone_falls_back_to_english(switch_on):
    assert switch_on(nvm=saved(language="xx")).screen.menu.labels[0] == "Play"


@pytest.mark.parametrize("answer", ["Keep", "Erase"])
def test_a_newer_record_is_not_overwritten_without_asking(switch_on, answer):
    newer = b"TTJ\3\1\0?"
    newer += binascii.crc32(newer).to_bytes(4, "little")
    player = switch_on(nvm=newer, usb=True)
    player.choose(answer, "Play", "Easy")
    player.finish_deal()
    player.tap("START")
    assert shows(player, "Not saved: a newer save is kept") == (answer == "Keep")
    assert shows(player, "Saved") == (answer == "Erase")
    player.run("wait:130000 usb:ctrl-c")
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


@pytest.mark.parametrize("keys", ["A wait:1000 START", "wait:31000"])
def test_format_1_becomes_format_2_at_the_next_ordinary_save(switch_on, keys):
    old = (FIXTURES / "format-1.nvm").read_bytes()
    player = switch_on(nvm=old)
    player.wait(5000)
    assert (player.nvm[3], player.nvm_writes) == (1, 0)
    player.run(keys)
    assert (player.nvm[3], player.nvm_writes) == (2, 1)
    assert vars(decode(player.nvm)) == {**vars(decode(old)), "writes": 15}


def test_the_save_of_format_2_opens_whole(switch_on):
    nvm = (FIXTURES / "format-2.nvm").read_bytes()
    player = switch_on(nvm=nvm)
    record, none = player.parts.record, [0, 0, 0, 0, -99, 0, 0]
    assert (record.language, record.settings, record.autoplay) == ("it", [3, 1, 3, 2], True)
    assert (record.level, record.learned, record.writes) == (1, True, 26)
    assert record.stats == [[0, 1, 0, 0, 8, 0, 0], none, none, none]
    assert record.deal_stats == [none, [0, 1, 0, 0, -3, 0, 0], none, [0, 1, 0, 0, -4, 0, 0]]
    assert list(record.losses) == [0] * 8 + [18, 133]
    assert puzzle_states(record.puzzles) == {0xD11D: FIRST_TRY, 0x6D32: SOLVED, 0x97B1: TRIED}
    assert [deal_head(record.history, DEAL_SIZE * index) for index in (0, 7, 8, 9)] == [
        (508344, 3, 0, 0, -1, 0, 0),
        (858966, 1, 3, 4, -4, 20, 133),
        (202874, 1, 4, 4, 18, 255, 255),
        (204816, 1, 2, 3, -5, 21, 87),
    ]
    player.run("UP UP UP A A")
    for _ in range(10):
        player.tap("A")
        assert player.at == "Review"
        player.run("B DOWN")
    assert player.nvm_writes == 0

    for keys, game in (
        ("A DOWN A", (204816, 2, [[-5, 10]], 10, True, False, True)),
        ("A A", (505871, 1, [], 5, True, True, False)),
    ):
        player = switch_on(nvm=nvm)
        player.run(keys)
        session, match = player.parts.match, player.parts.match.match
        marks = session.helped, session.deal_helped, session.typed
        assert (match.seed, session.opponent, match.scores, len(match.deal.moves), *marks) == game
