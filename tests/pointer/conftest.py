import pytest

from tools.player import Player, saved
from twotenjack.pointing import attach_pointer


class Clicker(Player):
    """A player with a mouse and a finger, who finds things by where they are on the screen."""

    def click(self, x, y, touch=False, wait=200):
        self.pointer.click(x, y, touch)
        self.wait(wait)

    def click_row(self, label, **options):
        menu = self.screen.menu
        left, top, width, pitch = menu.x, menu.y, menu.width, menu.pitch
        row = next(row for row, shown in enumerate(menu.labels) if label in shown)
        self.click(left + width // 2, top + pitch * row + 5, **options)

    def click_card(self, card, **options):
        grid = next(sprite.grid for sprite in self.parts.scene.hand if sprite.card == card)
        self.click(grid.x + 12, grid.y + 17, **options)

    def wait_for(self, done):
        """Until the very moment, so that a click falls inside the game's guards."""
        for _ in range(2000):
            if self.game.navigator.screens and done():
                return
            self.wait(10)
        raise AssertionError(f"stalled at {self.at}")

    def wait_for_turn(self):
        self.wait_for(lambda: self.at != "Table" or self.choosing)


@pytest.fixture
def clicker():
    """Boots to the title, or with a match into it."""
    players = []

    def boot(match=None, opponent=1, **options):
        player = Clicker(nvm=saved(match, opponent), usb=True, **options)
        players.append(player)
        player.pointer = attach_pointer(player)
        player.wait(300)
        if match:
            player.click_row("Continue")
            player.wait_for_turn()
        return player

    yield boot
    for player in players:
        player.power_off()
        assert not player.failed, player.console
