"""Medals, and the ending."""

import pytest
from looking import shows, tunes
from saves import FIXTURES, NO_RESULTS
from situations import one_deal_ending

from engine.rules.terms import DAILY, DRAWN, DUEL, TYPED, Terms
from engine.save import medals, stats
from engine.save.medals import FOR_A_DEAL, FOR_A_MATCH, FOR_A_RUN, NO_MEDAL
from engine.save.reading import read_save
from engine.save.savedgame import SavedGame
from engine.save.sections import MEDALS, Sections
from engine.ui.kit.tunes import MATCH_WON, MEDAL
from tools.follower import describe
from tools.player import find_match, results, saved
from tools.tour import positions
from twotenjack.save.words import METALS
from twotenjack.save.words import describe as in_words

ONE_WIN_EACH = [[1, 4, 0, 1, 9, 0, 0]] * 4


def after(results, single=False, origin=DRAWN, helped=False):
    """The medal for games against Bruno, each of which ends in a deal worth these points."""
    save = Sections()
    for points in results:
        game = SavedGame(Terms(1, 2, single, origin), 1, b"")
        game.points, game.helped = points, helped
        medals.keep(save)
        stats.deal_ended(save, game)
        stats.game_ended(save, game, points > 2)
    easy, normal, hard, master = medals.held(save)
    assert not easy and not normal and not master
    return hard


def test_each_medal_has_its_feat():
    assert [after([points], single=True) for points in (2, 3)] == [NO_MEDAL, FOR_A_DEAL]
    assert after([9] * 5, single=True) == FOR_A_DEAL
    assert [after(games) for games in ([0], [9], [9, 9, 0, 9])] == [NO_MEDAL, *[FOR_A_MATCH] * 2]
    assert after([9, 9, 9, 0]) == FOR_A_RUN


@pytest.mark.parametrize("single", [False, True])
def test_no_medal_comes_of_help_or_of_a_number_that_could_be_known(single):
    assert after([9] * 3, single, helped=True) == NO_MEDAL
    assert {after([9] * 3, single, origin) for origin in (TYPED, DUEL, DAILY)} == {NO_MEDAL}


@pytest.mark.parametrize("name", ["format-1", "format-2", "format-3"])
def test_a_released_saves_wins_count_even_if_a_reset_comes_first(switch_on, name):
    nvm = (FIXTURES / f"{name}.nvm").read_bytes()
    before = read_save(nvm)
    earned = medals.held(before)
    won = [stats.against(before, level, False)[stats.WON] > 0 for level in range(4)]
    assert any(earned) and [medal >= FOR_A_MATCH for medal in earned] == won
    player = switch_on(nvm=nvm)
    player.settle()
    if player.at == "Found":
        player.resume()
    player.run("UP UP UP A DOWN A A wait:500 DOWN A")
    save = read_save(player.nvm)
    assert not any(stats.against(save, level, False)[stats.WON] for level in range(4))
    assert medals.held(save) == earned
    assert f"{METALS[earned[1]]} against normal, " in "".join(in_words(save))


def test_a_deal_won_in_a_match_is_announced_once_and_the_next_aim_is_shown(resume):
    player = resume(find_match(lambda m: len(m.deal.moves) > 49 and m.deal.points[0] > 12))
    player.finish_deal()
    assert shows(player, "A deal won: bronze medal!") and tunes(player)[-1] == MEDAL[::2]
    assert read_save(player.nvm).get(MEDALS) == bytes((0, FOR_A_DEAL, 0, 0, 0))
    player.tap("START")
    player.choose("Quit", "New match")
    assert shows(player, "Next: win a match, with no help|0 of 4")
    assert "You have the bronze medal" in describe(player).targets[1].detail
    player.tap("DOWN")
    assert shows(player, "Next: win a deal, with no help")


def test_a_medal_that_is_held_is_not_announced_again(switch_on):
    nvm = saved(one_deal=one_deal_ending(True), medals=(0, FOR_A_DEAL, 0, 0, 0))
    player = switch_on(nvm=nvm)
    player.resume()
    player.finish_match()
    assert "against Leo" in describe(player).lines and tunes(player)[-1] == MATCH_WON[::2]


def test_the_fourth_win_leads_to_the_ending_and_a_alone_goes_through_it(resume):
    player = resume(positions()["winning"], 1, {"medals": (2, 0, 3, 2, 0)})
    player.finish_match()
    assert "The silver medal is yours" in describe(player).lines
    before, said = len(player.sounds), []
    for _ in range(5):
        player.run("A wait:700")
        said += [line.split(":")[0] for line in describe(player).lines] or [describe(player).title]
    assert said == ["Mia", "Leo", "Bruno", "Vera", "Champion!"]
    assert len(player.sounds) == before + 5
    player.tap("A")
    assert (player.at, medals.ending_is_due(read_save(player.nvm))) == ("Title", False)


def test_an_old_save_that_has_earned_the_ending_is_offered_it_and_can_see_it_again(switch_on):
    player = switch_on(nvm=saved(stats=results(ONE_WIN_EACH + [NO_RESULTS] * 4)))
    for line in ("All four beaten! Press ▶", "Next: 3 matches in a row, no help"):
        player.choose("Play")
        assert shows(player, line + "|▶ Ending")
        player.run("RIGHT" + " wait:500 A" * 4 + " wait:500")
        assert describe(player).title == "Champion!"
        player.tap("B")
    assert player.nvm_writes == 1


def test_there_is_no_ending_before_all_four_are_beaten(switch_on):
    player = switch_on(
        nvm=saved(stats=results([*ONE_WIN_EACH[:3], [0, 9, 0, 0, 12, 5, 0]] + [NO_RESULTS] * 4))
    )
    player.choose("Play")
    player.tap("RIGHT")
    assert player.at == "Setup" and shows(player, "3 of 4|beaten")
