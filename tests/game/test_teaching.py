"""The lesson, the rules pages, hints, undo, the tracker, the review and shared matches."""

import copy

import pytest

from engine.ai.advice import REASONS
from engine.rules.cards import ACE, ACE_AS_TRUMP, NO_CARD, card_of, move_name
from engine.rules.deal import Deal
from engine.rules.match import Match
from engine.save import decode
from engine.texts import Section
from tools.player import best_move, find_match, saved
from tools.tour import positions


def test_the_lesson_is_pointed_out_until_it_has_been_tried(switch_on):
    player = switch_on()
    assert player.screen.menu.labels[1] == "★ Learn ★"
    player.choose("Learn")
    player.tap("B")
    assert switch_on(nvm=player.nvm).screen.menu.labels[1] == "Learn"


def test_a_alone_gets_through_the_lesson_which_touches_nothing(switch_on):
    nvm = saved(positions()["ace"], stats=[[1] * 7] * 4)
    player = switch_on(nvm=nvm)
    player.choose("Learn")
    deal = player.game.navigator.screens[0].deal
    for _ in range(40):
        if player.at != "Title":
            player.tap("A")
            player.settle()
    played = " ".join(move_name(move, not index & 1) for index, move in enumerate(deal.moves))
    assert played == "KD 4D TS 7H AH TH TC 4H 3D 9D AS/H JH"
    assert (player.at, deal.points, player.console.strip()) == ("Title", [12, -5], "")
    assert vars(decode(player.nvm)) == {**vars(decode(nvm)), "learned": True, "writes": 1}


@pytest.mark.parametrize("button", ["B", "START"])
@pytest.mark.parametrize("presses", [0, 3, 6, 9, 30])
def test_the_lesson_can_be_left_at_any_time(switch_on, button, presses):
    player = switch_on()
    player.run("DOWN A " + "A wait:200 " * presses + button)
    assert player.at == "Title"


def test_the_rules_open_from_the_title_and_from_pause(switch_on, player):
    title = switch_on()
    title.choose("Rules")
    player.tap("START")
    player.choose("Rules")
    assert player.screenshot() == title.screenshot()
    pages = set()
    while player.at == "Rules":
        pages.add(player.screenshot().tobytes())
        player.tap("A")
    assert (len(pages), player.at) == (8, "Pause")


def test_select_points_at_masters_choice_and_marks_the_match_as_helped(resume):
    match = find_match(lambda match: match.deal.legal_moves()[0] != best_move(match.deal) < ACE)
    player = resume(match)
    prompt = player.message
    player.tap("SELECT")
    assert player.screen.cursor == best_move(match.deal)
    assert player.message != prompt
    player.tap("START")
    assert decode(player.nvm).helped


def test_a_hint_with_one_legal_card_is_no_help(resume):
    player = resume(find_match(lambda match: len(match.deal.legal_moves()) == 1))
    player.tap("SELECT")
    assert (player.message, player.parts.match.helped) == ("Your only play", False)


@pytest.mark.parametrize("move", [ACE, ACE_AS_TRUMP])
def test_a_hint_gives_the_declaration_too(resume, move):
    def wanted(match):
        deal = match.deal
        return deal.lead == NO_CARD and ACE in deal.hands[0] and best_move(deal) == move

    match = find_match(wanted)
    player = resume(match)
    player.run("SELECT wait:500 A")
    assert player.parts.match.deal.moves[len(match.deal.moves)] == move


def test_every_reason_has_its_words():
    say = Section("en", "hint")
    assert len({say(reason, points=1, suit=1) for reason in REASONS}) == len(REASONS)


@pytest.mark.parametrize(
    "keys", ["", "A", "DOWN DOWN A", "DOWN DOWN DOWN A", "UP UP A", "UP UP UP A"]
)
def test_select_does_nothing_away_from_the_table(switch_on, keys):
    player = switch_on()
    player.run(keys + " wait:1000")
    before = len(player.sounds), player.screenshot()
    player.tap("SELECT")
    assert (len(player.sounds), player.screenshot()) == before


def test_undo_goes_back_play_by_play_to_the_start_of_the_deal(player):
    deal, history = player.screen.deal, []
    for _ in range(25):
        history.append((copy.deepcopy(vars(deal)), player.screenshot()))
        player.play(deal.legal_moves()[-1])
    for state, picture in [*reversed(history), history[0]]:
        player.run("B wait:100")
        assert (vars(deal), player.screenshot()) == (state, picture)
    assert player.parts.match.helped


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
    assert player.parts.match.match.moves() == match.moves()
    assert not player.parts.match.helped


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


def test_the_tracker_shows_each_card_in_its_place(resume):
    match = positions()["ace"]
    player = resume(match)
    player.tap("DOWN")
    picture, looks = player.screenshot(), {}
    gone = {move_name(card_of(move)) for move in match.deal.moves}
    mine = {move_name(card) for card in match.deal.hands[0]}
    for row, suit in enumerate("HCSD"):
        for column, rank in enumerate("23456789TJQKA"):
            place = "gone" if rank + suit in gone else "mine" if rank + suit in mine else "unseen"
            colour = picture.getpixel((13 + 11 * column + 3 * (column > 8), 16 + 13 * row))
            looks.setdefault(place, set()).add(colour)
    assert [len(colours) for colours in looks.values()] == [1, 1, 1]
    assert len(set.union(*looks.values())) == 3


def test_the_review_steps_through_26_tricks_and_jumps_to_the_better_plays(resume):
    player = resume(positions()["deal_end"])
    player.finish_deal()
    played = player.parts.match.deal
    player.tap("DOWN")
    player.settle()
    pictures = set()
    for _ in range(27):
        pictures.add(player.screenshot().tobytes())
        player.tap("RIGHT")
    assert len(pictures) == 26
    better = player.screen._better
    for index, (move, gain) in better.items():
        deal = Deal(played.deck, played.leader)
        for earlier in played.moves[:index]:
            deal.play(earlier)
        assert (deal.turn, move, gain > 0) == (0, best_move(deal), deal.stock == 0)
    visited = set()
    for _ in better:
        player.tap("DOWN")
        visited.add(player.screen._trick)
    assert visited == {index // 2 for index in better} != set()


def test_playing_the_cards_again_leaves_the_match_as_it_was(resume):
    player = resume(positions()["deal_end"])
    player.finish_deal()
    played = player.parts.match.deal
    before = player.screenshot(), player.nvm, player.log("deal", "match")
    player.run("DOWN wait:500 A")
    player.settle()
    assert (player.screen.deal.deck, player.screen.deal.leader) == (played.deck, played.leader)
    player.run("SELECT wait:500")
    player.finish_deal()
    player.run("A wait:40000 A")
    assert (player.screenshot(), player.nvm, player.log("deal", "match")) == before
    assert not player.parts.match.helped


def test_practice_can_be_left_from_pause(resume):
    player = resume(positions()["deal_end"])
    player.finish_deal()
    sheet = player.screenshot()
    player.run("DOWN wait:500 A START")
    player.choose("Leave")
    assert player.screenshot() == sheet


def test_a_match_starts_from_a_number_and_pause_prints_its_record(switch_on):
    player = switch_on()
    player.choose("Play")
    player.enter_number(40213)
    player.choose("Master")
    assert player.screen.deal.deck == Match(40213).deal.deck
    player.finish_deal()
    player.run("A wait:3000 START")
    at_the_end, on_pause = player.log("record")
    assert at_the_end.startswith("record 040213-master-")
    assert on_pause.startswith(at_the_end)
