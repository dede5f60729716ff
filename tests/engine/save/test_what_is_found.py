"""Starting with a save that is old, newer, damaged or someone else's."""

import struct

import pytest
from looking import shows
from saves import (
    FIXTURES,
    NO_RESULTS,
    changed,
    moves_in,
    part,
    results_in,
    sealed,
    sealed_old,
    section,
)
from situations import puzzle_states

from engine.save import days, duels, games, mistakes
from engine.save.puzzles import FIRST_TRY, SOLVED, TRIED
from engine.save.reading import read_save
from engine.save.savedgame import DEAL_SIZE, HEAD
from engine.save.sections import (
    HABITS,
    HISTORY,
    LANGUAGE,
    LOSSES,
    MISTAKES,
    ONE_DEAL,
    PUZZLES,
    SEEN,
    SETTINGS,
)
from tools.follower import describe
from tools.player import lived_in, saved
from tools.tour import positions


def fixture(version):
    return (FIXTURES / f"format-{version}.nvm").read_bytes()


def notice(player):
    return " ".join(describe(player).lines) if player.at == "Found" else ""


def taken_up(switch_on, nvm):
    """At the title, with an old save that has been written in the newest format."""
    player = switch_on(nvm=nvm)
    player.tap("A")
    return player


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda nvm: nvm[:-40] + b"?" + nvm[-39:], "Your save is damaged"),
        (lambda nvm: nvm[:-16] + bytes(16), "Another program has written"),
    ],
)
def test_a_save_that_is_lost_is_named_and_left_until_there_is_something_to_save(
    switch_on, spoil, words
):
    nvm = spoil(lived_in(positions()["ace"]))
    player = switch_on(nvm=nvm, usb=True)
    assert words in notice(player)
    player.run("A wait:500")
    player.reload()  # as `save backup` stops it
    assert player.nvm == nvm
    player.tap("A")
    player.choose("Play", "Easy")
    assert switch_on(nvm=player.nvm).screen.menu.labels[0] == "Continue"


def test_a_save_with_one_mistake_too_many_opens_and_says_so_once(either_board):
    good = lived_in(positions()["ace"])
    body, kept = good.lstrip(b"\xff")[:-10], part(good, MISTAKES)
    badge = either_board(
        nvm=sealed(body.replace(section("K", kept), section("K", kept[-57:] + kept)))
    )
    assert (shows(badge, "mistakes."), badge.nvm_writes) == (True, 0)
    badge.run("A wait:500")
    assert (badge.nvm_writes, changed(good, badge.nvm)) == (1, set())
    badge.run("power:off power:on wait:1500")
    assert shows(badge, "Continue")


@pytest.mark.parametrize(
    ("tag", "number", "moves"),
    [
        ("M", 1, b"\0\0"),
        ("M", 1, b"\xff"),
        ("M", 3, b""),
        ("D", 1, b"\0\0"),
        ("D", 1, b"\xff" * 52),
    ],
)
def test_a_game_against_the_rules_is_dropped_and_the_rest_is_kept(switch_on, tag, number, moves):
    head = struct.pack(HEAD, 4, number, 1, 4 * (tag == "D"), 0, 255, 255)
    learned = section("S", part(saved(learned=True), SETTINGS))
    player = switch_on(nvm=sealed(section(tag, head + moves) + learned))
    player.resume()
    assert (player.at, shows(player, "The saved game is damaged")) == ("Title", True)
    assert player.screen.menu.labels[:2] == ["Play", "Learn"]


def test_a_language_that_is_gone_falls_back_to_english(switch_on):
    assert switch_on(nvm=saved(language="xx")).screen.menu.labels[0] == "Play"


@pytest.mark.parametrize("answer", ["Keep", "Erase"])
def test_a_newer_save_is_not_overwritten_without_asking(switch_on, answer):
    newer = sealed(b"?", version=4)
    player = switch_on(nvm=newer, usb=True)
    player.choose(answer, "Play", "Easy")
    player.play()
    player.tap("START")
    assert shows(player, "Not saved: a newer save is kept") == (answer == "Keep")
    assert shows(player, "Saved") == (answer == "Erase")
    player.run("usb:ctrl-c")
    assert (player.nvm == newer) == (answer == "Keep")


def test_the_save_of_format_1_opens_whole(switch_on):
    player = taken_up(switch_on, fixture(1))
    save = read_save(player.nvm)
    assert (save.get(LANGUAGE), save.get(SETTINGS)) == (b"it", bytes((3, 1, 3, 2, 2, 1, 0)))
    assert save.writes() == 15
    assert (
        results_in(player.nvm)
        == [
            [1, 0, 1, 1, 12, 0, 0],
            NO_RESULTS,
            [0, 0, 0, 0, -3, 0, 0],
            [0, 1, 0, 0, 4, 0, 0],
        ]
        + [NO_RESULTS] * 4
    )
    player.resume()
    session = player.parts.session
    assert (session.match.terms.seed, session.terms.opponent, session.helped) == (95933, 2, True)
    assert (session.match.scores, len(session.deal.moves)) == ([[-3, 8]], 14)


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_format_is_taken_up_whole_in_one_write_and_says_so_once(either_board, version):
    old = fixture(version)
    badge = either_board(nvm=old)
    assert (badge.nvm_writes, shows(badge, "precedente")) == (0, True)
    badge.run("A wait:500")
    assert (badge.nvm_writes, badge.nvm[-8], badge.nvm[:4096]) == (1, 3, old[:4096])
    assert changed(old, bytes(4096) + badge.nvm[4096:]) == {SEEN}
    badge.run("power:off power:on wait:1500")
    assert shows(badge, "Continua")


