"""The miner: its search, what it takes for a puzzle, its order, and its command."""

import random

import pytest
from plain_search import outcomes

from engine.rules.cards import move_name
from tools.puzzles import __main__ as command
from tools.puzzles.mine import TooFewError, find, pick
from tools.puzzles.position import Position, sure_of
from tools.puzzles.puzzle import position_of, puzzle_at


def test_its_search_agrees_with_the_plain_one():
    dice = random.Random(1)
    for _ in range(200):
        cards = dice.sample(range(51), 7)
        cards.insert(dice.randrange(8), 51)  # the ace is where the rules are hardest
        position = Position(tuple(sorted(cards[:4])), tuple(sorted(cards[4:])))
        found = {move_name(move, True): sure_of(position, move) for move in position.moves()}
        assert found == outcomes(*(frozenset(map(move_name, hand)) for hand in position[:2]), "-")


def test_the_file_is_what_the_miner_makes_of_its_cards_easiest_first():
    lines = [line for line in command.FILE.read_text().splitlines() if line[0] != "#"]
    puzzles = [puzzle_at(position_of(line)) for line in lines]
    assert [puzzle.line() for puzzle in puzzles] == lines
    measured = [puzzle.difficulty for puzzle in puzzles]
    assert measured == sorted(measured)


@pytest.mark.parametrize(
    ("cards", "theme"),
    [
        ("9H AS | JH | JC", "catch"),  # my ace's point only comes later
        ("3C 8D 9D 2H 3H | JD 2S 7S 8H AS | -", "force"),  # and theirs was never mine to give
        ("2S KS | JS | 6S", "sacrifice"),
    ],
)
def test_the_aces_own_point_is_no_sacrifice(cards, theme):
    assert puzzle_at(position_of(cards)).theme == theme


def test_difficulty_is_the_share_of_the_six_solvers_that_miss():
    # The one who plays at random and the one who sees one trick each guess between two cards.
    assert puzzle_at(position_of("5C AC | KC 2S | -")).difficulty == pytest.approx(1 / 6, abs=1e-6)


@pytest.mark.parametrize(
    "cards",
    [
        "5C KC AC | QC 2S 3D | -",  # touching cards both reach the goal
        "3H AS | 4D 5D | -",  # so does every play
        "3H AH | JH | 9H",  # the obvious card is right
        "3C KC | TC | 9C",  # the best is to take nothing
    ],
)
def test_these_are_no_puzzles(cards):
    assert puzzle_at(position_of(cards)) is None


def test_a_copy_in_other_suits_or_with_idle_cards_is_not_picked():
    copies = ("5C AC | KC 2S | -", "3D QD | 7D TS | -", "5C 6C AC | KC 2S 3D | -")
    deals = [[puzzle_at(position_of(cards))] for cards in copies]
    assert len(pick(deals, {2: (1, 0)})) == len(pick(deals, {3: (1, 0)})) == 1
    for wanted in ({2: (2, 0)}, {2: (1, 0), 3: (1, 0)}):
        with pytest.raises(TooFewError):
            pick(deals, wanted)


def test_a_seed_gives_the_same_file_and_another_seed_another(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "WANTED", {3: (1, 0), 4: (1, 0)})
    out = tmp_path / "puzzles.txt"
    assert command.main(["--seed", "3", "--deals", "16", "--out", str(out)]) == 0
    assert "Wrote 2 puzzles" in capsys.readouterr().out
    again = pick([find(3, deal) for deal in range(16)], command.WANTED)
    assert out.read_text() == command.file_text(again, 3, 16)
    assert not {puzzle for deal in range(8) for puzzle in find(4, deal)} & set(again)


def test_too_few_deals_leave_the_file_alone(tmp_path, capsys):
    out = tmp_path / "puzzles.txt"
    out.write_text("kept")
    assert command.main(["--deals", "2", "--out", str(out)]) == 1
    assert "Raise --deals" in capsys.readouterr().err
    assert out.read_text() == "kept"


@pytest.mark.parametrize("words", [["--deals", "0"], ["--deals", "9999999"], ["--out", "no/such"]])
def test_bad_options_are_refused_before_any_play(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        command.main(words)
    assert f"{words[0]} must" in capsys.readouterr().err
