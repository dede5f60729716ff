import pytest

from tools.follower import Follower
from tools.player import saved


@pytest.fixture
def follower():
    """Boots to the title, or with a match into it."""
    players = []

    def boot(match=None, opponent=1, language="en", **options):
        player = Follower(nvm=saved(match, opponent, language=language), usb=True, **options)
        players.append(player)
        if match:
            player.resume()
        return player

    yield boot
    for player in players:
        player.power_off()
        assert not player.failed, player.console