def test_the_newest_format_wins_and_an_older_releases_save_is_left_where_it_lies(switch_on):
    nvm = fixture(2)[:4096] + saved(learned=True)[4096:]
    player = switch_on(nvm=nvm)
    player.choose("Play", "Easy")
    assert (player.nvm_writes, player.nvm[:4096]) == (1, nvm[:4096])


def test_an_old_save_that_comes_back_after_a_torn_write_is_owned_up_to(switch_on):
    player = switch_on(nvm=fixture(2)[:4096] + saved(learned=True)[4096:])
    player.cut_next_write("partial")
    player.run("A wait:500 A wait:500")
    assert "versione precedente" in notice(switch_on(nvm=player.nvm))


def test_the_game_and_a_program_that_writes_the_first_kilobyte_take_turns(either_board, make_drive):
    neighbour = make_drive("""
        from microcontroller import nvm
        nvm[:1024] = bytes([(nvm[0] + 1) % 256]) * 1024
    """)
    nvm = fixture(1)
    for turn in (1, 2):
        badge = either_board(nvm=nvm)
        badge.run("A wait:500 " * (turn == 1) + "A wait:2500 A wait:3000 START wait:500")
        assert badge.nvm[:4096] == nvm[:4096]
        assert len(moves_in(badge.nvm)) > len(moves_in(nvm))
        nvm = either_board(neighbour, nvm=badge.nvm).nvm
        assert nvm[:1024] == bytes([ord("T") + turn]) * 1024
        assert not changed(nvm, badge.nvm)


def test_what_a_later_release_added_is_kept(switch_on):
    player = switch_on(nvm=sealed(section("S", bytes(7) + b"\7") + section("z", b"a new list")))
    player.choose("Settings", "Volume")
    player.tap("B")
    assert part(player.nvm, SETTINGS) == b"\1" + bytes(6) + b"\7"
    assert part(player.nvm, ord("z")) == b"a new list"


def test_a_save_with_no_room_left_is_still_written(switch_on):
    player = switch_on(nvm=sealed(section("z", bytes(4096 - 10 - 3))))
    player.choose("Play", "Easy")
    player.play()
    player.tap("START")
    assert shows(player, "Saved") and moves_in(player.nvm) == player.parts.session.match.moves()


def test_an_old_save_with_thousands_of_puzzles_keeps_the_latest(switch_on):
    entries = b"".join(struct.pack("<HB", name, TRIED) for name in range(2677))
    body = fixture(2)[6:146]
    body = body[:80] + b"\0" + body[81:] + struct.pack("<5H", 0, 0, 0, 0, len(entries)) + entries
    player = switch_on(nvm=sealed_old(body))
    assert "problemi" in notice(player)
    player.tap("A")
    assert part(player.nvm, PUZZLES) == entries[-3 * 240 :]


def test_the_save_of_format_2_opens_whole(switch_on):
    player = taken_up(switch_on, fixture(2))
    nvm, none = player.nvm, NO_RESULTS
    save = read_save(nvm)
    assert (save.get(LANGUAGE), save.get(SETTINGS)) == (b"it", bytes((3, 1, 3, 2, 1, 1, 1)))
    assert save.writes() == 27
    assert results_in(nvm)[:4] == [[0, 1, 0, 0, 8, 0, 0], none, none, none]
    assert results_in(nvm)[4:] == [none, [0, 1, 0, 0, -3, 0, 0], none, [0, 1, 0, 0, -4, 0, 0]]
    assert list(save.get(LOSSES)) == [0] * 8 + [18, 133]
    assert puzzle_states(save.get(PUZZLES)) == {0xD11D: FIRST_TRY, 0x6D32: SOLVED, 0x97B1: TRIED}
    deals = save.get(HISTORY)
    assert [struct.unpack_from(HEAD, deals, DEAL_SIZE * at) for at in (0, 7, 8, 9)] == [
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
    assert player.nvm_writes == 1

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
    """The fixture is format 2's save, played on in the simulator and then on the page."""
    nvm = fixture(3)
    badge = either_board(nvm=nvm)
    badge.run("A wait:800 A wait:3000 A wait:3000 START wait:500")
    save = read_save(badge.nvm)
    assert (changed(nvm, badge.nvm), save.writes()) == ({ONE_DEAL, SEEN}, 112)
    assert save.get(ONE_DEAL).startswith(part(nvm, ONE_DEAL))

    assert (save.get(LANGUAGE), save.get(SETTINGS)[:4]) == (b"it", bytes((3, 1, 3, 2)))
    assert [
        (game.terms.seed, game.terms.opponent, game.number) for game in games.unfinished(save)
    ] == [(204816, 2, 2), (771, 2, 1)]
    assert (len(moves_in(nvm)), results_in(nvm)[0], results_in(nvm)[5]) == (
        62,
        [0, 1, 0, 0, 8, 0, 0],
        [1, 4, 0, 1, 8, 0, 1],
    )
    assert (len(save.get(HISTORY)), list(save.get(LOSSES)[-4:])) == (
        10 * DEAL_SIZE,
        [18, 133, 25, 80],
    )
    assert puzzle_states(save.get(PUZZLES)) == {0xD11D: FIRST_TRY, 0x6D32: SOLVED, 0x97B1: TRIED}
    assert list(save.get(HABITS)) == [0, 0, 0, 13, 9, 2, 17, 50, 0, 4, 9, 0]
    assert (len(mistakes.due(save)), days.run_to(save, 9856)) == (8, 1)
    assert [(duel.terms.seed, duel.name, duel.mine) for duel in duels.kept(save)] == [
        (346847, "Zoë", 36260172029934997884099384)
    ]
