"""Starting with a save that is old, newer, damaged or someone else's."""

import struct
from pathlib import Path

import pytest
from looking import shows
from saves import sealed, sealed_old
from situations import (
    packed,
    puzzle_states,
)

from engine.rules.match import Match
from engine.rules.terms import Terms
from engine.save import (
    Record,
    days,
    decode,
    duels,
    mistakes,
)
from engine.save.puzzles import FIRST_TRY, SOLVED, TRIED
from engine.save.savedgame import DEAL_SIZE, HEAD
from engine.save.sections import HABITS, Sections
from tools.player import saved
from tools.tour import positions

FIXTURES = Path(__file__).parents[2] / "fixtures"
DAMAGED = "Damaged save: starting anew"


def test_a_damaged_record_starts_clean_with_a_notice(switch_on):
    nvm = bytearray(saved(positions()["ace"]))
    nvm[-40] ^= 1
    player, clean = switch_on(nvm=bytes(nvm)), switch_on(nvm=b"other program")
    assert vars(player.record) == vars(Record())
    assert (shows(player, DAMAGED), shows(clean, DAMAGED)) == (True, False)
    player.wait(31_000)
    assert switch_on(nvm=player.nvm).screenshot() == clean.screenshot()


@pytest.mark.parametrize(
    "fields",
    [
        *({"moves": b"\0\0"}, {"moves": b"\xff"}, {"deals": 3}, {"deals": 2, "moves": b""}),
        {"deals": 0, "one_deal": packed(Match(Terms(4))) + b"\0\0"},
        {"deals": 0, "one_deal": packed(Match(Terms(4))) + b"\xff" * 52},
    ],
)
def test_a_game_against_the_rules_is_dropped_and_the_rest_is_kept(switch_on, fields):
    player = switch_on(nvm=saved(Match(Terms(4)), learned=True, **fields))
    player.resume()
    assert (player.at, shows(player, "The saved game is damaged")) == ("Title", True)
    assert player.screen.menu.labels[:2] == ["Play", "Learn"]


def test_a_language_that_is_gone_falls_back_to_english(switch_on):
    assert switch_on(nvm=saved(language="xx")).screen.menu.labels[0] == "Play"


@pytest.mark.parametrize("answer", ["Keep", "Erase"])
def test_a_newer_record_is_not_overwritten_without_asking(switch_on, answer):
    newer = sealed(b"?", version=4)
    player = switch_on(nvm=newer, usb=True)
    player.choose(answer, "Play", "Easy")
    player.finish_deal()
    player.tap("START")
    assert shows(player, "Not saved: a newer save is kept") == (answer == "Keep")
    assert shows(player, "Saved") == (answer == "Erase")
    player.run("wait:130000 usb:ctrl-c")
    assert (player.nvm == newer) == (answer == "Keep")


def test_the_save_of_format_1_opens_whole(switch_on):
    player = switch_on(nvm=(FIXTURES / "format-1.nvm").read_bytes())
    record = player.record
    assert (record.language, record.settings, record.level) == ("it", [3, 1, 3, 2], 2)
    assert (record.learned, record.writes) == (True, 14)
    assert record.stats == [
        [1, 0, 1, 1, 12, 0, 0],
        [0, 0, 0, 0, -99, 0, 0],
        [0, 0, 0, 0, -3, 0, 0],
        [0, 1, 0, 0, 4, 0, 0],
    ]
    player.resume()
    session = player.parts.session
    assert (session.match.terms.seed, session.terms.opponent, session.helped) == (95933, 2, True)
    assert (session.match.scores, len(session.deal.moves)) == ([[-3, 8]], 14)


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_format_moves_over_whole_in_one_write(either_board, version):
    old = (FIXTURES / f"format-{version}.nvm").read_bytes()
    badge = either_board(nvm=old)
    assert (badge.nvm_writes, shows(badge, "Continua")) == (0, True)
    badge.run("UP UP A wait:500 B wait:500")
    assert (badge.nvm_writes, badge.nvm[-8], badge.nvm[:4096]) == (1, 3, old[:4096])
    moved = bytes(4096) + badge.nvm[4096:]
    assert vars(decode(moved)) == {**vars(decode(old)), "writes": decode(old).writes + 1}
    assert shows(either_board(nvm=badge.nvm), "Continua")  # and it asks nothing


def rivals():
    """Our record in English, and one in Italian that an older release has written since."""
    return (FIXTURES / "format-2.nvm").read_bytes()[:4096] + saved(learned=True, writes=90)[4096:]


@pytest.mark.parametrize(("answer", "first_row"), [("Go on", "Play"), ("Replace", "Continua")])
def test_an_older_releases_new_record_is_asked_about_once(switch_on, answer, first_row):
    player = switch_on(nvm=rivals())
    assert (player.at, player.nvm_writes) == ("Confirm", 0)
    player.choose(answer)
    assert player.screen.menu.labels[0] == first_row
    assert (player.nvm[:4096], decode(player.nvm).writes) == (rivals()[:4096], 91)
    assert switch_on(nvm=player.nvm).screen.menu.labels[0] == first_row


def test_with_no_answer_both_records_stay_and_it_asks_again(switch_on):
    player = switch_on(nvm=rivals())
    player.tap("B")
    player.choose("Play", "Easy")
    assert (player.nvm_writes, player.nvm[:4096]) == (1, rivals()[:4096])
    assert switch_on(nvm=player.nvm).at == "Confirm"


