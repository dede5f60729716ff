import pytest

from tools.player import Player, saved


@pytest.fixture
def switch_on():
    """Boots handhelds, and fails the test if one of them printed a traceback."""
    players = []

    def boot(**options):
        players.append(Player(**options))
        players[-1].wait(300)
        return players[-1]

    yield boot
    for player in players:
        player.power_off()
        assert not player.failed, player.console


@pytest.fixture
def resume(switch_on):
    """Boots into a match, at the table."""

    def boot(match, opponent=1, **options):
        player = switch_on(nvm=saved(match, opponent), **options)
        player.resume()
        return player

    return boot


@pytest.fixture
def player(switch_on):
    """At the first turn of a new match against normal."""
    player = switch_on(seed=1)
    player.choose("Play", "Normal")
    return player
