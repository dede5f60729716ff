import json

import pytest

from tools.player import Player, saved
from tools.tour import copy_game
from twotenjack import cli
from twotenjack.build.drive import build
from twotenjack.paths import game_folder
from twotenjack.simulate import badges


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
    """Boots into a match, at the table. `fields` are those of the save."""

    def boot(match, opponent=1, fields=None, **options):
        player = switch_on(nvm=saved(match, opponent, **fields or {}), **options)
        player.resume()
        return player

    return boot


@pytest.fixture
def player(switch_on):
    """At the first turn of a new match against normal."""
    player = switch_on(seed=1)
    player.choose("Play", "Normal")
    return player


@pytest.fixture
def review(capsys):
    """What `twotenjack review --json` makes of the last record that a handheld printed."""

    def run(player):
        assert cli.main(["review", "--json", player.log("record ")[-1].split()[1]]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def either_board(firmware):
    """As `switch_on`, but on each board in turn, so only scripts can drive it."""
    boards = []

    def boot(drive=None, **options):
        boards.append(badges.switch_on(drive, firmware, **options))
        boards[-1].wait(1500)
        return boards[-1]

    yield boot
    for board in boards:
        board.power_off()
        assert not board.failed, board.console


@pytest.fixture(scope="session")
def flashed_files():
    return build(game_folder()).compiled


@pytest.fixture
def install(firmware, request):
    """install(folder) puts the game there: its sources for Blinka, and compiled for a firmware."""

    def put(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if not firmware:
            return copy_game(folder)
        for name, data in request.getfixturevalue("flashed_files").items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        return folder

    return put
