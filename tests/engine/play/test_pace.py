"""Presses that are spared: a deal with nothing left in it, forced cards, and the ace."""

import random

import pytest
from looking import shows
from situations import holds_ace_on_lead, last_card, start, turn_where

from engine.play.choices import scoring_cards_left
from engine.rules.cards import ACE, HEARTS, NO_CARD, POINTS, SPADES, SUIT, card_of, reply_wins
from engine.rules.match import Match
from engine.rules.record import read_record
from engine.rules.terms import PEOPLE, Terms
from tools.player import find_match, saved
from tools.tour import positions

NOTHING_LEFT = "No points are left. Ⓐ ends the deal"


@pytest.mark.parametrize("opponent", [0, 3, PEOPLE])
def test_one_press_finishes_a_deal_with_no_points_left(resume, opponent):
    match = positions()["nothing_left"]
    player = resume(match, opponent)
    if player.at == "Cover":
        player.resume()
    player.run("LEFT SELECT wait:3000")
    assert shows(player, NOTHING_LEFT)
    assert player.parts.session.match.moves() == match.moves()
    player.resume()
    assert (player.at, player.parts.session.helped) == ("ScoreSheet", False)
    terms, moves = read_record(player.log("record")[-1].split()[1])
    replayed = Match(terms)
    for move in moves:
        replayed.play(move)
    assert (len(replayed.deal.moves), replayed.deal.points) == (52, match.deal.points)


@pytest.mark.parametrize("wins", [False, True])
def test_it_is_offered_as_soon_as_the_last_scoring_card_is_taken(resume, wins):
    def last_points(match):
        deal = match.deal
        led = deal.lead != NO_CARD and POINTS[deal.lead] and scoring_cards_left(deal) == 1
        return led and len(deal.hands[0]) > 2 and reply_wins(deal.lead, last_card(deal)) == wins

    match = find_match(last_points)
    player = resume(match)
    assert player.message != NOTHING_LEFT
    player.play(last_card(match.deal))
    assert player.message == NOTHING_LEFT
    assert len(player.screen.deal.moves) == len(match.deal.moves) + 1
    player.tap("B")
    assert player.screen.deal.moves == match.deal.moves
    assert player.message != NOTHING_LEFT


def forced(match):
    return len(match.deal.legal_moves()) == 1 and match.deal.stock > 10


def test_forced_cards_wait_for_a_press_until_the_setting_is_on(resume):
    match = turn_where(forced)
    player = resume(match)
    player.wait(10_000)
    assert player.screen.deal.moves == match.deal.moves
    player.tap("START")
    player.choose("Settings", "Forced cards")
    player.run("B B")
    assert player.message == "Your only play"
    player.settle()
    assert player.screen.deal.moves.startswith(match.deal.moves + bytes(match.deal.legal_moves()))
    assert not player.parts.session.helped


def test_with_the_setting_only_real_choices_are_asked_and_the_deal_is_the_same(switch_on):
    asked, records = [], []

    def pick(deal):
        if scoring_cards_left(deal):
            asked[-1].append(len({card_of(move) for move in deal.legal_moves()}))
        return deal.legal_moves()[0]

    for autoplay in (False, True):
        asked.append([])
        player = switch_on(seed=1, nvm=saved(autoplay=autoplay))
        start(player)
        player.finish_deal(pick)
        records.append(player.log("record"))
    assert asked[1] == [count for count in asked[0] if count > 1] != asked[0]
    assert records[0] == records[1]


def test_undo_goes_back_over_forced_cards_to_the_last_real_choice(switch_on):
    player = switch_on(seed=1, nvm=saved(autoplay=True))
    start(player)
    deal, choices = player.screen.deal, []
    while deal.stock > 4 and scoring_cards_left(deal):
        choices.append(bytes(deal.moves))
        player.play()
    assert len(choices) < len(deal.moves) // 2  # so some were played unasked
    for moves in reversed(choices):
        player.tap("B")
        player.settle()
        assert deal.moves == moves


def their_suits(match):
    return {SUIT[card] for card in match.deal.hands[1]}


def unseen_suits(match):
    deal = match.deal
    return their_suits(match) | {SUIT[card] for card in deal.deck[52 - deal.stock :]}


ACE_LEADS = {
    "their last card": (False, lambda m: len(m.deal.hands[1]) == 1),
    "no spade is out": (False, lambda m: m.deal.stock and SPADES not in unseen_suits(m)),
    "no other points": (
        False,
        lambda m: scoring_cards_left(m.deal) == 1 and {SPADES, HEARTS} <= their_suits(m),
    ),
    "they hold both": (
        True,
        lambda m: (
            not m.deal.stock
            and scoring_cards_left(m.deal) > 1
            and {SPADES, HEARTS} <= their_suits(m)
        ),
    ),
    # The question, or its absence, must not give their hand away.
    "their spades are in the stock": (
        True,
        lambda m: m.deal.stock > 20 and SPADES not in their_suits(m),
    ),
}


@pytest.mark.parametrize("case", ACE_LEADS)
def test_the_ace_is_declared_only_where_the_player_cannot_see_that_it_is_idle(resume, case):
    asks, wanted = ACE_LEADS[case]
    match = find_match(lambda match: holds_ace_on_lead(match) and wanted(match))
    player = resume(match)
    while player.screen.flow.cursor != ACE:
        player.tap("LEFT")
    player.tap("A")
    played = player.parts.session.deal.moves[len(match.deal.moves) :][:1]
    assert (player.at, list(map(card_of, played))) == (
        ("Declare", []) if asks else ("Table", [ACE])
    )


def test_a_declaration_that_was_never_offered_costs_nothing(resume, review):
    match, chance = Match(Terms(393)), random.Random(393)
    for _ in range(38):
        match.play(chance.choice(match.deal.legal_moves()))
    player = resume(match, PEOPLE)
    player.play(ACE)
    player.tap("START")
    lead = review(player)["plays"][38]
    assert lead["move"][:2] == "AS"
    assert lead["cost"] == 0 or lead["best"][:2] != "AS"


@pytest.mark.parametrize("keys", ["A A", "DOWN B A A", "START B wait:300 A"])
def test_the_deal_ends_the_same_however_soon_the_press_comes(switch_on, keys):
    records = []
    for script in ("wait:5000 A", keys):
        player = switch_on(nvm=saved(positions()["nothing_left"], 3))
        player.run(f"A {script} wait:3000")
        records.append(player.log("record")[-1])
    assert records[0] == records[1]
