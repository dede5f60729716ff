"""The hint and the review, held against `twotenjack review`."""

import copy
import re

import pytest
from looking import shows, shows_sentence
from saves import game_in
from situations import (
    ace_to_lead,
    last_card,
    leading,
    near_its_end,
    start,
    turn_where,
)

from engine.ai import finish
from engine.ai.coach import weigh
from engine.play.choices import harmless_card, scoring_cards_left
from engine.rules.cards import (
    ACE,
    ACE_AS_TRUMP,
)
from tools.player import best_move, find_match

PIPS = str.maketrans({"C": "♣", "D": "♦", "S": "♠", "H": "♥", "T": "10"})


def card(name):
    return {"AS/S": "A♠", "AS/H": "A♠ (♥)"}.get(name, name.translate(PIPS))


def shows_reason(player, play):
    return shows_sentence(player, play["reason"].replace(". ", " "))


def tenths(points):
    return (round(100 * points) + 5) // 10


def test_select_points_at_masters_choice_and_marks_the_match_as_helped(resume):
    match = turn_where(lambda match: harmless_card(match.deal) != best_move(match.deal) < ACE)
    player = resume(match)
    prompt = player.message
    player.tap("SELECT")
    assert player.screen.flow.cursor == best_move(match.deal)
    assert player.message != prompt
    player.tap("START")
    assert game_in(player.nvm).helped


def test_a_hint_leaves_the_stock_in_sight_and_goes_when_the_cursor_moves(resume):
    player = resume(turn_where(lambda match: leading(match) and match.deal.stock > 9))
    count, prompt = (9, 33, 25, 44), player.message
    before = player.screenshot()
    player.run("SELECT wait:700")
    assert player.message != prompt and player.screenshot().crop(count) == before.crop(count)
    player.tap("RIGHT")
    felt = (0, 11, 160, 76)
    assert player.screenshot().crop(felt) == before.crop(felt)


def test_each_hint_shows_the_reason_that_the_laptop_gives(player, review):
    deal, hints = player.screen.deal, {}
    while player.at == "Table" and scoring_cards_left(deal):
        player.run("SELECT wait:700")
        hints[len(deal.moves)] = player.message.replace("|", " ").strip()
        assert shows(player, player.message.strip("|"))
        player.resume()
    player.tap("START")
    plays = review(player)["plays"]
    assert len(hints) > 15
    for index, words in hints.items():
        play = plays[index]
        assert card(play["move"])[:2] == card(play["best"])[:2]
        assert words == play["reason"]


def test_a_hint_of_two_lines_leaves_nothing_behind(resume):
    pictures, match = [], None
    for hinted in (True, False):
        player = resume(turn_where(leading), render_all=True)
        while hinted and "|" not in player.message:
            player.play()
            match = copy.deepcopy(player.parts.session.match)
            player.run("SELECT wait:700")
        if not hinted:
            player = resume(match, render_all=True)
        player.play(best_move(match.deal))
        pictures.append(player.screenshot())
    assert pictures[0] == pictures[1]


def test_a_choice_is_weighed_while_the_player_thinks_and_anew_after_an_undo(resume):
    player = resume(turn_where(lambda match: leading(match) and match.deal.stock > 9))
    session = player.parts.session
    for keys in ("", "A wait:4000", "B"):
        player.run(keys + " wait:2000")
        assert session.ledger.foreseen(session.deal) == finish(weigh(session.deal.view(0)))


def test_a_hint_with_one_legal_card_is_no_help(resume):
    player = resume(turn_where(lambda match: len(match.deal.legal_moves()) == 1))
    player.tap("SELECT")
    assert (player.message, player.parts.session.helped) == ("Your only play", False)


@pytest.mark.parametrize("move", [ACE, ACE_AS_TRUMP])
def test_a_hint_gives_the_declaration_too(resume, move):
    match = find_match(lambda match: ace_to_lead(match) and best_move(match.deal) == move)
    player = resume(match)
    player.run("SELECT wait:500 A")
    assert player.parts.session.deal.moves[len(match.deal.moves)] == move


