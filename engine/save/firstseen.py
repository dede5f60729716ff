"""Gives a save that has no list of seen numbers the ones that its other lists know."""

from engine.rules.terms import DRAWN
from engine.save import days, duels, games, history, seen
from engine.save.sections import HISTORY, Sections


def fill_seen(save: Sections) -> None:
    """Such a save does not mark its second tries as helped, so that is done here too."""
    deals, unfinished = history.last_deals(save), games.unfinished(save)
    played: "list[int]" = []
    for deal in deals:
        if deal.number == 1 and deal.terms.origin != DRAWN and deal.terms.seed in played:
            deal.deal_helped = True
            save.put(HISTORY, b"".join([each.packed() for each in deals]))
        played.append(deal.terms.seed)
    answered = [duel.terms.seed for duel in duels.kept(save) if duel.mine is not None]
    dates = [days.number_of(day) for day in days.played(save)]
    for game in unfinished:
        again = game.terms.seed in played + answered + dates
        if again and game.terms.origin != DRAWN and len(game.moves) < 52:
            games.helped(save, game)
    seen.add(save, answered + dates + [seen.entry_for(game.terms) for game in deals + unfinished])
    save.changed = save.due = False  # the next start can do this again
