"""The game played by mouse and by touch. tests/web has the clumsy taps, in a real browser."""

import random

import pytest

from engine.rules.cards import ACE, ACE_AS_TRUMP, NO_CARD
from engine.rules.terms import PEOPLE
from tools.follower import describe
from tools.tour import positions

PLACE = 80, 45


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


def test_a_click_plays_the_card_that_the_mouse_has_moved_onto_in_this_turn(trumping):
    x, y = trumping.middle("8♥")
    trumping.click((x, y), wait=100)
    trumping.pointer.hover(x - 26, y)  # while the cards still move
    trumping.settle()
    assert trumping.played() == 1
    card = next(target for target in describe(trumping).targets if target.place and target.enabled)
    trumping.run("SELECT wait:1000")
    trumping.pointer.hover(*trumping.middle(card.name))
    trumping.run("LEFT RIGHT")
    trumping.click(card.name)
    assert trumping.played() == 1
    trumping.click("Play here")
    assert trumping.played() == 2


def test_taps_only_raise_a_card_and_one_on_its_lit_place_plays_it(trumping):
    before = trumping.screenshot()
    trumping.click(PLACE, touch=True)  # the raised card has not been touched
    for _ in range(3):
        trumping.click("5♥", touch=True)
    assert trumping.screenshot() != before and not trumping.played()
    trumping.run("LEFT RIGHT")
    assert trumping.screenshot() == before
    trumping.click("8♥", touch=True)
    trumping.click((20, 60), touch=True)  # a miss
    trumping.click("Play here", touch=True, wait=100)
    assert trumping.played() == 1 and "8♥" not in [t.name for t in describe(trumping).targets]


@pytest.mark.parametrize("between", ["LEFT RIGHT", "SELECT wait:1000", "DOWN B", "START B"])
def test_whatever_comes_between_two_taps_disarms_the_card(trumping, between):
    trumping.click("8♥", touch=True)
    trumping.run(between)
    trumping.settle()
    trumping.click(PLACE, touch=True)
    assert not trumping.played()


def test_a_card_is_played_by_a_drag_that_ends_on_its_place(trumping):
    def drag_to(*end):
        trumping.pointer.pick_up(*trumping.middle("8♥"), True)
        for place in ((159, 127), (-9, -9), end):
            trumping.pointer.drag(*place)
            trumping.wait(50)
        trumping.pointer.drop(*end)
        trumping.wait(100)

    trumping.click("8♥", touch=True)
    armed = trumping.screenshot()
    drag_to(150, 50)
    assert trumping.screenshot() == armed and not trumping.played()
    drag_to(90, 65)
    assert trumping.played() == 1


def test_a_card_that_may_not_be_played_is_refused_and_the_felt_does_nothing(trumping):
    sounds = len(trumping.sounds)
    trumping.click("2♦")
    assert len(trumping.sounds) == sounds + 1
    for place in (PLACE, (80, 122), (0, 100), (-5, 500)):
        trumping.click(place)
    assert not trumping.played() and trumping.find("5♥").lit


def test_the_window_is_told_what_takes_a_click(trumping):
    places = trumping.middle("8♥"), trumping.middle("2♦"), PLACE
    assert [trumping.pointer.hover(*place) for place in places] == [True, False, False]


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


@pytest.mark.parametrize("touch", [False, True])
def test_a_finger_lifts_the_cover_at_two_places_and_a_mouse_by_moving_there(follower, touch):
    player = follower(positions()["must_trump"], PEOPLE)
    player.click((80, 95), touch)
    assert player.at == "Cover"
    player.click("Show my cards", touch)
    if touch:
        player.click("Now tap here", touch)
    assert player.at == "Table"