@pytest.mark.parametrize(
    "keys", ["", "A", "DOWN DOWN A", "DOWN DOWN DOWN A", "UP UP A", "UP UP UP A"]
)
def test_select_does_nothing_away_from_the_table(switch_on, keys):
    player = switch_on()
    player.run(keys + " wait:1000")
    before = len(player.sounds), player.screenshot()
    player.tap("SELECT")
    assert (len(player.sounds), player.screenshot()) == before


def test_pricing_in_spare_time_changes_no_reply_and_no_figure(switch_on):
    ends = []
    for pause in (0, 3000):
        player = switch_on(seed=6)
        start(player, "Master")
        while player.at != "ScoreSheet":
            player.run(f"A wait:{pause}")
        player.settle()
        ends.append((player.log("record"), player.screenshot()))
    assert ends[0] == ends[1]


@pytest.fixture
def reviewed(resume, review):
    """The review of a deal with good plays and bad, and the laptop's account of the player's."""
    # Played so, it has every kind of verdict.
    player = resume(
        near_its_end(64, lambda d: (best_move if len(d.moves) % 8 < 4 else last_card)(d))
    )
    player.finish_deal()
    plays = [play for play in review(player)["plays"] if play["seat"] == 0]
    player.run("DOWN wait:1000")
    return player, plays


def test_the_review_opens_on_the_costliest_play_and_keeps_its_place(reviewed):
    player, plays = reviewed
    worst = max(plays, key=lambda play: play["cost"])
    assert shows(player, f"Trick {worst['trick']} of 26|{card(worst['move'])} costs")
    assert shows_reason(player, worst)
    player.run("LEFT LEFT")
    place = player.screenshot()
    player.run("B START B DOWN")
    assert player.screenshot() == place


def test_each_of_the_26_tricks_has_the_laptops_verdict(reviewed):
    player, plays = reviewed
    deal, kinds = player.parts.session.deal, set()
    for _ in range(26):
        player.run("RIGHT wait:300")
        trick = player.screen.session.trick_in_view
        play = plays[trick]
        move, cost = card(play["move"]), play["cost"]
        if not scoring_cards_left(deal.after(2 * trick)):
            words = "No points were left"
        elif len(play["legal"]) == 1:
            words = f"{move} was the only play"
        elif cost > 0.1:
            figure = f"exactly {cost:.0f}" if play["exact"] else f"about {tenths(cost) / 10}"
            verdict = "Mistake" if play["mistake"] else "Doubtful" if cost >= 0.5 else "Close"
            words = f"{verdict}: {move} costs {figure}"
        else:
            words = f"{move}: well found!" if play["well_found"] else f"{move} is a sound play"
        assert shows(player, f"Trick {trick + 1} of 26|{words}")
        if len(play["legal"]) > 1 and "No points" not in words:
            assert shows_reason(player, play)
        kinds |= set(re.findall("only|exactly|about|well|sound", words))
    assert len(kinds) == 5


def test_up_and_down_visit_the_real_mistakes_and_what_was_well_found(reviewed):
    player, plays = reviewed
    wanted = [play["trick"] for play in plays if play["cost"] >= 0.5 or play["well_found"]]
    for button in ("DOWN", "UP"):
        visited = []
        for _ in wanted:
            player.tap(button)
            visited.append(player.screen.session.trick_in_view + 1)
        assert sorted(visited) == wanted != []


def test_a_deal_without_a_mistake_shows_none(resume):
    player = resume(near_its_end(1, best_move))
    player.finish_deal(best_move)
    player.run("DOWN wait:1000")
    for _ in range(26):
        assert not shows(player, " costs ")
        player.tap("RIGHT")
    assert player.at == "Review"
