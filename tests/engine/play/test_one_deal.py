"""One deal as a game of its own."""

import pytest
from looking import shows, tunes
from saves import NO_RESULTS, game_in, part, results_in
from situations import one_deal_ending, quit_to_title, start

from engine.rules.record import read_record
from engine.save.savedgame import unpacked
from engine.save.sections import MATCH, ONE_DEAL
from engine.ui.kit import tunes as music
from tools.player import saved
from tools.tour import positions
from twotenjack import cli


def match_fields(nvm):
    return part(nvm, MATCH), results_in(nvm)[:4]


@pytest.mark.parametrize("opponent", ["Easy", "Master", "Two players"])
def test_it_is_played_to_a_winner_and_its_record_says_that_it_is_whole(switch_on, capsys, opponent):
    player = switch_on(seed=4)
    start(player, opponent, single=True)
    player.finish_deal()
    match = player.parts.session.match
    assert shows(player, "One deal|Ⓐ Result") and not shows(player, "/31")
    deal_line, record = player.console.strip().splitlines()
    assert deal_line == "deal 1 {} {}".format(*match.deal.points)
    word = opponent.lower().replace("two players", "people")
    assert record.startswith(f"record {match.terms.seed:06d}-{word}-onedeal-")
    assert read_record(record.split()[1])[1] == list(match.deal.moves)
    for command in ("replay", "review"):
        assert cli.main([command, record.split()[1]]) == 0
        assert "unfinished" not in capsys.readouterr().out.lower()
    player.resume()
    assert (player.at, player.nvm_writes) == ("Result", 2)
    player.choose("Another deal")
    another = player.parts.session
    assert another.match.terms.single and another.match.terms.seed != match.terms.seed
    assert another.terms.opponent == ("easy", "", "", "master", "people").index(word)


@pytest.mark.parametrize(("won", "row"), [(True, [1, 0, 1, 1]), (False, [0, 1, 0, 0])])
def test_it_is_counted_apart_from_matches(switch_on, won, row):
    player = switch_on(nvm=saved(one_deal=one_deal_ending(won)))
    player.resume()
    player.finish_match()
    expected = [NO_RESULTS] * 8
    expected[5] = [*row, player.parts.session.deal.points[0], 0, 0]
    assert (results_in(player.nvm), game_in(player.nvm)) == (expected, None)
    assert tunes(player)[-1] == (music.MEDAL if won else music.MATCH_LOST)[::2]
    player.tap("B")
    assert player.screen.menu.labels[0] == "Play"


def test_it_has_a_place_of_its_own_in_the_save(switch_on):
    nvm = saved(positions()["ace"], 3)
    player = switch_on(nvm=nvm)
    start(player, "Easy", single=True)
    while len(player.screen.deal.legal_moves()) == 1 or len(player.screen.deal.moves) < 4:
        player.play()
    table = player.screenshot()
    player.run("SELECT wait:1000 START")
    assert shows(player, f"One deal, number {player.parts.session.match.terms.seed:06d}|Saved")
    assert match_fields(player.nvm) == match_fields(nvm)

    again = switch_on(nvm=player.nvm)
    again.choose("Continue", "Go on with the match")
    assert again.parts.session.match.moves() == positions()["ace"].moves()
    assert not again.parts.session.helped
    quit_to_title(again)
    again.choose("Continue", "Finish the one deal")
    assert (again.screenshot(), again.parts.session.helped) == (table, True)
    again.finish_match()
    assert match_fields(again.nvm) == match_fields(nvm)
    assert sum(results_in(again.nvm)[4][5:]) == 1  # won or lost, with help


def test_a_new_match_does_not_replace_it_and_a_new_deal_asks_first(switch_on):
    unfinished = one_deal_ending(True)
    player = switch_on(nvm=saved(one_deal=unfinished))
    start(player)
    quit_to_title(player)
    start(player, single=True)
    assert shows(player, "You have an unfinished deal.")
    player.choose("Keep it")
    assert (player.at, part(player.nvm, ONE_DEAL)) == ("Setup", unfinished)
    player.choose("Normal", "Replace it")
    assert unpacked(part(player.nvm, ONE_DEAL)).terms.seed == player.parts.session.match.terms.seed
    assert unpacked(part(player.nvm, MATCH)).number == 1


def test_its_number_gives_a_friend_the_same_game(switch_on):
    mine, theirs = switch_on(seed=8), switch_on(seed=9)
    start(mine, "Hard", single=True)
    start(theirs, "Hard", mine.parts.session.match.terms.seed, single=True)
    for player in (mine, theirs):
        player.finish_deal()
    assert mine.log("record") == theirs.log("record") != []


def test_its_bars_follow_a_change_of_language(switch_on):
    player = switch_on()
    start(player, single=True)
    player.tap("START")
    player.choose("Settings", "Language")
    player.run("B B wait:500")
    assert shows(player, "Smazzata secca") and not shows(player, "One deal")
