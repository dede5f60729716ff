"""A short run of `python3 dev.py monkey`."""

import pytest

from tools.monkey import rampage


@pytest.mark.parametrize("seed", range(4))
def test_random_presses_break_nothing(seed):
    assert len(rampage(seed, 1000)) > 6
