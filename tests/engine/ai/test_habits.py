import random

import bad_habits
import pytest
from test_coach import endgame

from engine.ai import habits, opponent
from engine.rules.cards import parse_move
from engine.texts import Section, languages
from tools.arena.quick import quick_thinking


@pytest.mark.parametrize(
    ("mine", "led", "played", "best", "habit"),
    [
        ("4D JH", None, "JH", "4D", "bank"),
        ("3H KH", "TH", "3H", "KH", "bank"),
        ("3C KC", "TC", "KC", "3C", "unload"),
        ("3C TC", "KC", "3C", "TC", "unload"),
        ("JC 4D", None, "JC", "4D", "unload"),
        ("3D KD", "7D", "KD", "3D", "duck"),
        ("KC 4D", None, "KC", "4D", "clubs"),
        ("3C 9S", "7D", "3C", "9S", "clubs"),
        ("4D 5H", None, "5H", "4D", "hunt"),
        ("4D AH", None, "4D", "AH", "hunt"),
        ("4D 5D 9S", None, "4D", "9S", "empty"),
        ("4D KD", None, "4D", "KD", None),
    ],
)
def test_a_costly_play_shows_its_habit(mine, led, played, best, habit):
    view = endgame(mine, f"{led or 'QS'} 8C", led).view(0)
    played, best = parse_move(played), parse_move(best)
    found = habits.habit_of(view, [(0, best), (60, played)], played)
    assert found == (habit and habits.HABITS.index(habit))
    assert habits.habit_of(view, [(0, best), (10, played)], played) is None


@pytest.mark.parametrize("habit", habits.HABITS)
def test_a_level_with_one_bad_habit_is_told_of_it(habit):
    with quick_thinking():
        named = bad_habits.named(opponent.MASTER, habit, habits.FEWEST_DEALS, random.Random(1))
    assert named == habit


def test_the_costliest_is_named_only_after_enough_deals():
    costs = [5, 0, 90, 0, 40, 0]
    assert habits.costliest(costs, habits.FEWEST_DEALS) == habits.DUCK
    assert habits.costliest(costs, habits.FEWEST_DEALS - 1) is None
    assert habits.costliest([0] * 6, 99) is None


@pytest.mark.parametrize("language", languages())
def test_each_habit_has_words_and_a_strategy_page(language):
    for key in habits.HABITS:
        assert Section(language, "habits")(key) and Section(language, "strategy")(key)
