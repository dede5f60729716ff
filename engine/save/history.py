"""The last finished deals, and what the player's choices cost in them."""

from engine.save.savedgame import DEAL_SIZE, UNKNOWN, SavedGame, unpacked
from engine.save.sections import (
    AT_ONCE,
    HABITS,
    HISTORY,
    IN_PASSING,
    LOSSES,
    Sections,
    add_row,
    rows,
)


def last_deals(save: Sections) -> "list[SavedGame]":
    """Oldest first."""
    return [unpacked(row) for row in rows(save, HISTORY)]


def last_deal(save: Sections) -> "SavedGame | None":
    data = save.get(HISTORY)
    return unpacked(data[-DEAL_SIZE:]) if data else None


def losses(save: Sections) -> bytes:
    """In tenths of a point, for the last deals that count for the skill figure."""
    return save.get(LOSSES)


def habit_losses(save: Sections) -> "list[bytes]":
    """For each of the last deals that count, its loss by habit."""
    return rows(save, HABITS)


def counts_for_skill(deal: SavedGame) -> bool:
    return deal.terms.is_fair() and not deal.deal_helped


def to_be_priced(save: Sections) -> "list[SavedGame]":
    """Hand the coach the deals whose cost is still unknown, oldest first."""
    save.unpriced = False
    return [deal for deal in last_deals(save) if deal.loss == UNKNOWN and deal.terms.has_level()]


def deal_ended(save: Sections, game: SavedGame) -> None:
    deal = SavedGame(game.terms, game.number, game.moves[-52:])
    deal.points, deal.deal_helped = game.points, game.deal_helped
    add_row(save, HISTORY, deal.packed(), AT_ONCE)
    save.unpriced = True


def deal_priced(
    save: Sections, deal: SavedGame, costliest: int, loss: int, by_habit: bytes
) -> None:
    """Note what one of the last deals cost. It counts even if it has left the list meanwhile."""
    deals, unpriced = rows(save, HISTORY), deal.packed()
    deal.costliest, deal.loss = costliest, loss
    if unpriced in deals:
        deals[deals.index(unpriced)] = deal.packed()
        save.put(HISTORY, b"".join(deals), IN_PASSING)
    if counts_for_skill(deal):
        add_row(save, LOSSES, bytes((loss,)), IN_PASSING)
        add_row(save, HABITS, by_habit, IN_PASSING)
