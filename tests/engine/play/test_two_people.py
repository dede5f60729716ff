"""Pass and play."""

import itertools

import pytest
from looking import shows
from saves import NO_RESULTS, results_in

from engine.play.choices import scoring_cards_left
from engine.rules.cards import NO_CARD
from engine.rules.terms import PEOPLE
from tools.player import find_match
from tools.tour import positions


@pytest.fixture
def people(switch_on):
    player = switch_on(seed=2)
    player.choose("Play", "Two players")
    return player


def hand_shown(player):
    return player.parts.scene.hand


def test_the_handheld_changes_hands_when_the_turn_does_and_only_then(people):
    deal, holder, covers = people.parts.session.deal, None, 0
    while scoring_cards_left(deal):
        assert (people.at == "Cover") == (deal.turn != holder)
        if people.at == "Cover":
            assert len(people.screenshot().crop((0, 111, 160, 117)).getcolors()) == 1  # no hand
            covers += 1
            people.tap("A")
            people.settle()
        holder = deal.turn
        assert hand_shown(people) == deal.hands[holder]
        people.play()
    if people.at != "ScoreSheet":
        people.finish_deal()
    assert 26 < covers < 52
    assert people.log("deal") == ["deal 1 {} {}".format(*deal.points)]
    assert results_in(people.nvm) == [NO_RESULTS] * 8


@pytest.mark.parametrize("gap", [0, 100, 400, 500, 900])
def test_no_quick_run_of_presses_reveals_a_hand(people, gap):
    people.tap("A")
    people.settle()
    holder = people.screen.flow.seat
    people.run(f"A wait:{gap} " * 20)
    assert (people.at, people.game.navigator.screens[0].flow.seat) == ("Cover", holder)


@pytest.mark.parametrize("keys", ["B", "SELECT", "UP", "DOWN", "START B", "START A A"])
def test_no_other_button_lifts_the_cover(people, keys):
    people.play()
    people.run(keys)
    assert people.at == "Cover"


def test_the_cover_shows_what_was_played_and_nothing_hidden(resume):
    def since(count):
        def wanted(match):
            deal, played = match.deal, len(match.deal.moves)
            return played > 3 and deal.lead != NO_CARD and deal.seat_of(played - count - 1) == 0

        return find_match(wanted)

    def cards(player):
        row = [player.screenshot().getpixel((x, 59)) for x in range(1, 160)]
        return sum(min(left) < 230 <= min(right) for left, right in itertools.pairwise(row))

    lead_alone, trick_and_lead = resume(since(1), PEOPLE), resume(since(2), PEOPLE)
    assert 0 < cards(lead_alone) < cards(trick_and_lead)
    before, deal = lead_alone.screenshot(), lead_alone.parts.session.deal
    deal.hands.reverse()
    lead_alone.run("START B wait:1000")
    assert lead_alone.screenshot() == before


def test_undo_is_off(people):
    for _ in range(4):
        people.play()
    if people.at == "Cover":
        people.run("A wait:2000")
    people.run("B")
    assert (people.at, len(people.screen.deal.moves)) == ("Table", 4)


def test_each_player_sees_their_own_bar_at_the_bottom(resume):
    player = resume(positions()["must_trump"], PEOPLE)
    bars = {}
    while len(bars) < 2:
        if player.at == "Cover":
            player.resume()
        picture = player.screenshot()
        bars[player.screen.flow.seat] = [picture.crop((7, y, 140, y + 11)) for y in (0, 117)]
        player.play()
    assert bars[0] == bars[1][::-1] != bars[1]


@pytest.mark.parametrize(
    "keys", ["START wait:900 A", "A START wait:900 A", "A DOWN B", "DOWN START B"]
)
def test_the_table_never_comes_back_with_a_hand_that_may_be_the_wrong_one(people, keys):
    people.resume()
    people.run(keys)
    assert people.at == "Cover"


def test_a_resumed_match_opens_on_the_cover(people, switch_on):
    for _ in range(5):
        people.play()
    people.tap("START")
    again = switch_on(nvm=people.nvm)
    again.resume()
    assert again.at == "Cover"
    assert again.parts.session.match.moves() == people.parts.session.match.moves()


def test_the_review_judges_both_players(resume):
    player = resume(positions()["deal_end"], PEOPLE)
    player.finish_deal()
    player.tap("DOWN")
    player.settle()
    deal = player.parts.session.deal
    assert {deal.seat_of(index) for index in player.screen.key_plays()} == {0, 1}


def test_the_review_says_whose_play_it_judges(people):
    people.finish_deal()
    people.run("wait:5000 DOWN wait:1000")
    ledger, trick = people.screen.session.ledger, people.screen.session.trick_in_view
    seat = ledger.deal.seat_of(ledger.costliest([2 * trick, 2 * trick + 1]))
    assert shows(people, f"Trick {trick + 1}: Player {seat + 1}")
