"""Whole matches, through buttons and pixels."""

import re

import pytest

from engine.play.choices import scoring_cards_left
from engine.rules.cards import parse_move
from engine.rules.match import Match
from tools.art import SOURCES, read_glyphs

GLYPHS = read_glyphs(SOURCES / "cards.txt")


def shows(picture, x, y, rows, paper):
    return all(
        (picture.getpixel((x + across, y + down)) != paper) == (mark == "#")
        for down, row in enumerate(rows)
        for across, mark in enumerate(row)
    )


def read_hand(picture, count):
    """The cards on the screen, each with how high it sits: raised 78, level 82 or sunk 83."""
    hand = []
    for x in range(81 - 13 * count, 81 + 13 * count, 26):
        ((rank, y, paper),) = [
            (rank, y, paper)
            for y in (78, 82, 83)
            for paper in [picture.getpixel((x + 2, y + 12))]
            for rank in "23456789TJQKA"
            if shows(picture, x + 3, y + 2, GLYPHS[rank], paper)
        ]
        (suit,) = [
            letter
            for letter, pip in zip("CDSH", "♣♦♠♥", strict=True)
            if any(shows(picture, x + 6, y + top, GLYPHS[pip], paper) for top in (11, 15))
        ]
        hand.append((parse_move(rank + suit), y))
    return hand


def test_the_screen_shows_the_true_hand_at_every_turn_of_a_match(switch_on):
    player = switch_on(seed=3, render_all=True)
    player.choose("Play", "Master")
    played = player.parts.session.match
    shadow, scores = Match(played.terms), []
    while player.at != "Result":
        for move in played.moves()[len(shadow.moves()) :]:
            shadow.play(move)
        if player.at == "ScoreSheet":
            scores.append(f"deal {shadow.number} {shadow.deal.points[0]} {shadow.deal.points[1]}")
            player.tap("A")
            player.settle()
            continue
        if shadow.number < played.number:
            shadow.next_deal()
        hand, legal = shadow.deal.hands[0], shadow.deal.legal_moves()
        cursor = player.screen.flow.cursor
        heights = [78 if card == cursor else 82 if card in legal else 83 for card in hand]
        if scoring_cards_left(shadow.deal):
            assert cursor in legal
        else:
            heights = [82] * len(hand)
        assert read_hand(player.screenshot(), len(hand)) == list(zip(hand, heights, strict=True))
        player.tap("A")
        if player.at == "Declare":
            player.tap("A")
        if player.at == "Table":
            player.tap("A")  # it hurries
        player.settle()
    assert shadow.is_over()
    assert player.log("deal", "match") == [*scores, "match over {} {}".format(*shadow.totals)]


def test_a_alone_begins_a_match_finishes_it_and_begins_the_next(switch_on):
    player = switch_on()
    player.tap(*["A"] * 5)
    first = player.parts.session
    assert player.at == "Table"
    for _ in range(3000):
        if player.parts.session is first:
            player.tap("A")
    assert player.parts.session.match.terms.seed != first.match.terms.seed
    assert len(player.log("match over")) == 1
    assert len(player.log("deal")) == first.match.number
    assert player.nvm_writes == first.match.number + 2  # and one as each match began
    assert player.now > 65_000  # so the tick counter has wrapped on the way


@pytest.mark.parametrize("board", ["pybadge", "pybadge-lc", "edgebadge", "pygamer"])
def test_a_deal_on_each_board(switch_on, board):
    player = switch_on(board=board)
    player.choose("Play", "Hard")
    player.finish_deal(lambda deal: deal.legal_moves()[-1])
    mine, theirs = re.fullmatch(r"deal 1 (-?\d+) (-?\d+)", *player.log("deal")).groups()
    assert int(mine) + int(theirs) == 5
    assert player.parts.session.terms.opponent == 2
    assert any(player.lights[0])
