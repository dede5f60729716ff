"""Worked cases of the rules, and what each card is worth."""

import pytest

from engine.rules.cards import (
    ACE,
    ACE_AS_TRUMP,
    NO_CARD,
    POINTS,
    legal_moves,
    move_name,
    parse_move,
    reply_wins,
)


def cards(names):
    return sorted(parse_move(name) for name in names.split())


@pytest.mark.parametrize(
    ("lead", "hand", "legal", "winners"),
    [
        ("9C", "3C KC 5H AS", "3C KC", "KC"),
        ("TC", "4D JS 7H AS", "7H AS", "7H AS"),
        ("9D", "4C JS AS", "AS", "AS"),
        ("9D", "4C JS", "4C JS", ""),
        ("KS", "3S AS 5H", "3S AS", "AS"),
        ("KS", "AS 5H 4C", "AS", "AS"),
        ("AH", "2H AS 3S", "2H AS", "AS"),
        ("AH", "AS 3S 4C", "AS", "AS"),
        ("AS/S", "3S JH", "3S", ""),
        ("AS/S", "JH 4C", "JH", ""),
        ("AS/H", "3S JH", "JH", ""),
        ("AS/H", "3S 4C", "3S 4C", ""),
    ],
)
def test_worked_case(lead, hand, legal, winners):
    moves = legal_moves(cards(hand), parse_move(lead))
    assert moves == cards(legal)
    assert [move for move in moves if reply_wins(parse_move(lead), move)] == cards(winners)


def test_points():
    scoring = {move_name(card): POINTS[card] for card in range(52) if POINTS[card]}
    assert scoring == {
        **dict.fromkeys(("2H", "TH", "JH"), 5),
        **dict.fromkeys(("2C", "TC", "JC"), -5),
        **dict.fromkeys(("2S", "TS", "JS", "AS", "6D"), 1),
    }


def test_the_leader_may_play_anything_and_declare_the_ace_either_way():
    assert legal_moves(cards("2C 9H AS"), NO_CARD) == [*cards("2C 9H"), ACE, ACE_AS_TRUMP]


def test_names_survive_a_round_trip():
    assert [parse_move(move_name(move, True)) for move in range(53)] == list(range(53))


@pytest.mark.parametrize("name", ["", "A", "1H", "AX", "AS/", "AS/D", "2HH"])
def test_other_names_are_refused(name):
    with pytest.raises(ValueError):
        parse_move(name)
