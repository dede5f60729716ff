"""Taking a play back."""

import copy

import pytest
from looking import shows
from situations import (
    last_card,
)

from engine.play.choices import scoring_cards_left
from tools.player import best_move, find_match


def test_undo_goes_back_play_by_play_to_the_start_of_the_deal(player):
    def picture_without_remark():
        picture = player.screenshot()
        picture.paste(0, (33, 11, 160, 21))
        return picture

    deal, history = player.screen.deal, []
    while len(history) < 25 and scoring_cards_left(deal):
        history.append((copy.deepcopy(vars(deal)), picture_without_remark()))
        player.play(last_card(deal))
    assert len(history) > 20
    for state, picture in [*reversed(history), history[0]]:
        player.run("B wait:100")
        assert (vars(deal), picture_without_remark()) == (state, picture)
    assert player.parts.session.helped


def test_the_same_card_gets_the_same_reply_after_an_undo(player):
    for _ in range(8):
        player.play()
        moves = bytes(player.screen.deal.moves)
        player.run("B wait:300")
        player.play()
        assert player.screen.deal.moves == moves


def test_undo_stops_at_the_start_of_the_deal(resume):
    match = find_match(lambda match: match.number == 2)
    player = resume(match)
    player.tap("B", "B")
    assert player.parts.session.match.moves() == match.moves()
    assert not player.parts.session.helped


@pytest.mark.parametrize("keys", ["START B B B B B", "DOWN B B", "UP B B", "START A B"])
def test_a_b_that_follows_the_closing_of_a_screen_does_not_undo(player, keys):
    player.play()
    moves = bytes(player.screen.deal.moves)
    player.run(keys)
    assert player.screen.deal.moves == moves
    player.run("wait:800 B")
    assert len(player.screen.deal.moves) < len(moves)


def test_steady_presses_of_b_do_undo(player):
    player.play()
    count = len(player.screen.deal.moves)
    player.run("UP B " + "wait:350 B " * 2)
    assert len(player.screen.deal.moves) < count


def test_a_play_that_was_taken_back_costs_nothing_on_the_sheet(player, review):
    for _ in range(6):
        player.play(last_card(player.screen.deal))
        player.wait(2000)  # the coach prices it meanwhile
        player.run("B wait:300")
        player.play(best_move(player.screen.deal))
    player.finish_deal(best_move)
    assert review(player)["deals"][0]["loss"][0] == 0
    player.wait(6000)  # the count
    assert shows(player, "You made no slips")
