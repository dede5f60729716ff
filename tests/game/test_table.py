"""The buttons at the table."""

import pytest

from engine.rules.cards import ACE, ACE_AS_TRUMP, FIRST_TRUMP, NO_CARD, SUIT, parse_move
from tools.player import find_match


def leading(match):
    return match.deal.lead == NO_CARD and ACE not in match.deal.hands[0] and match.deal.moves


def ace_to_lead(match):
    return match.deal.lead == NO_CARD and ACE in match.deal.hands[0] and match.deal.stock


def test_the_cursor_moves_over_the_legal_cards_and_wraps(resume):
    player = resume(find_match(lambda match: len(match.deal.legal_moves()) == 3))
    legal, seen = player.screen.deal.legal_moves(), []
    for button in ("LEFT", "LEFT", "RIGHT", "RIGHT", "RIGHT"):
        player.tap(button)
        seen.append(player.screen.cursor)
    assert seen == [legal[2], legal[1], legal[2], legal[0], legal[1]]


def test_a_held_direction_repeats(resume):
    player = resume(find_match(leading))
    player.hold("RIGHT", 700)
    assert player.screen.cursor == player.screen.deal.hands[0][4]


def test_a_button_held_through_start_up_acts_once_at_most(switch_on):
    player = switch_on(held=["DOWN"])
    player.wait(3000)
    assert player.screen.menu.at <= 1
    player = switch_on(held=["A"])
    player.wait(3000)
    assert player.at in ("Title", "Setup")


@pytest.mark.parametrize(("button", "opens"), [("DOWN", "Tracker"), ("UP", "LastTrick")])
def test_a_button_held_through_a_change_of_screen_acts_once(resume, button, opens):
    player = resume(find_match(leading))
    player.press(button)
    for _ in range(20):
        player.wait(200)
        assert player.at == opens


@pytest.mark.parametrize(
    ("lead", "plays", "line"),
    [
        ("TC", "club", "You must follow clubs"),
        ("TC", "trump", "No clubs: you must trump"),
        ("9D", "other", "No diamonds or trumps: any card"),
        ("9H", "trump", "Trumps led: you must follow"),
        ("9H", "other", "No trumps: play any card"),
        ("AS/H", "trump", "A♠ as a trump: play a trump"),
        ("AS/S", "spade", "A♠ as a spade: play a spade"),
        ("AS/S", "trump", "No spades: you must trump"),
    ],
)
def test_one_line_says_what_may_be_played(resume, lead, plays, line):
    def wanted(match):
        card, led = match.deal.legal_moves()[0], match.deal.lead
        follows = {0: "club", 2: "spade"}.get(SUIT[card]) if SUIT[card] == SUIT[led] else "other"
        return led == parse_move(lead) and plays == ("trump" if card >= FIRST_TRUMP else follows)

    assert resume(find_match(wanted)).message == line


@pytest.mark.parametrize(("keys", "move"), [(["A"], ACE_AS_TRUMP), (["DOWN", "A"], ACE)])
def test_leading_the_ace_asks_for_its_declaration(resume, keys, move):
    player = resume(find_match(ace_to_lead))
    deal, count = player.screen.deal, len(player.screen.deal.moves)
    player.run("LEFT A wait:300")
    assert (player.at, len(deal.moves)) == ("Declare", count)
    player.tap(*keys)
    assert deal.moves[count] == move


def test_a_cancelled_declaration_puts_the_cursor_back_on_the_left(resume):
    player = resume(find_match(ace_to_lead))
    before = player.screenshot()
    player.run("LEFT A B B B")
    assert player.screenshot() == before


@pytest.mark.parametrize("keys", ["LEFT A", "UP", "DOWN"])
def test_start_pauses_from_any_screen_of_the_table(resume, keys):
    player = resume(find_match(lambda match: ace_to_lead(match) and match.deal.moves))
    player.run(keys + " START")
    assert player.at == "Pause"


def test_a_during_an_animation_only_hurries_it(resume):
    match, ends = find_match(leading), []
    for hurry in (False, True):
        player = resume(match)
        began = player.now
        player.tap(*["A"] * (1 + hurry))
        player.wait_until(lambda player=player: player.screen.choosing)
        ends.append((player.now - began, bytes(player.screen.deal.moves)))
    assert ends[1][0] < ends[0][0] * 0.6
    assert ends[1][1] == ends[0][1]


def test_a_in_the_first_200_ms_of_a_turn_is_dropped(player):
    player.tap("A")
    while not player.screen.choosing:
        player.wait(5)
    count = len(player.screen.deal.moves)
    player.run("wait:160 hold:A:20")
    assert len(player.screen.deal.moves) == count
    player.tap("A")
    assert len(player.screen.deal.moves) > count


def test_a_finished_trick_stays_to_be_read_and_then_goes(resume):
    player = resume(find_match(lambda match: match.deal.lead != NO_CARD))
    player.run("A wait:600")
    assert "take" in player.message
    player.wait(2000)
    assert "take" not in player.message


@pytest.mark.parametrize("keys", ["UP B", "DOWN B", "START B", "START A", "START DOWN A B B"])
def test_the_table_comes_back_as_it_was(resume, keys):
    player = resume(find_match(leading), render_all=True)
    player.tap("RIGHT")
    before = player.screenshot()
    player.run(keys + " wait:300")
    assert player.screenshot() == before


def test_pausing_at_any_moment_of_a_trick_loses_nothing(resume):
    match, pictures = find_match(leading), []
    for delay in (None, 0, 200, 500, 1200, 1500, 1700):
        player = resume(match)
        player.hold("A", 30)
        if delay is not None:
            player.run(f"wait:{delay} START B")
        player.settle()
        pictures.append(player.screenshot())
    assert all(picture == pictures[0] for picture in pictures)


def test_an_idle_table_draws_nothing(player):
    before = player.refreshes
    player.wait(200_000)
    assert player.refreshes == before


def test_screens_free_their_code_when_left(player):
    before = set(player.modules)
    player.run("DOWN B SELECT wait:900 START DOWN A B DOWN A UP A B B B")
    assert player.at == "Table"
    assert set(player.modules) == before
    assert not {"pause", "rules", "title", "tracker"} & set(
        vars(player.modules["engine.ui.screens"])
    )
