"""The last finished deals, and what the player's choices cost in them."""

from engine.save.savedgame import DEAL_SIZE, UNKNOWN, SavedGame, unpacked
from engine.save.sections import AT_ONCE, AT_REST, HABITS, HISTORY, LOSSES, Sections, add_row, rows

MOST_DEALS = 10
MOST_LOSSES = 20
HABITS_SIZE = 6  # a byte for each habit that the coach knows


def last_deals(save: Sections) -> "list[SavedGame]":
    """Oldest first."""
    return [unpacked(row) for row in rows(save, HISTORY, DEAL_SIZE)]


def last_deal(save: Sections) -> "SavedGame | None":
    data = save.get(HISTORY)
    return unpacked(data[-DEAL_SIZE:]) if data else None


def losses(save: Sections) -> bytes:
    """In tenths of a point, for the last deals that count for the skill figure."""
    return save.get(LOSSES)


def habit_losses(save: Sections) -> "list[bytes]":
    """For each of the last deals that count, its loss by habit."""
    return rows(save, HABITS, HABITS_SIZE)


def counts_for_skill(deal: SavedGame) -> bool:
    return deal.terms.is_fair() and not deal.deal_helped


def deal_ended(save: Sections, game: SavedGame) -> None:
    deal = SavedGame(game.terms, game.number, game.moves[-52:])
    deal.points, deal.deal_helped = game.points, game.deal_helped
    add_row(save, HISTORY, deal.packed(), MOST_DEALS)


def deal_priced(
    save: Sections, moves: bytes, costliest: int, loss: int, by_habit: bytes
) -> "SavedGame | None":
    """Note what the deal of these moves cost. Returns that deal, if this is news."""
    deals = rows(save, HISTORY, DEAL_SIZE)
    for index in range(len(deals) - 1, -1, -1):
        deal = unpacked(deals[index])
        if deal.moves == moves and deal.loss == UNKNOWN and deal.terms.has_level():
            deal.costliest, deal.loss = costliest, loss
            deals[index] = deal.packed()
            # With all else on the chip the player is resting, and may switch off at any time.
            save.put(HISTORY, b"".join(deals), AT_REST if save.changed else AT_ONCE)
            if counts_for_skill(deal):
                add_row(save, LOSSES, bytes((loss,)), MOST_LOSSES)
                add_row(save, HABITS, by_habit, MOST_LOSSES)
            return deal
    return None
