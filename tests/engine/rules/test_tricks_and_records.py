"""Tricks, endgames, single deals, resuming, and records."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.rules.deal import Deal, IllegalMoveError
from engine.rules.match import Match, take_up
from engine.rules.record import read_record, write_record
from engine.rules.terms import PEOPLE, SEEDS, TYPED, Terms

seeds = st.integers(0, SEEDS - 1)


def played(seed, count, single=False):
    match, chance = Match(Terms(seed, single=single)), random.Random(seed)
    while len(match.moves()) < count and not match.is_over():
        if match.deal.is_over():
            match.next_deal()
        match.play(chance.choice(match.deal.legal_moves()))
    return match


@given(seeds)
def test_the_tricks_add_up_to_the_deal(seed):
    deal = played(seed, 52).deal
    tricks = [deal.trick(number) for number in range(26)]
    assert [one.leader for one in tricks] == [deal.leader] + [one.winner for one in tricks[:-1]]
    assert [sum(one.points for one in tricks if one.winner == s) for s in (0, 1)] == deal.points
    assert vars(deal.trick(-1)) == vars(tricks[-1])


@given(seeds, st.integers(20, 25))
def test_an_endgame_plays_and_looks_like_the_end_of_its_deal(seed, trick):
    whole = played(seed, 52).deal
    deal = whole.after(2 * trick)
    endgame = Deal(bytearray(), deal.turn, [hand[:] for hand in deal.hands])
    before = deal.points[:]
    for move in whole.moves[2 * trick :]:
        assert not endgame.is_over()
        for seat in (0, 1):
            ours, real = endgame.view(seat), deal.view(seat)
            for field in ("hand", "places", "lead", "stock", "my_turn"):
                assert getattr(ours, field) == getattr(real, field)
        endgame.play(move)
        deal.play(move)
    assert endgame.is_over()
    assert endgame.points == [whole.points[seat] - before[seat] for seat in (0, 1)]
    endgame.rewind(0)
    assert endgame.hands == whole.after(2 * trick).hands


@given(seeds)
def test_a_single_deal_has_a_winner_and_no_second_deal(seed):
    match = played(seed, 200, single=True)
    assert (match.is_over(), len(match.moves())) == (True, 52)
    assert match.totals[match.winner()] > match.totals[1 - match.winner()]
    with pytest.raises(IllegalMoveError):
        match.next_deal()


@given(seeds, st.integers(0, 676))
def test_resuming_equals_playing_every_move(seed, count):
    match, resumed = played(seed, count), Match(Terms(seed))
    take_up(resumed, match.moves(), match.number)
    assert vars(resumed.deal) == vars(match.deal)
    assert {**vars(resumed), "deal": 0} == {**vars(match), "deal": 0}


@pytest.mark.parametrize(
    ("moves", "deals"),
    [(b"", 0), (b"", 2), (b"\0\0", 1), (b"\xff" * 52, 2), (bytes(52), 2), (bytes(range(52)), 1)],
)
def test_resuming_refuses_what_cannot_have_happened(moves, deals):
    with pytest.raises(IllegalMoveError):
        take_up(Match(Terms(4)), moves, deals)


@given(seeds, st.integers(0, 200), st.integers(0, PEOPLE), st.booleans())
def test_a_record_reads_back(seed, count, opponent, single):
    terms, moves = Terms(seed, opponent, single, TYPED), played(seed, count, single).moves()
    line = "".join(write_record(terms, moves))
    for form in (line, line.upper(), line.lower().replace("-", "")):
        assert read_record(form) == (terms, list(moves))


@given(st.text(max_size=40) | st.text("23456789TJQKACDHS/-10é", max_size=30).map("7-easy".__add__))
def test_any_text_is_a_record_or_is_refused_with_a_cause(text):
    try:
        terms, moves = read_record(text)
    except ValueError as error:
        assert "record" in str(error)
    else:
        assert terms.seed < SEEDS and all(0 <= move <= 52 for move in moves)
