import pytest
from onthepage import OnThePage


@pytest.fixture
def on_the_page():
    players = []
    yield lambda **fields: players.append(OnThePage(**fields)) or players[-1]
    for player in players:
        player.power_off()
        assert not player.failed, player.console
