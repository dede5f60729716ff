"""Runs of taps that pass from one screen to the next. tests/web has the grid, in a browser."""

import pytest

from engine.rules.terms import PEOPLE
from tools.follower import describe
from tools.tour import positions

PACES = (100, 650, 3000)


def run(player, spot, touch):
    """Give the screen that is open after each tap."""
    met = []
    for pace in PACES * 3:
        player.click(spot, touch, pace)
        met.append(player.at)
    return met


def on_its_edges(player, words):
    left, top, width, height = player.find(words).box
    return (left, top), (left + width - 1, top + height - 1)


@pytest.mark.parametrize("touch", [False, True])
def test_a_run_on_the_aces_place_does_not_declare_it(follower, touch):
    player = follower(positions()["ace"])
    player.click("A♠", touch=True)
    assert set(run(player, on_its_edges(player, "Play here")[1], touch)) == {"Declare"}


@pytest.mark.parametrize("touch", [False, True])
def test_a_run_that_deals_again_does_not_lift_the_cover_under_it(follower, touch):
    player = follower(positions()["deal_end"], PEOPLE)
    player.finish_deal()
    player.settle()
    assert run(player, on_its_edges(player, "Next deal")[1], touch)[-1] == "Cover"


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("button", ["Go on", "Leave"])
def test_a_run_on_a_notes_own_buttons_stays_in_the_lesson(follower, button, touch):
    for edge in (0, 1):
        player = follower()
        player.follow("Learn")
        assert set(run(player, on_its_edges(player, button)[edge], touch)) <= {"Note", "Confirm"}


@pytest.mark.parametrize("touch", [False, True])
def test_a_run_from_the_result_gets_no_further_than_raising_a_card(follower, touch):
    player = follower(positions()["winning"])
    player.finish_match()
    assert run(player, player.middle("Rematch"), touch)[-1] == "Table"
    assert len(player.screen.deal.moves) < 2


def test_a_run_does_not_answer_the_question_that_it_has_raised(follower):
    player = follower(positions()["must_trump"])
    player.follow("Pause", "Quit", "New match", "Two players")
    spot = player.middle("Replace it")
    player.click((spot[0], spot[1] + 12), touch=True)  # a miss, just below
    assert set(run(player, spot, touch=True)) == {"Confirm"}
    player.click("Now tap here", touch=True)
    assert describe(player).is_cover
