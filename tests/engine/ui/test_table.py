"""The buttons at the table, and what it shows."""

import pytest
from looking import ink_of, shows
from situations import ace_to_lead, leading, start, turn_where

from engine.rules.cards import (
    ACE,
    ACE_AS_TRUMP,
    FIRST_TRUMP,
    NO_CARD,
    POINTS,
    SUIT,
    card_of,
    move_name,
    parse_move,
    reply_wins,
)
from engine.rules.match import Match
from engine.rules.terms import Terms
from tools.player import find_match
from tools.tour import positions


def test_the_cursor_moves_over_the_legal_cards_and_wraps(resume):
    player = resume(turn_where(lambda match: len(match.deal.legal_moves()) == 3))
    legal, seen = player.screen.deal.legal_moves(), []
    first = legal.index(player.screen.flow.cursor)
    for button in ("LEFT", "LEFT", "RIGHT", "RIGHT", "RIGHT"):
        player.tap(button)
        seen.append((legal.index(player.screen.flow.cursor) - first) % 3)
    assert seen == [2, 1, 2, 0, 1]


def test_the_cursor_does_not_start_on_a_five_that_the_ace_would_take(switch_on):
    player = switch_on()
    start(player, "Master", 101)
    deal = player.screen.deal
    while deal.lead < ACE:
        player.play(deal.legal_moves()[0])
    assert move_name(deal.legal_moves()[0]) == "2H"
    assert POINTS[player.screen.flow.cursor] == 0


@pytest.mark.parametrize("led", [False, True])
def test_the_cursor_starts_on_the_lowest_plain_card_though_points_are_to_be_had(resume, led):
    def tempting(match):
        deal, legal = match.deal, match.deal.legal_moves()
        if deal.lead == NO_CARD:
            return not led and POINTS[legal[0]] and 13 <= legal[1] < 17  # a plain diamond
        can_win = POINTS[deal.lead] == 5 and reply_wins(deal.lead, legal[-1])
        return led and can_win and not POINTS[legal[0]] and not reply_wins(deal.lead, legal[0])

    match = turn_where(tempting)
    assert resume(match).screen.flow.cursor == match.deal.legal_moves()[0 if led else 1]


def test_a_held_direction_repeats(resume):
    player = resume(turn_where(leading))
    hand = player.screen.deal.hands[0]
    first = hand.index(player.screen.flow.cursor)
    player.hold("RIGHT", 700)
    assert player.screen.flow.cursor == hand[(first + 4) % 6]


def test_a_button_held_through_start_up_acts_once_at_most(switch_on):
    player = switch_on(held=["DOWN"])
    player.wait(3000)
    assert player.screen.menu.at <= 1
    player = switch_on(held=["A"])
    player.wait(3000)
    assert player.at in ("Title", "Setup")


@pytest.mark.parametrize(("button", "opens"), [("DOWN", "Tracker"), ("UP", "LastTrick")])
def test_a_button_held_through_a_change_of_screen_acts_once(resume, button, opens):
    player = resume(turn_where(leading))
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

    assert resume(turn_where(wanted)).message == line


def point_at_the_ace(player):
    while player.screen.flow.cursor != ACE:
        player.tap("LEFT")


@pytest.mark.parametrize(("keys", "move"), [(["A"], ACE_AS_TRUMP), (["DOWN", "A"], ACE)])
def test_leading_the_ace_asks_for_its_declaration(resume, keys, move):
    player = resume(find_match(ace_to_lead))
    deal, count = player.screen.deal, len(player.screen.deal.moves)
    point_at_the_ace(player)
    player.run("A wait:300")
    assert (player.at, len(deal.moves)) == ("Declare", count)
    player.tap(*keys)
    assert deal.moves[count] == move


def test_a_cancelled_declaration_puts_the_cursor_back_where_it_started(resume):
    player = resume(find_match(ace_to_lead))
    before = player.screenshot()
    point_at_the_ace(player)
    player.run("A B B B")
    assert player.screenshot() == before


@pytest.mark.parametrize(
    ("key", "at"), [("A", "Declare"), ("UP", "LastTrick"), ("DOWN", "Tracker")]
)
def test_start_pauses_from_any_screen_of_the_table(resume, key, at):
    player = resume(find_match(lambda match: ace_to_lead(match) and match.deal.moves))
    point_at_the_ace(player)
    player.tap(key)
    assert player.at == at
    player.tap("START")
    assert player.at == "Pause"


def test_a_during_an_animation_only_hurries_it(resume):
    match, ends = turn_where(leading), []
    for hurry in (False, True):
        player = resume(match)
        began = player.now
        player.tap(*["A"] * (1 + hurry))
        player.wait_until(lambda player=player: player.choosing)
        ends.append((player.now - began, bytes(player.screen.deal.moves)))
    assert ends[1][0] < ends[0][0] * 0.6
    assert ends[1][1] == ends[0][1]


def test_a_in_the_first_200_ms_of_a_turn_is_dropped(player):
    player.tap("A")
    while not player.choosing:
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


@pytest.mark.parametrize(
    ("wins", "points", "words", "ink"),
    [
        (True, 5, "You take +5", "MINT"),
        (True, -5, "You take -5", "PINK"),
        (False, 5, "Leo takes +5", "PINK"),
        (False, -5, "Leo takes -5", "MINT"),
    ],
)
def test_points_and_lights_have_the_colour_of_whom_they_help(resume, wins, points, words, ink):
    def taking(match):
        deal, (reply, *others) = match.deal, match.deal.legal_moves()
        if deal.lead == NO_CARD or others or any(deal.points):
            return False
        return (reply_wins(deal.lead, reply), POINTS[deal.lead] + POINTS[reply]) == (wins, points)

    player = resume(find_match(taking))
    player.tap("A")
    red, green, _ = player.lights[4]
    assert (ink_of(player, words), green > red) == (ink, ink == "MINT")
    player.settle()
    bar = (140, 117, 160, 128) if wins else (140, 0, 160, 11)
    assert ink_of(player, f"{points:+}", bar) == ink


@pytest.mark.parametrize("keys", ["UP B", "DOWN B", "START B", "START A", "START DOWN A B B"])
def test_the_table_comes_back_as_it_was(resume, keys):
    player = resume(turn_where(leading), render_all=True)
    player.tap("RIGHT")
    before = player.screenshot()
    player.run(keys + " wait:300")
    assert player.screenshot() == before


def test_pausing_at_any_moment_of_a_trick_loses_nothing(resume):
    match, pictures = turn_where(leading), []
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


@pytest.mark.parametrize(
    ("stock", "word", "other"), [(2, "unseen", "theirs"), (0, "theirs", "unseen")]
)
def test_the_tracker_calls_their_hand_theirs_once_the_stock_is_gone(resume, stock, word, other):
    player = resume(turn_where(lambda match: match.deal.stock == stock))
    player.tap("DOWN")
    assert shows(player, word) and not shows(player, other)


def test_a_match_starts_from_a_number_and_pause_prints_its_record(switch_on):
    player = switch_on()
    start(player, "Master", 40213)
    assert player.screen.deal.deck == Match(Terms(40213)).deal.deck
    player.finish_deal()
    player.run("A wait:3000 START")
    assert shows(player, "Match 040213, deal 2")
    at_the_end, on_pause = player.log("record")
    assert at_the_end.startswith("record 040213-master-")
    assert on_pause.startswith(at_the_end)
