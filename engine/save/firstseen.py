"""Gives a save that has no list of seen numbers the ones that its other lists know."""

from engine.save import days, duels, games, history, seen
from engine.save.sections import Sections


def fill_seen(save: Sections) -> None:
    answered = [duel.terms.seed for duel in duels.kept(save) if duel.mine is not None]
    dates = [days.number_of(day) | seen.ON_ITS_DAY for day in days.played(save)]
    begun = [seen.entry_for(one.terms) for one in history.last_deals(save) + games.unfinished(save)]
    seen.add(save, answered + dates + begun)
    save.changed = save.due = False  # the next start can do this again