def test_an_opponent_is_read_before_the_game_starts_and_a_double_tap_chooses_none(follower):
    player = follower()
    x, y = player.middle("Play")
    for _ in range(2):
        player.click((x - 5, y + 3), touch=True)
    assert player.at == "Setup"
    player.click("Bruno", touch=True)
    assert player.find("Bruno").lit and "Tap it again" in player.words
    player.click("Bruno", touch=True)
    assert player.at == "Table" and "Bruno" in str(player.read()["facts"])


@pytest.mark.parametrize("look", ["Last trick", "Where the cards are"])
def test_a_click_anywhere_closes_the_last_trick_and_the_tracker(trumping, look):
    card = trumping.middle("5♥")
    trumping.follow(look)
    assert trumping.at != "Table"
    trumping.click(card)
    assert trumping.at == "Table" and not trumping.played()


@pytest.mark.parametrize("place", [PLACE, (80, 100), (60, 122)])
def test_a_tap_anywhere_ends_a_deal_that_has_no_points_left_and_its_run_stops(follower, place):
    player = follower(positions()["nothing_left"])
    for _ in range(6):
        player.click(place, touch=True, wait=1500)
    assert player.at == "ScoreSheet"


def test_a_tap_on_the_counts_footer_skips_it_in_any_run_and_leaves_no_sign(follower):
    player = follower(positions()["nothing_left"])
    for _ in range(2):
        player.click((80, 122), touch=True, wait=300)
    assert [target.name for target in describe(player).targets] == ["Next deal", "Review"]


def test_a_tap_on_a_note_says_where_to_tap_to_go_on(follower):
    player = follower()
    player.follow("Learn")
    first = player.words
    player.click((140, 100), touch=True)  # from the hand, the sign would cover the note
    assert [target.name for target in describe(player).targets] == ["Go on", "Leave"]
    for _ in range(3):
        player.click(PLACE, touch=True)
    assert player.words == first
    player.click("Now tap here", touch=True)
    assert player.at == "Note" and player.words != first


def test_a_match_number_is_typed_by_quick_clicks(follower):
    player = follower()
    player.follow("Play", "Match number")
    for words, times in (("Digit 1", 3), ("Digit 6", 3), ("Turn the digit down", 3)):
        for _ in range(times):  # the first click on a digit lights it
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


def test_a_double_click_opens_the_settings_and_changes_none_but_then_every_click_counts(follower):
    player = follower()
    place = player.middle("Settings")
    player.follow("Settings")
    rows = [row.label for row in describe(player).targets]
    player.follow("Back")
    for _ in range(2):
        player.click(place, wait=150)
    assert [row.label for row in describe(player).targets] == rows
    for _ in range(2):
        player.click("Volume", wait=150)
    assert player.find("Volume").label.endswith("4/4")


@pytest.mark.parametrize(
    ("path", "way_out"),
    [
        (("Play", "Match number"), "Setup"),
        (("Play", "Leo"), "Pause"),
        (("Play", "Two players"), "Pause"),
        (("Quick play", "One deal"), "Quick"),
        (("Quick play", "Puzzles", "Puzzle 1"), "Puzzles Quick"),
        (("Progress", "Statistics", "Reset"), "Stats Progress"),
        (("Settings", "About"), "Settings"),
        (("Learn",), "Confirm"),
    ],
)
def test_the_way_out_leads_to_the_title_and_stays_there(follower, path, way_out):
    player = follower()
    player.follow(*path)
    for screen in (*way_out.split(), "Title", "Title"):
        player.pointer.leave()
        player.wait(800)
        assert player.at == screen


def test_random_clicks_and_presses_break_nothing(follower):
    player, dice, seen = follower(seed=1), random.Random(1), set()
    for _ in range(1500):
        place = dice.randrange(160), dice.randrange(128)
        player.click(place, dice.random() < 0.3, dice.choice((0, 40, 400, 400)))
        if dice.random() < 0.1:
            player.tap(dice.choice(("B", "START", "SELECT", "UP", "DOWN", "LEFT")))
        seen.add(player.at)
    assert len(seen) > 8 and "Crash" not in seen
