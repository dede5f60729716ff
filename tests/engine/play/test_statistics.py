"""Wins, losses and streaks."""

import pytest
from looking import shows
from saves import NO_RESULTS, changed, game_in, results_in

from engine.rules.terms import DRAWN, TYPED
from engine.save.sections import STATS
from engine.save.stats import BEST_DEAL
from tools.player import lived_in, results, saved
from tools.tour import positions


@pytest.mark.parametrize(
    ("position", "mark", "before", "after"),
    [
        ("winning", None, [4, 2, 3, 3, 0, 0], [5, 2, 4, 4, 0, 0]),
        ("winning", None, [4, 2, 1, 3, 0, 0], [5, 2, 2, 3, 0, 0]),
        ("losing", None, [4, 2, 3, 3, 0, 0], [4, 3, 0, 3, 0, 0]),
        ("winning", "helped", [4, 2, 3, 3, 0, 0], [4, 2, 3, 3, 1, 0]),
        ("losing", "helped", [4, 2, 3, 3, 0, 0], [4, 2, 3, 3, 0, 1]),
        ("winning", "typed", [4, 2, 3, 3, 0, 0], [5, 2, 3, 3, 0, 0]),
        ("losing", "typed", [4, 2, 3, 3, 0, 0], [4, 3, 3, 3, 0, 0]),
        ("winning", None, [65535] * 6, [65535] * 6),
    ],
)
def test_statistics(resume, position, mark, before, after):
    stats = [NO_RESULTS] * 8
    stats[2] = [*before[:BEST_DEAL], -30, *before[BEST_DEAL:]]
    origin = TYPED if mark == "typed" else DRAWN
    player = resume(positions()[position], 2, {"stats": results(stats), "origin": origin})
    player.parts.session.helped = mark == "helped"
    player.finish_match()
    best = -30 if mark else player.parts.session.deal.points[0]
    stats[2] = [*after[:BEST_DEAL], best, *after[BEST_DEAL:]]
    assert (results_in(player.nvm), game_in(player.nvm)) == (stats, None)


def test_each_levels_page_shows_matches_beside_single_deals(switch_on):
    stats = [[100 * level + row for row in range(11, 18)] for level in range(4)]
    deal_stats = [[500 + value for value in row] for row in stats]
    player = switch_on(nvm=saved(stats=results(stats + deal_stats)))
    player.choose("Progress", "Statistics")
    for level, name in ((1, "Leo"), (2, "Bruno"), (3, "Vera"), (0, "Mia")):
        assert shows(player, name)
        assert shows(player, "|".join(map(str, stats[level])), (80, 38, 116, 116))
        assert shows(player, "|".join(map(str, deal_stats[level])), (116, 38, 160, 116))
        player.tap("RIGHT")


@pytest.mark.parametrize("answer", ["Keep", "Erase"])
def test_a_reset_asks_first_and_spares_all_else(switch_on, answer):
    nvm = lived_in(positions()["ace"])
    player = switch_on(nvm=nvm)
    player.choose("Progress", "Statistics")
    player.tap("A")
    player.choose(answer)
    assert changed(nvm, player.nvm) == ({STATS} if answer == "Erase" else set())
    assert (results_in(player.nvm) == [NO_RESULTS] * 8) == (answer == "Erase")
