"""The packaged game on each kind of board."""

import pytest

# The cursor moves both ways, so a dead direction plays other cards. This lasts through the wrap
# of the ticks.
DEAL = "A A A wait:5000 " + "RIGHT RIGHT LEFT A wait:4000 " * 30


def deal_lines(command, script, *options):
    status, out, err = command("run", "-", *options, stdin=script)
    assert (status, err) == (0, "")
    return out.splitlines()[:2]


@pytest.mark.parametrize("board", ["pybadge-lc", "edgebadge", "pygamer"])
def test_a_deal_goes_as_on_the_pybadge(command, board):
    lines = deal_lines(command, DEAL, "--board", board)
    assert any(line.startswith("deal 1 ") for line in lines)
    assert lines == deal_lines(command, DEAL)


@pytest.mark.parametrize("dead", ["LEFT", "RIGHT"])
def test_that_deal_needs_both_directions(command, dead):
    assert deal_lines(command, DEAL.replace(dead, "wait:250")) != deal_lines(command, DEAL)
