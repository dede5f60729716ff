"""engine/puzzles.txt, checked by a search that shares nothing with the miner or the solver."""

import binascii
import itertools
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest
from plain_search import DECK, POINTS, RANKS, beats, is_trump, outcomes, plays

FILE = Path(__file__).parents[3] / "engine" / "puzzles.txt"
LINES = [line for line in FILE.read_text("ascii").splitlines() if not line.startswith("#")]


class Puzzle(NamedTuple):
    mine: frozenset
    theirs: frozenset
    led: str
    goal: int
    theme: str

    def reaching(self):
        results = outcomes(self.mine, self.theirs, self.led)
        return [play for play, points in results.items() if points >= self.goal]


def read(line):
    mine, theirs, led, goal, theme = line.split(" | ")
    return Puzzle(frozenset(mine.split()), frozenset(theirs.split()), led, int(goal), theme)


PUZZLES = [read(line) for line in LINES]


def test_the_plain_search_agrees_with_an_ending_worked_by_hand():
    # As a trump the ace draws the 6H, and the 2H then takes the TS. As a spade, only the TS.
    results = outcomes(frozenset(("2H", "AS")), frozenset(("TS", "6H")), "-")
    assert results == {"AS/H": 7, "AS/S": 2, "2H": 2}


def test_the_file_fills_the_grid_and_fits_the_board():
    assert len(LINES) == 120
    assert max(map(len, FILE.read_bytes().splitlines(keepends=True))) < 100
    keys = {
        binascii.crc32(" ".join(" ".join(line.split("|")[:3]).split()).encode()) for line in LINES
    }
    assert len({key & 0xFFFF for key in keys} - {0}) == 120


@pytest.mark.parametrize("line", LINES)
def test_one_first_card_reaches_the_goal_and_none_passes_it(line):
    mine, theirs, led, goal, _ = puzzle = read(line)
    cards = line.replace("|", " ").replace("-", " ").split()[:-2]
    assert len(cards) == len({card[:2] for card in cards} & DECK) == 2 * len(mine)
    assert len(theirs) == len(mine) - (led != "-")
    assert led in DECK - {"AS"} | {"-", "AS/S", "AS/H"}
    results = outcomes(mine, theirs, led)
    assert len(results) > 1
    assert max(results.values()) == goal > 0
    assert len(puzzle.reaching()) == 1


def trick_worth(puzzle, play):
    """What the first trick is sure to be worth to me, with their points counted against."""

    def worth(led, reply, i_lead):
        stake = POINTS.get(led[:2], 0) + POINTS.get(reply, 0)
        return -stake if beats(reply, led) == i_lead else stake

    if puzzle.led != "-":
        return worth(puzzle.led, play, False)
    return min(worth(play, reply, True) for reply in plays(puzzle.theirs, play))


def test_looking_at_the_first_trick_alone_never_singles_out_the_answer():
    for puzzle in PUZZLES:
        (right,) = puzzle.reaching()
        others = set(plays(puzzle.mine, puzzle.led)) - {right}
        assert max(trick_worth(puzzle, play) for play in others) >= trick_worth(puzzle, right)


def test_the_hands_grow_from_two_cards_to_six():
    sizes = [len(puzzle.mine) for puzzle in PUZZLES]
    assert (sizes[0], sizes[-1], set(sizes)) == (2, 6, {2, 3, 4, 5, 6})
    by_quarter = [sum(sizes[start : start + 30]) for start in range(0, 120, 30)]
    assert by_quarter == sorted(by_quarter)


def outline(mine, theirs, led):
    """Who holds what in each suit's order, without ranks, and with the plain suits in any order."""
    owners = {**dict.fromkeys(mine, "mine"), **dict.fromkeys(theirs, "theirs"), led[:2]: "led"}
    suits = [
        tuple(
            (owners[card], POINTS.get(card, 0), card == "AS")
            for card in (rank + suit for rank in RANKS)
            if card in owners
        )
        for suit in "HCDS"
    ]
    return suits[0], *sorted(suits[1:])


def outlines(puzzle):
    """The puzzle's outline, and those of what is left as idle pairs of cards are taken away."""
    found = {outline(*puzzle[:3])}
    for mine, theirs in itertools.product(puzzle.mine - {*POINTS}, puzzle.theirs - {*POINTS}):
        smaller = puzzle._replace(mine=puzzle.mine - {mine}, theirs=puzzle.theirs - {theirs})
        results = outcomes(*smaller[:3]).values()
        same = smaller.reaching() == puzzle.reaching() and max(results) == puzzle.goal
        if same and len(results) > 1:
            found |= outlines(smaller)
    return found


def test_no_two_are_the_same_but_for_suits_or_idle_cards():
    small = outlines(read("5C AC | KC 2S | - | 1 | win"))
    assert small == outlines(read("3D QD | 7D TS | - | 1 | win"))
    assert small < outlines(read("5C 6C AC | KC 2S 3D | - | 1 | win"))
    counts = Counter(each for puzzle in PUZZLES for each in outlines(puzzle))
    assert max(counts.values()) == 1


def first_tricks(puzzle, right):
    """Whether I win the first trick, against each best reply."""
    if puzzle.led != "-":
        return {beats(right, puzzle.led)}
    replies = outcomes(puzzle.mine - {right[:2]}, puzzle.theirs, right, False)
    return {not beats(reply, right) for reply, points in replies.items() if points == puzzle.goal}


def must_trump(puzzle, right):
    return puzzle.led == "-" and all(map(is_trump, plays(puzzle.theirs, right)))


SIGNS = {
    "declare": lambda puzzle, right: right in ("AS/S", "AS/H"),
    "sacrifice": lambda puzzle, right: trick_worth(puzzle, right) < 0,
    "low": lambda puzzle, right: any(
        card[1] == right[1] and beats(right, card) for card in puzzle.mine
    ),
    "catch": lambda puzzle, right: any(
        beats(kept, card) and not beats(right, card) and POINTS.get(card, 0) > 0
        for kept, card in itertools.product(puzzle.mine, puzzle.theirs)
    ),
    "force": lambda puzzle, right: must_trump(puzzle, right) and not is_trump(right),
    "draw": lambda puzzle, right: must_trump(puzzle, right) and is_trump(right),
    "exit": lambda puzzle, right: False in first_tricks(puzzle, right),
    "win": lambda puzzle, right: True in first_tricks(puzzle, right),
}


def test_each_theme_fits_its_cards_and_comes_several_times():
    for puzzle in PUZZLES:
        assert SIGNS[puzzle.theme](puzzle, *puzzle.reaching()), puzzle
    counts = Counter(puzzle.theme for puzzle in PUZZLES)
    assert set(counts) == set(SIGNS)
    assert 5 <= min(counts.values()) <= max(counts.values()) <= 40
