"""Trying a deal again from a trick of its review."""

import pytest
from looking import ink_of, shows
from situations import last_card

from tools.player import best_move
from tools.tour import positions


@pytest.fixture
def reviewing(resume):
    player = resume(positions()["deal_end"])
    player.finish_deal()
    player.run("wait:3000 START B")
    player.sheet = player.screenshot()
    player.run("DOWN wait:1000")
    return player


def turn_to(player, trick):
    player.tap(*["RIGHT"] * ((trick - 1 - player.screen.session.trick_in_view) % 26))
    assert shows(player, f"Trick {trick} of 26")


@pytest.mark.parametrize("trick", [1, 9, 22])
def test_practice_starts_at_the_trick_in_view_and_undo_stops_there(reviewing, trick):
    played = reviewing.parts.session.deal
    turn_to(reviewing, trick)
    reviewing.resume()
    deal, first = reviewing.screen.deal, bytes(reviewing.screen.deal.moves)
    assert (deal.deck, deal.leader) == (played.deck, played.leader)
    assert (len(first) // 2 + 1, first[: 2 * trick - 2]) == (trick, played.moves[: 2 * trick - 2])
    assert shows(reviewing, "Practice")
    reviewing.play()
    reviewing.run("B wait:1000 B wait:1000")
    assert deal.moves == first


@pytest.mark.parametrize(("trick", "pick"), [(1, best_move), (1, last_card), (9, None), (26, None)])
def test_afterwards_it_says_how_the_new_line_compared(reviewing, trick, pick):
    before = reviewing.parts.session.deal.points[0]
    turn_to(reviewing, trick)
    reviewing.resume()
    deal = reviewing.screen.deal
    reviewing.finish_deal(pick)
    gain = deal.points[0] - before
    words = f"{abs(gain)} {'more' if gain > 0 else 'less'}" if gain else "the same"
    assert shows(reviewing, f"The line before took {before:+}".replace("+0", "0"))
    ink = "MINT" if gain > 0 else "PINK" if gain else "MUTED"
    assert ink_of(reviewing, "This one takes " + words) == ink
    reviewing.run("DOWN wait:1000")
    assert reviewing.screen.session.deal is deal


def test_playing_the_cards_again_leaves_the_match_as_it_was(reviewing):
    player = reviewing
    before = player.sheet, player.nvm, player.log("deal", "match")
    turn_to(player, 3)
    place = player.screenshot()
    player.resume()
    player.run("SELECT wait:500")
    player.finish_deal()
    player.run("A wait:40000 A")
    assert (player.screenshot(), player.nvm, player.log("deal", "match")) == before
    assert not player.parts.session.helped
    player.run("DOWN wait:1000")
    assert player.screenshot() == place


def test_its_pause_does_not_say_saved_and_leads_back_to_the_sheet(reviewing):
    reviewing.run("A wait:3000 START")
    assert shows(reviewing, "Practice is never saved") and not shows(reviewing, "Saved")
    reviewing.choose("Leave")
    assert reviewing.screenshot() == reviewing.sheet


def test_the_review_of_a_retry_opens_within_it_and_goes_back_to_the_comparison(reviewing):
    turn_to(reviewing, 20)
    reviewing.resume()
    reviewing.finish_deal(best_move)
    reviewing.wait(5000)
    comparison = reviewing.screenshot()
    reviewing.run("DOWN wait:1000")
    assert reviewing.screen.session.trick_in_view >= 19
    reviewing.run("B wait:1000")
    assert reviewing.screenshot() == comparison
