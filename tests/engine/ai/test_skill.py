import random
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.ai import LEVELS, skill
from tools.arena import placement
from tools.arena.quick import quick_thinking

histories = st.lists(st.integers(0, 255), min_size=skill.FEWEST, max_size=skill.MOST)


@pytest.fixture(scope="module")
def losses():
    with quick_thinking():
        return placement.measure(60, seed=2)  # the game's figures come from seed 1


@pytest.mark.parametrize("level", range(4), ids=LEVELS)
def test_a_player_of_each_level_is_placed_there(losses, level):
    shares = [placement.share_placed(losses[level, other], level) for other in range(4)]
    assert statistics.fmean(shares) >= 0.8


def test_the_figures_are_those_of_todays_levels(losses):
    easy, normal, hard, master = own = placement.own_losses(losses)
    assert easy > normal > hard > master == 0
    assert easy - hard >= 20
    assert own == pytest.approx(skill.LOSSES, rel=0.15)


def test_each_levels_own_figure_is_placed_at_that_level():
    assert [skill.level_like([loss] * skill.FEWEST) for loss in skill.LOSSES] == [0, 1, 2, 3]


def test_too_few_deals_tell_nothing():
    assert skill.level_like([]) is skill.level_like([0] * (skill.FEWEST - 1)) is None
    assert not skill.earned([], 0)
    assert not skill.earned([0] * 9, 0)
    assert [skill.earned([0] * 10, level) for level in range(4)] == [True, True, True, False]


@given(histories, st.integers(0, 3))
def test_the_figure_the_place_and_the_suggestion_agree(history, level):
    assert abs(skill.mean(history) - statistics.fmean(history)) <= 0.5
    assert skill.level_like(history) == skill.level_like([skill.mean(history)] * skill.FEWEST)
    assert skill.level_like([0, *history[1:]]) >= skill.level_like(history)
    stronger = skill.level_like(history) > level
    assert skill.earned(history, level) == (len(history) >= 10 and stronger)


def test_chance_alone_is_seldom_called_a_trend():
    dice = random.Random(1)
    trends = [skill.trend(dice.choices(range(60), k=skill.MOST)) for _ in range(1200)]
    assert 60 < trends.count(1) < 140 and 60 < trends.count(-1) < 140
