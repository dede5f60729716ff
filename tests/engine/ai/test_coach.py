import random

import pytest
from ai_positions import brute_force, positions, redealt

from engine.ai import coach, opponent
from engine.ai.forecast import forecast
from engine.rules.cards import NO_CARD, POINTS, SUIT, move_name, parse_move
from engine.rules.deal import Deal
from engine.rules.view import GONE
from tools.arena.quick import quick_thinking
from twotenjack.bot import finish


@pytest.fixture(autouse=True)
def quick():
    with quick_thinking():
        yield


def weigh(deal):
    return finish(coach.weigh(deal.view(deal.turn)))


def endgame(mine, theirs, led=None):
    hands = [[parse_move(name) for name in hand.split()] for hand in (mine, theirs)]
    deal = Deal(bytearray(), int(led is not None), hands)
    if led:
        deal.play(parse_move(led))
    return deal


def test_every_move_is_weighed_with_masters_first():
    for deal in positions(6):
        view, weighed = deal.view(deal.turn), weigh(deal)
        assert sorted(move for _, move in weighed) == deal.legal_moves()
        assert weighed[0] == (0, finish(opponent.choose(view, opponent.MASTER)))
        assert weighed[1:] == sorted(weighed[1:]) and min(weighed)[0] == 0


def test_a_second_opinion_changes_only_the_cost_of_a_faulted_play_and_its_twins():
    dice, changed = random.Random(1), 0
    for deal in positions(4):
        view, first = deal.view(deal.turn), weigh(deal)
        cost, played = dice.choice(first)
        second = finish(coach.judge(view, played))[0]
        assert second[0] == first[0]
        for _, move in set(second) - set(first):
            changed += 1
            assert deal.stock and cost > coach.SLIGHT
            assert coach.twin(view, move) == coach.twin(view, played)
    assert changed > 20


def test_a_play_is_a_mistake_only_if_both_networks_price_it_at_a_point():
    seen = set()
    for deal in positions(8):
        view, (first, played) = deal.view(deal.turn), weigh(deal)[-1]
        weighed, mistaken = finish(coach.judge(view, played))
        second = first
        if deal.stock:
            moves = [coach.twin(view, weighed[0][1]), coach.twin(view, played)]
            good, bad = finish(forecast(view, moves))
            second = sum(good.values()) - sum(bad.values())
        assert mistaken == (first >= 100 and second >= 100)
        seen.add((coach.cost_of(weighed, played) >= 100, mistaken))
    assert seen == {(False, False), (True, False), (True, True)}


def test_a_forced_move_is_weighed_without_any_work():
    deal = endgame("3C 9D", "4C 2D", "4C")
    assert list(coach.judge(deal.view(0), parse_move("3C"))) == []


def test_with_no_stock_costs_equal_a_brute_force_solve():
    costly = 0
    for deal in positions(40):
        if not deal.stock:
            values = brute_force(deal)
            for cost, move in weigh(deal):
                assert cost == 100 * (max(values.values()) - values[move])
                costly += cost > 0
    assert costly > 100


def test_touching_cards_with_the_same_points_cost_the_same():
    def kind(card):
        return SUIT[card], POINTS[card]

    pairs = 0
    for deal in positions(8):
        costs = {move: cost for cost, move in weigh(deal)}
        for card in costs:
            if card + 1 in costs and card < 50 and kind(card) == kind(card + 1):
                pairs += 1
                assert costs[card] == costs[card + 1]
    assert pairs > 80


def test_cards_are_equal_unless_a_card_of_theirs_or_their_points_part_them():
    def twins(deal):
        return [move_name(coach.twin(deal.view(0), card)) for card in deal.hands[0]]

    assert twins(endgame("3H 9H TH QH", "KH 2C 3C 4C")) == ["3H", "3H", "TH", "3H"]
    assert twins(endgame("3H 9H", "5H 2C")) == ["3H", "9H"]
    assert twins(endgame("3H 9H", "5H 2C", "5H")) == ["3H", "9H"]
    assert twins(endgame("AD 3S", "2C 3C")) == ["AD", "3S"]


def test_redealing_the_unseen_cards_changes_no_cost():
    dice, changed = random.Random(2), 0
    for deal in positions(3):
        other = redealt(deal, dice)
        changed += other.hands != deal.hands
        assert weigh(other) == weigh(deal)
    assert changed > 80


def test_nothing_costs_once_the_last_scoring_card_has_gone():
    seen = 0
    for deal in positions(150):
        if 0 < deal.stock < 12 and deal.lead == NO_CARD:
            places = deal.view(deal.turn).places
            if all(places[card] == GONE for card in range(52) if POINTS[card]):
                seen += 1
                assert max(weigh(deal))[0] == 0
    assert seen > 1


def test_a_five_that_was_there_for_the_taking_costs_points_and_not_the_margin():
    missed = []
    for deal in positions(150):
        if deal.stock and deal.lead != NO_CARD and POINTS[deal.lead] == 5:
            gains = {move: opponent.gain(deal.lead, move) for move in deal.legal_moves()}
            if min(gains.values()) == -5 and max(gains.values()) == 5:
                missed.append(coach.cost_of(weigh(deal), min(gains, key=gains.get)))
    assert len(missed) > 10
    assert 250 < sum(missed) / len(missed) < 600


def test_a_play_is_well_found_only_if_it_is_right_and_the_plain_one_is_wrong():
    def well_found(deal, name):
        return coach.well_found(deal.view(0), weigh(deal), parse_move(name))

    keep_the_guard = endgame("3C QC KD", "4S JC 6S", "4S")
    assert not well_found(keep_the_guard, "3C")
    lose_the_lead = endgame("4D QD 3S 8S", "TC JC KC 7S")
    assert well_found(lose_the_lead, "3S")
    assert not well_found(lose_the_lead, "4D")
    plain = endgame("3H KH", "TH 4C", "TH")
    assert not well_found(plain, "KH")