def test_the_game_and_a_program_that_writes_the_first_kilobyte_take_turns(either_board, make_drive):
    neighbour = make_drive("""
        from microcontroller import nvm
        nvm[:1024] = bytes([(nvm[0] + 1) % 256]) * 1024
    """)
    nvm = (FIXTURES / "format-1.nvm").read_bytes()
    for turn in (1, 2):
        badge = either_board(nvm=nvm)
        badge.run("A wait:2500 A wait:3000 START wait:500")
        assert badge.nvm[:4096] == nvm[:4096]
        assert len(decode(badge.nvm).moves) > len(decode(nvm).moves)
        nvm = either_board(neighbour, nvm=badge.nvm).nvm
        assert nvm[:1024] == bytes([ord("T") + turn]) * 1024
        assert vars(decode(nvm)) == vars(decode(badge.nvm))


def test_what_a_later_release_added_is_kept(switch_on):
    player = switch_on(nvm=saved(others={ord("z"): b"a new list"}, later_settings=b"\7"))
    player.choose("Settings", "Volume")
    player.tap("B")
    record = decode(player.nvm)
    assert (record.settings[0], record.later_settings) == (3, b"\7")
    assert record.others == {ord("z"): b"a new list"}


def test_a_record_that_would_outgrow_its_half_of_nvm_is_not_written(switch_on):
    nvm = saved(others={ord("z"): bytes(4096 - 10 - 3 - 4 * 3 - 4 - 2 - 7 - 112)})
    player = switch_on(nvm=nvm)
    player.choose("Play", "Easy")
    player.tap("START")
    assert (player.nvm, shows(player, "Not saved")) == (nvm, True)


def test_an_old_save_with_thousands_of_puzzles_keeps_the_latest_and_plays(switch_on):
    entries = b"".join(struct.pack("<HB", name, TRIED) for name in range(2677))
    body = (FIXTURES / "format-2.nvm").read_bytes()[6:146]
    body = body[:80] + b"\0" + body[81:] + struct.pack("<5H", 0, 0, 0, 0, len(entries)) + entries
    player = switch_on(nvm=sealed_old(body))
    player.run("DOWN DOWN A DOWN A wait:500 A wait:500 A wait:3000 B B")
    assert (player.at, player.nvm_writes) == ("Title", 1)
    assert decode(player.nvm).puzzles[:-3] == entries[-3 * 239 :]


def test_the_save_of_format_2_opens_whole(switch_on):
    nvm = (FIXTURES / "format-2.nvm").read_bytes()
    player = switch_on(nvm=nvm)
    record, none = player.record, [0, 0, 0, 0, -99, 0, 0]
    assert (record.language, record.settings, record.autoplay) == ("it", [3, 1, 3, 2], True)
    assert (record.level, record.learned, record.writes) == (1, True, 26)
    assert record.stats == [[0, 1, 0, 0, 8, 0, 0], none, none, none]
    assert record.deal_stats == [none, [0, 1, 0, 0, -3, 0, 0], none, [0, 1, 0, 0, -4, 0, 0]]
    assert list(record.losses) == [0] * 8 + [18, 133]
    assert puzzle_states(record.puzzles) == {0xD11D: FIRST_TRY, 0x6D32: SOLVED, 0x97B1: TRIED}
    assert [struct.unpack_from(HEAD, record.history, DEAL_SIZE * at) for at in (0, 7, 8, 9)] == [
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
        session, match = player.parts.session, player.parts.session.match
        marks = session.helped, session.deal_helped, not session.terms.is_fair()
        assert (
            match.terms.seed,
            session.terms.opponent,
            match.scores,
            len(match.deal.moves),
            *marks,
        ) == game


def test_the_save_of_format_3_opens_whole(either_board):
    """It is the save of format 2, played on in the simulator and then on the page."""
    nvm = (FIXTURES / "format-3.nvm").read_bytes()
    badge = either_board(nvm=nvm)
    badge.run("A wait:800 A wait:3000 A wait:3000 START wait:500")
    before, record = decode(nvm), decode(badge.nvm)
    assert record.one_deal.startswith(before.one_deal) and record.one_deal != before.one_deal
    assert vars(record) == {**vars(before), "writes": 112, "one_deal": record.one_deal}

    assert (record.language, record.settings, record.autoplay) == ("it", [3, 1, 3, 2], True)
    assert (record.seed, record.opponent, record.deals, len(record.moves)) == (204816, 2, 2, 62)
    assert struct.unpack_from(HEAD, record.one_deal)[:3] == (771, 1, 2)
    assert (record.stats[0], record.deal_stats[1]) == ([0, 1, 0, 0, 8, 0, 0], [1, 4, 0, 1, 8, 0, 1])
    assert (len(record.history), list(record.losses[-4:])) == (10 * DEAL_SIZE, [18, 133, 25, 80])
    assert puzzle_states(record.puzzles) == {0xD11D: FIRST_TRY, 0x6D32: SOLVED, 0x97B1: TRIED}
    save = Sections(record.others)
    assert list(save.get(HABITS)) == [0, 0, 0, 13, 9, 2, 17, 50, 0, 4, 9, 0]
    assert (len(mistakes.due(save)), days.run_to(save, 9856)) == (8, 1)
    assert [(duel.terms.seed, duel.name, duel.mine) for duel in duels.kept(save)] == [
        (346847, "Zoë", 36260172029934997884099384)
    ]
