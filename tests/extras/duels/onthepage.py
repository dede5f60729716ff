"""The game on Blinka, with what the page adds to it."""

from attempts import NORMAL, played

from engine.rules.terms import Terms
from engine.save import games
from engine.save.savedgame import SavedGame
from extras.duels.link import read_link, write_link
from tools.follower import Follower, describe
from tools.player import saved
from twotenjack.simulate.pointing import import_on

TODAY = 261226


class OnThePage(Follower):
    def __init__(self, **fields):
        super().__init__(nvm=fields.pop("nvm", None) or saved(**fields))
        self.date, self.messages = TODAY, []
        parts = import_on(self, "extras.duels.parts").PageParts
        self.page = parts(self.parts.save, lambda: self.date, self.messages.append)
        self.parts.extras = import_on(self, "extras.duels.extras").Extras(self.parts, self.page)
        self.screen.redraw()
        self.wait(100)

    def settle(self):
        super().settle()
        if hasattr(self, "page"):
            self.page.watch()

    def open(self, kind, attempts):
        text = write_link(kind, attempts).partition("=")[2]
        self.to_title()
        attempts = import_on(self, "extras.duels.link").read_link(kind, text)
        import_on(self, "extras.duels.opening").follow(self.screen, self.page, kind, attempts)
        self.settle()

    def sent(self):
        return read_link(*self.page.link("").split("="))

    def to_title(self):
        self.game.navigator.go(import_on(self, "engine.ui.screen").to("engine.ui.screens.title"))
        self.wait(100)
        self.settle()

    def finish_quickly(self, chance=1):
        """Make all but the last trick of the open deal at once, and play that."""
        self.to_title()
        game = games.unfinished(self.parts.save)[-1]
        game.moves = played(chance, game.terms.seed)[:50]
        games.moved(self.parts.save, game)
        self.to_title()
        self.follow("Continue")
        self.finish_deal()
        self.follow("Result")

    def copied(self):
        """What the page's Copy buttons would share, after a reload."""
        sharing = import_on(self, "extras.duels.sharing")
        return sharing.attempt_to_share(describe(self).about, None, self.parts.save)


def game(seed, origin, chance=0, moves=52):
    return SavedGame(Terms(seed, NORMAL, True, origin), 1, played(chance, seed)[:moves]).packed()
