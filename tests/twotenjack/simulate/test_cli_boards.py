"""The packaged game on each kind of board."""

# The cursor moves both ways, so a dead direction plays other cards. This lasts through the wrap
# of the ticks.
DEAL = "A A A wait:5000 " + "RIGHT RIGHT LEFT A wait:4000 " * 30


def deal_lines(command, script, *options):
    status, out, err = command("run", "-", *options, stdin=script)
    assert (status, err) == (0, "")
    return out.splitlines()[:2]


def test_a_deal_that_needs_both_directions_goes_as_on_the_pybadge(command):
    lines = deal_lines(command, DEAL)
    assert any(line.startswith("deal 1 ") for line in lines)
    for board in ("pybadge-lc", "pygamer"):  # an EdgeBadge differs only by its name
        assert deal_lines(command, DEAL, "--board", board) == lines
    for dead in ("LEFT", "RIGHT"):
        assert deal_lines(command, DEAL.replace(dead, "wait:250")) != lines
