"""The game played by mouse and by touch alone."""

import random

import pytest

from engine.play.lesson import _scripted as next_move
from engine.rules.cards import ACE, ACE_AS_TRUMP, NO_CARD
from engine.save import PEOPLE, VOLUME
from tools.player import best_move, find_match
from tools.tour import positions


@pytest.mark.parametrize("touch", [False, True])
def test_a_deal_is_played_with_each_click_at_the_first_moment_of_the_turn(clicker, touch):
    player, dice = clicker(seed=3), random.Random(1)
    player.click_row("Play", touch=touch)
    player.click_row("Normal", touch=touch)
    player.wait_for_turn()
    deal = player.screen.deal
    while player.at == "Table":
        count = len(deal.moves)
        if player.screen.flow.cursor == NO_CARD:
            player.click(130, 72, touch)  # Ⓐ ends the deal
            player.wait_for_turn()
            continue
        card = dice.choice([move for move in deal.legal_moves() if move <= ACE])
        if touch:
            player.click_card(card, touch=True)
            assert (len(deal.moves), player.screen.flow.cursor) == (count, card)
        player.click_card(card, touch=touch)
        if player.at == "Declare":
            player.click_row("pade", touch=touch)
        assert deal.moves[count] == card
        player.wait_for_turn()
    assert player.at == "ScoreSheet"
    player.click(50, 122, touch)  # Ⓐ Next deal, inside the sheet's guard
    assert (player.at, player.parts.session.match.number) == ("Table", 2)


def test_two_taps_quicker_than_a_frame_play_a_card_and_a_third_plays_no_other(clicker):
    player = clicker(positions()["must_trump"])
    deal = player.screen.deal
    count, card = len(deal.moves), deal.legal_moves()[-1]
    for _ in range(3):
        player.click_card(card, touch=True, wait=0)
    player.settle()
    assert [move for at, move in enumerate(deal.moves) if at >= count and not deal.seat_of(at)] == [
        card
    ]


def test_a_tap_on_another_card_raises_that_one(clicker):
    player = clicker(positions()["must_trump"])
    deal = player.screen.deal
    count, (first, second, *_) = len(deal.moves), deal.legal_moves()
    for card in (first, second, first):
        player.click_card(card, touch=True)
        assert (len(deal.moves), player.screen.flow.cursor) == (count, card)


def test_a_card_that_may_not_be_played_is_refused_and_the_felt_does_nothing(clicker):
    player = clicker(positions()["must_trump"])
    table = player.screen
    before = len(table.deal.moves), table.flow.cursor
    sounds = len(player.sounds)
    player.click_card(table.deal.hands[0][0])
    assert len(player.sounds) == sounds + 1
    for x, y in ((80, 45), (80, 122), (0, 100), (-5, 500)):
        assert not player.pointer.is_target(x, y)
        player.click(x, y)
    assert (len(table.deal.moves), table.flow.cursor) == before


def ace_to_lead(deal):
    return deal.lead == NO_CARD and ACE in deal.hands[0] and deal.stock > 2


def test_a_click_on_a_card_before_the_turn_raises_it_and_never_plays_it(clicker):
    player = clicker(find_match(lambda match: ace_to_lead(match.deal)))
    table, deal = player.screen, player.screen.deal
    count, card = len(deal.moves), deal.hands[0][-2]
    player.click_card(ACE)
    player.click_row("rump", wait=300)  # which wins the trick, and so the next lead
    assert not player.choosing
    player.click_card(card)
    player.settle()
    assert sum(not deal.seat_of(index) for index in range(count, len(deal.moves))) == 1
    assert table.flow.cursor == card


def test_the_ace_is_declared_by_a_click_and_put_back_by_one_elsewhere(clicker):
    player = clicker(positions()["ace"])
    deal = player.screen.deal
    count = len(deal.moves)
    player.click_card(ACE, wait=150)
    player.click_card(ACE)  # a double click
    assert player.at == "Declare"
    player.wait(500)
    player.click(140, 40)
    player.wait_for_turn()
    assert (player.at, deal.lead) == ("Table", NO_CARD)
    player.click_card(ACE)
    player.click_row("rump")
    assert deal.moves[count] == ACE_AS_TRUMP


def test_the_cover_lifts_only_at_a_click_on_its_words(clicker):
    player = clicker(positions()["must_trump"], PEOPLE)
    player.click(80, 122)  # they do not show yet
    player.settle()
    player.click(80, 95)
    assert player.at == "Cover"
    player.click(80, 122)
    assert player.at == "Table"


@pytest.mark.parametrize("button", ["UP", "DOWN"])
def test_a_click_anywhere_closes_the_last_trick_and_the_tracker(clicker, button):
    player = clicker(positions()["must_trump"])
    count = len(player.screen.deal.moves)
    player.run(f"{button} wait:500")
    assert player.at != "Table"
    player.click(80, 95)
    player.settle()
    assert (player.at, len(player.screen.deal.moves)) == ("Table", count)


