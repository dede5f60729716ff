"""What follows a deal's last card: the lines on the console, and what the save is told.

It is needed once a deal, so it is borrowed and takes no memory at other times.
"""

from engine.rules.deal import NOBODY
from engine.save import history, medals, mistakes, stats
from engine.save.medals import NO_MEDAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.device.console import Console
    from engine.rules.match import Match
    from engine.save.savedgame import SavedGame
    from engine.save.sections import Sections


def report_result(match: "Match", game: "SavedGame", save: "Sections", console: "Console") -> int:
    """Returns the medal that the deal has won, or NO_MEDAL."""
    before = medals.keep(save)
    history.deal_ended(save, game)
    stats.deal_ended(save, game)
    mistakes.deal_ended(save)
    if match.is_over() and match.winner() != NOBODY:
        stats.game_ended(save, game, match.winner() == 0)
    console.write(("deal {} {} {}".format(match.number, *match.deal.points),))
    if match.is_over() and not match.terms.single:
        console.write(("match over {} {}".format(*match.totals),))
    return max([new if new > old else NO_MEDAL for old, new in zip(before, medals.keep(save))])
