import random
import zlib
from pathlib import Path

import pytest
from ai_positions import brute_force, positions, redealt
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.ai import LEVELS, WeightsError, features, finish, network, opponent
from engine.rules.cards import ACE, ACE_AS_TRUMP, NO_CARD

WEIGHTS = Path(network.FOLDER, network.MASTER_FILE).read_bytes()


def choose(deal, level):
    return finish(opponent.choose(deal.view(deal.turn), level))


@pytest.mark.parametrize("level", range(4), ids=LEVELS)
def test_redealing_the_unseen_cards_changes_no_play(level):
    dice, changed = random.Random(level), 0
    for deal in positions(6, 100 * level):
        other = redealt(deal, dice)
        changed += other.hands != deal.hands
        assert choose(deal, level) == choose(other, level) in deal.legal_moves()
    assert changed > 200


def test_what_it_infers_about_voids_fits_the_real_hand():
    voids_after = set()
    for deal in positions(400):
        for seat in (0, 1):
            most = deal.view(seat).their_most
            suits = [features.suit_of(card) for card in deal.hands[1 - seat]]
            assert all(suits.count(suit) <= most[suit] for suit in range(4))
            if deal.stock and deal.lead == NO_CARD and min(most) == 1:
                voids_after.add(deal.moves[-2])
    assert {ACE, ACE_AS_TRUMP} <= voids_after


def test_master_makes_no_error_in_the_last_six_tricks():
    choices = 0
    for deal in positions(60):
        if not deal.stock:
            values = brute_force(deal)
            choices += len(set(values.values())) > 1
            assert values[choose(deal, opponent.MASTER)] == max(values.values())
    assert choices > 100


def test_each_level_slips_more_often_than_the_one_above():
    slips = [0, 0, 0]
    for deal in positions(6):
        best = choose(deal, opponent.MASTER)
        for level in range(3):
            slips[level] += choose(deal, level) != best
    assert slips[0] > slips[1] > slips[2] > 0


@pytest.mark.parametrize("played", [0, 1, 40, 41])
def test_a_thought_dropped_at_any_yield_leaves_no_trace(played):
    views = [deal.view(deal.turn) for deal in positions(20) if len(deal.moves) == played]
    dropped, kept = [view for view in views if len(view.legal_moves()) > 1][:2]
    expected = finish(opponent.choose(kept, opponent.MASTER))
    yields = sum(1 for _ in opponent.choose(dropped, opponent.MASTER))
    assert yields > 3
    for stop in range(yields):
        thought = opponent.choose(dropped, opponent.MASTER)
        for _ in range(stop + 1):
            next(thought)
        assert finish(opponent.choose(kept, opponent.MASTER)) == expected


def test_missing_weights_are_named(tmp_path):
    with pytest.raises(WeightsError, match=r"weights\.bin is missing.*install the game again"):
        network.Network(f"{tmp_path}/")


@settings(max_examples=60)
@given(
    place=st.integers(0, 20) | st.integers(0, len(WEIGHTS) - 1) | st.just(len(WEIGHTS) - 1),
    harm=st.sampled_from(["flip", "cut", "insert"]),
    bit=st.integers(0, 7),
)
def test_any_damage_to_the_weights_is_caught(tmp_path_factory, place, harm, bit):
    before, after = WEIGHTS[:place], WEIGHTS[place + 1 :]
    changed = bytes([WEIGHTS[place] ^ 1 << bit])
    damaged = {"flip": before + changed + after, "cut": before, "insert": WEIGHTS + changed}[harm]
    folder = tmp_path_factory.mktemp("weights")
    for name in (network.MASTER_FILE, network.COACH_FILE):
        (folder / name).write_bytes(damaged)
    net, view = network.Network(f"{folder}/"), next(positions(1)).view(0)
    for work in (net.rate(view, view.legal_moves()), net.master.check()):
        with pytest.raises(WeightsError, match=r"weights\.bin is damaged"):
            finish(work)
    with pytest.raises(WeightsError, match=r"forecast\.bin is damaged"):
        finish(net.run(net.coach, view, view.hand))


def test_a_thought_finishes_a_check_that_is_under_way():
    view = next(positions(1)).view(0)
    steps = sum(1 for _ in network.Network(network.FOLDER).master.check())
    dropped, overtaken = network.Network(network.FOLDER), network.Network(network.FOLDER)
    next(dropped.master.check())
    assert sum(1 for _ in dropped.master.check()) == steps - 1 > 20
    check = overtaken.master.check()
    next(check)
    assert finish(overtaken.rate(view, view.hand)) == finish(dropped.rate(view, view.hand))
    assert not list(check)


def test_the_weights_have_the_documented_layout():
    assert WEIGHTS[:12] == network.header()
    assert int.from_bytes(WEIGHTS[12:16], "little") == zlib.crc32(WEIGHTS[16:])
