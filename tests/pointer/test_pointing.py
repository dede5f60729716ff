"""The game played by mouse and by touch. tests/web has the clumsy taps, in a real browser."""

import random

import pytest

from engine.rules.cards import ACE, ACE_AS_TRUMP, NO_CARD
from engine.rules.terms import PEOPLE
from tools.follower import describe
from tools.tour import positions

FELT = 80, 45


def my_moves(deal, start):
    return [move for at, move in enumerate(deal.moves) if at >= start and not deal.seat_of(at)]


@pytest.fixture
def trumping(follower):
    """The five and the eight of hearts may be played, and the five is raised."""
    player = follower(positions()["must_trump"], render_all=True)
    deal, start = player.screen.deal, len(player.screen.deal.moves)
    player.played = lambda: len(my_moves(deal, start))
    assert player.find("5♥").lit
    return player


def test_a_click_plays_a_card_and_a_double_click_no_more(trumping):
    card = trumping.middle("8♥")
    for _ in range(2):
        trumping.click(card, wait=100)
    trumping.settle()
    assert trumping.played() == 1 and "8♥" not in [t.name for t in describe(trumping).targets]


def test_a_first_tap_shows_that_even_the_raised_card_is_armed(trumping):
    before = trumping.screenshot()
    trumping.click("5♥", touch=True)
    assert trumping.screenshot() != before and trumping.find("5♥").armed
    assert not trumping.played()
    trumping.click("5♥", touch=True)
    assert trumping.played() == 1


@pytest.mark.parametrize("between", ["LEFT RIGHT", "SELECT wait:1000", "DOWN B", "START B"])
def test_whatever_comes_between_two_taps_disarms_the_card(trumping, between):
    trumping.click("8♥", touch=True)
    trumping.run(between)
    trumping.settle()
    trumping.click("8♥", touch=True)
    assert not trumping.played() and trumping.find("8♥").armed


def test_a_card_that_may_not_be_played_is_refused_and_the_felt_does_nothing(trumping):
    sounds = len(trumping.sounds)
    trumping.click("2♦")
    assert len(trumping.sounds) == sounds + 1
    for place in (FELT, (80, 122), (0, 100), (-5, 500)):
        trumping.click(place)
    assert not trumping.played() and trumping.find("5♥").lit


def test_the_window_is_told_what_takes_a_click(trumping):
    places = trumping.middle("8♥"), trumping.middle("2♦"), FELT
    trumping.pointer.is_target(*FELT)
    trumping.wait(20)
    assert [trumping.pointer.is_target(*place) for place in places] == [True, False, False]


def test_the_ace_is_declared_by_a_click_and_put_back_by_one_elsewhere(follower):
    player = follower(positions()["ace"])
    deal = player.screen.deal
    count, ace = len(deal.moves), player.middle("A♠")
    player.click(ace, wait=350)
    player.click(ace)  # the second half of a slow double click
    assert player.at == "Declare"
    player.click((20, 40))
    assert (player.at, deal.lead) == ("Table", NO_CARD) and ACE in deal.hands[0]
    player.click(ace)
    player.click("a trump")
    assert deal.moves[count] == ACE_AS_TRUMP


def test_the_cover_lifts_only_at_a_click_on_its_words(follower):
    player = follower(positions()["must_trump"], PEOPLE)
    player.click((80, 95))
    assert player.at == "Cover"
    player.click("Show my cards")
    assert player.at == "Table"


@pytest.mark.parametrize("look", ["Last trick", "Where the cards are"])
def test_a_click_anywhere_closes_the_last_trick_and_the_tracker(trumping, look):
    card = trumping.middle("5♥")
    trumping.follow(look)
    assert trumping.at != "Table"
    trumping.click(card)
    assert trumping.at == "Table" and not trumping.played()


def test_a_click_ends_a_deal_that_has_no_points_left(follower):
    player = follower(positions()["nothing_left"])
    player.click(FELT)
    assert player.at == "ScoreSheet"


def test_a_match_number_is_typed_by_quick_clicks(follower):
    player = follower()
    player.follow("Play", "Match number")
    for words, times in (("Digit 1", 3), ("Digit 6", 2), ("Turn the digit down", 1)):
        for _ in range(times):  # the doubled click that lights a digit does not turn it
            player.click(words, wait=150)
        player.wait(600)
    player.click("Done")
    assert player.find("Match number").label.endswith("300009")


def test_each_corner_of_a_cell_opens_the_puzzle_that_the_cursor_draws_there(follower):
    player = follower(render_all=True)
    player.follow("Quick play", "Puzzles")
    player.run("UP LEFT LEFT")
    number, picture = player.screen.at + 1, player.screenshot().crop((56, 12, 160, 106))
    left, top, right, bottom = picture.split()[0].point(lambda red: red > 210).getbbox()
    for corner in ((left + 56, top + 12), (right + 55, bottom + 11)):
        player.run("UP LEFT wait:600")
        player.click(corner)
        assert f"Puzzle {number}\n" in player.words
        player.follow("Leave")


def test_the_review_turns_to_the_trick_whose_bar_is_clicked(follower):
    player = follower(positions()["deal_end"], render_all=True)
    player.finish_deal()
    player.follow("Review")
    player.click((123, 40))
    player.settle()
    assert player.words.startswith("Trick 11 of 26")
    row = [player.screenshot().getpixel((x, 14)) for x in range(100, 158)]
    assert [100 + x for x, colour in enumerate(row) if colour != row[0]] == [123, 124]


def test_quick_clicks_all_turn_a_setting_but_change_the_language_once(follower):
    player = follower()
    player.follow("Settings")
    for place in (player.middle("Volume"), player.middle("Language")):
        player.click(place, wait=150)
        player.click(place)
    assert player.find("Volume").label.endswith("4/4") and player.find("Italiano")


@pytest.mark.parametrize(
    "path",
    [
        ("Play", "Match number"),
        ("Quick play", "One deal"),
        ("Quick play", "Puzzles", "Puzzle 1"),
        ("Progress", "Statistics", "Reset"),
        ("Settings", "About"),
        ("Learn",),
    ],
    ids=" ".join,
)
def test_the_way_out_leads_to_the_title_and_stays_there(follower, path):
    player = follower()
    player.follow(*path)
    for step in range(len(path) + 2):
        player.pointer.leave()
        player.wait(800)
        assert player.at == "Title" or step < len(path) - 1


def test_random_clicks_and_presses_break_nothing(follower):
    player, dice, seen = follower(seed=1), random.Random(1), set()
    for _ in range(1500):
        place = dice.randrange(160), dice.randrange(128)
        player.click(place, dice.random() < 0.3, dice.choice((0, 40, 400, 400)))
        if dice.random() < 0.1:
            player.tap(dice.choice(("B", "START", "SELECT", "UP", "DOWN", "LEFT")))
        seen.add(player.at)
    assert len(seen) > 8 and "Crash" not in seen
