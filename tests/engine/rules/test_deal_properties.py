"""What must hold in every deal and match, however they are played."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from saves import FIXTURES

from engine.rules.cards import FIRST_TRUMP, HEARTS, NO_CARD, SUIT, card_of, move_name
from engine.rules.deal import Deal, IllegalMoveError
from engine.rules.match import Match
from engine.rules.shuffle import first_leader, shuffled
from engine.rules.terms import SEEDS, TARGET, Terms

seeds = st.integers(0, SEEDS - 1)


def played(seed, count):
    deal, chance = Deal(shuffled(seed, 1), seed & 1), random.Random(seed)
    for _ in range(count):
        deal.play(chance.choice(deal.legal_moves()))
    return deal


def test_cards_are_conserved_and_every_deal_is_worth_five():
    for seed in range(500):
        deal, chance = Deal(shuffled(seed, 1), seed & 1), random.Random(seed)
        while not deal.is_over():
            deal.play(chance.choice(deal.legal_moves()))
            everywhere = [*deal.hands[0], *deal.hands[1], *deal.deck[52 - deal.stock :]]
            assert sorted(everywhere + [card_of(move) for move in deal.moves]) == list(range(52))
        assert sum(deal.points) == 5


def test_a_match_has_one_winner_within_13_deals_and_the_deal_alternates():
    lengths = set()
    for seed in range(100):
        match, chance, leaders = Match(Terms(seed)), random.Random(seed), []
        while not match.is_over():
            if match.deal.is_over():
                match.next_deal()
            if not match.deal.moves:
                leaders.append(match.deal.turn)
            match.play(chance.choice(match.deal.legal_moves()))
        assert match.deal.is_over()
        assert match.totals[match.winner()] >= TARGET
        assert match.totals[match.winner()] > match.totals[1 - match.winner()]
        assert leaders == [leaders[0] ^ (deal & 1) for deal in range(match.number)]
        with pytest.raises(IllegalMoveError):
            match.next_deal()
        lengths.add(match.number)
    assert 10 < max(lengths) <= 13


@given(seeds, st.integers(0, 19))
def test_the_winner_draws_first_and_leads_next(seed, trick):
    before, deal = played(seed, 2 * trick), played(seed, 2 * trick + 2)
    winner = deal.takers[deal.moves[-1]]
    assert deal.turn == winner
    assert set(deal.hands[winner]) - set(before.hands[winner]) == {deal.deck[12 + 2 * trick]}
    assert deal.deck[13 + 2 * trick] in deal.hands[1 - winner]


@given(seeds, st.integers(0, 51), st.integers(-1, 60))
def test_an_illegal_move_is_refused_and_changes_nothing(seed, count, move):
    deal = played(seed, count)
    if move not in deal.legal_moves():
        with pytest.raises(IllegalMoveError):
            deal.play(move)
    assert vars(deal) == vars(played(seed, count))


@given(seeds, st.integers(0, 52), st.integers(0, 52))
def test_rewinding_gives_back_the_earlier_state(seed, first, second):
    deal = played(seed, max(first, second))
    deal.rewind(min(first, second))
    assert vars(deal) == vars(played(seed, min(first, second)))


@given(seeds, st.integers(0, 51), st.integers(0, 1), st.randoms(use_true_random=False))
def test_a_view_is_the_same_wherever_the_unseen_cards_lie(seed, count, seat, chance):
    deal = played(seed, count)
    before = vars(deal.view(seat))
    held, start = len(deal.hands[1 - seat]), 52 - deal.stock
    unseen = deal.hands[1 - seat] + list(deal.deck[start:])
    chance.shuffle(unseen)
    deal.hands[1 - seat], deal.deck[start:] = sorted(unseen[:held]), bytes(unseen[held:])
    assert vars(deal.view(seat)) == before


def test_a_view_agrees_with_the_deal():
    for seed in range(100):
        deal, chance = Deal(shuffled(seed, 1), seed & 1), random.Random(seed)
        while not deal.is_over():
            seat = deal.turn
            view = deal.view(seat)
            assert (view.my_turn, view.lead, view.stock) == (True, deal.lead, deal.stock)
            assert view.points == [deal.points[seat], deal.points[1 - seat]]
            held = Counter(HEARTS if c >= FIRST_TRUMP else SUIT[c] for c in deal.hands[1 - seat])
            assert all(held[suit] <= view.their_most[suit] for suit in range(4))
            deal.play(chance.choice(view.legal_moves()))
            assert deal.seat_of(len(deal.moves) - 1) == seat
        assert deal.lead == NO_CARD


def test_the_shuffle_is_even():
    """Neighbouring seeds put each card in each place equally often, by a chi-squared test."""
    count = 5200
    places = Counter(pair for seed in range(count) for pair in enumerate(shuffled(seed, 1)))
    expected = count / 52
    chi = sum((places[a, b] - expected) ** 2 / expected for a in range(52) for b in range(52))
    assert 2400 < chi < 2900  # 2,652 on average, give or take 73
    assert 0.47 < sum(map(first_leader, range(count))) / count < 0.53


def test_the_documented_seeds_still_give_their_deals():
    decks = (FIXTURES / "decks.txt").read_text(encoding="utf-8")
    rows = [line.split(maxsplit=3) for line in decks.splitlines()]
    assert len(rows) >= 5
    for seed, number, leader, deck in rows:
        assert " ".join(map(move_name, shuffled(int(seed), int(number)))) == deck
        assert first_leader(int(seed)) ^ (int(number) - 1) & 1 == int(leader)