def test_the_list_of_buttons_on_the_pause_screen_takes_no_click(clicker):
    player = clicker(positions()["must_trump"])
    player.tap("START")
    top = player.screen.menu.y + player.screen.menu.pitch * len(player.screen.menu.labels)
    assert not any(player.pointer.is_target(x, y) for x in range(160) for y in range(top, 128))


def test_the_lesson_is_taken_by_clicks_and_its_notes_outlast_a_stray_one(clicker):
    player = clicker()
    player.click_row("Learn")
    player.wait_for(lambda: player.at == "Note")
    words = player.screen.words
    player.click(80, 40)
    assert player.screen.words == words
    for _ in range(60):
        player.settle()
        if player.at == "Note":
            player.click(80, 40)
        elif player.at == "Table":
            player.click_card(min(next_move(player.screen.deal), ACE))
        elif player.at == "Declare":
            player.click_row("rump")
    assert player.at == "Title"


def test_a_match_number_is_typed_by_clicks(clicker):
    player = clicker()
    player.click_row("Play")
    player.click_row("number")
    for x, y in ((28, 50), (28, 50), (28, 31), (132, 50), (132, 66), (68, 50), (68, 45)):
        player.click(x, y)
    player.click(45, 122)  # Ⓐ Done
    assert any(label.endswith("301009") for label in player.screen.menu.labels)


def test_a_click_on_a_card_ends_a_deal_that_has_no_points_left(clicker):
    player = clicker(positions()["nothing_left"])
    player.click_card(player.screen.deal.hands[0][0])
    player.wait_for(lambda: player.at == "ScoreSheet")
    assert player.parts.session.deal.is_over()


def cursor_box(player):
    """Where the grid's white cursor is drawn."""
    picture = player.screenshot().crop((0, 12, 160, 106))
    left, top, right, bottom = picture.split()[2].point(lambda blue: blue > 210).getbbox()
    return left, top + 12, right - 1, bottom + 11


def test_each_corner_of_a_cell_opens_its_puzzle_and_the_puzzle_is_solved_by_clicks(clicker):
    player = clicker(render_all=True)
    player.click_row("Quick")
    player.click_row("Puzzles")
    boxes = {}
    for way in ("", "LEFT", "UP UP UP LEFT LEFT", "DOWN " * 4, "RIGHT RIGHT RIGHT"):
        player.run(way or "wait:0")
        boxes[player.screen.at] = cursor_box(player)
    assert len(boxes) == 5
    for corner in (slice(0, 2), slice(2, 4)):
        for number, box in boxes.items():
            player.click(*box[corner], wait=600)
            player.wait_for_turn()
            assert player.screen.session.number == number
            player.tap("START")
    player.click(*boxes[0][:2], wait=600)
    player.wait_for_turn()
    while player.at == "Table":
        player.click_card(best_move(player.screen.deal))
        player.wait_for_turn()
    assert player.screen.puzzle.is_solved()
    player.click(50, 122)  # Ⓐ Next puzzle
    assert player.screen.session.number == 1


def test_the_review_turns_to_the_trick_whose_bar_is_clicked(clicker):
    player = clicker(positions()["deal_end"], render_all=True)
    player.settle()
    player.finish_deal()
    player.click(115, 122)  # ▼ Review
    player.settle()
    for trick, x in ((0, 100), (25, 157), (9, 121), (9, 122), (10, 123)):
        player.click(x, 40)
        player.settle()
        assert player.screen.session.trick_in_view == trick
    row = [player.screenshot().getpixel((x, 14)) for x in range(100, 158)]
    assert [100 + x for x, colour in enumerate(row) if colour != row[0]] == [123, 124]


def test_a_click_on_a_setting_changes_it(clicker):
    player = clicker()
    player.click_row("Settings")
    before = player.record.settings[VOLUME]
    player.click_row("Volume")
    assert player.record.settings[VOLUME] == before + 1


def test_a_click_is_dropped_if_its_screen_has_gone(clicker):
    player = clicker()
    player.click_row("Play", wait=0)
    player.click_row("Play", wait=500)
    assert player.at == "Setup"


def test_random_clicks_and_presses_break_nothing(clicker):
    player, dice, seen = clicker(seed=1), random.Random(1), set()
    for _ in range(1500):
        player.click(
            dice.randrange(160), dice.randrange(128), dice.random() < 0.3, dice.choice((0, 40, 400))
        )
        if dice.random() < 0.05:
            player.tap(dice.choice(("B", "START", "SELECT", "UP", "DOWN", "LEFT")))
        seen.add(player.at)
    assert len(seen) > 8 and "Crash" not in seen
