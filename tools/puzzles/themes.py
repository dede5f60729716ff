"""Why the right card is right. Each theme is a test, and the first that passes names a puzzle."""

from collections.abc import Callable
from typing import NamedTuple

from engine.rules.cards import ACE, FIRST_TRUMP, NO_CARD, POINTS, SUIT, card_of, reply_wins
from tools.puzzles.position import Position, best_line, best_move, margin, margin_of


class Choice(NamedTuple):
    position: Position
    right: int
    obvious: int


def _first_trick(position: Position, move: int) -> tuple[int, Position]:
    """The swing of this move's trick and the position after it, against the best reply."""
    swing, after = position.after(move)
    return after.after(best_move(after)) if position.lead == NO_CARD else (swing, after)


def _lead_matters(after: Position) -> bool:
    """Whether I would be worse off if the other seat had to lead to the next trick."""
    return margin(after._replace(my_turn=not after.my_turn)) < margin(after)


def _costs_them_a_trump(choice: Choice) -> bool:
    """Whether they must play a trump, and would beat the goal if they could keep it."""
    position, right, _ = choice
    if position.lead != NO_CARD:
        return False
    led = position.after(right)[1]
    if min(led.moves()) < FIRST_TRUMP:
        return False
    return any(margin_of(led, card) < margin(led) for card in led.theirs if card < FIRST_TRUMP)


def declare(choice: Choice) -> bool:
    """The ace is led, and its other declaration fails."""
    return choice.position.lead == NO_CARD and choice.right >= ACE


def sacrifice(choice: Choice) -> bool:
    """The trick costs me points that the obvious card would not."""
    position, right, obvious = choice
    after = position.after(right)[1]
    reply = right if position.lead != NO_CARD else best_move(after)
    given = _swing_in_doubt(position, right, reply)
    replies = [obvious] if position.lead != NO_CARD else position.after(obvious)[1].moves()
    return given < min(0, *(_swing_in_doubt(position, obvious, other) for other in replies))


def _swing_in_doubt(position: Position, move: int, reply: int) -> int:
    """The first trick's swing, without the ace's own point: its holder gets that in any case."""
    leading = position.lead == NO_CARD
    lead = move if leading else position.lead
    stake = sum(POINTS[card] for card in (lead, reply) if card < ACE)
    return stake if reply_wins(lead, reply) != leading else -stake


def force(choice: Choice) -> bool:
    return choice.right < FIRST_TRUMP and _costs_them_a_trump(choice)


def draw(choice: Choice) -> bool:
    return choice.right >= FIRST_TRUMP and _costs_them_a_trump(choice)


def catch(choice: Choice) -> bool:
    """The obvious card is kept, and later beats a scoring card that the right one could not."""
    position, right, obvious = choice
    for before, move in list(best_line(position, right))[2:]:
        if before.lead != NO_CARD:
            mine, theirs = (move, before.lead) if before.my_turn else (before.lead, move)
            kept = card_of(mine) == card_of(obvious) and POINTS[theirs] > 0
            if kept and reply_wins(theirs, mine) and not reply_wins(theirs, right):
                return True
    return False


def keep_low(choice: Choice) -> bool:
    """A lower card of the same suit and points would end the trick the same way, and yet fails."""
    position, right, _ = choice
    swing, after = _first_trick(position, right)
    for low in position.moves():
        if low < right < ACE and (SUIT[low], POINTS[low]) == (SUIT[right], POINTS[right]):
            other_swing, other = _first_trick(position, low)
            if (other_swing, other.my_turn) == (swing, after.my_turn):
                return True
    return False


def lose_lead(choice: Choice) -> bool:
    """The right card loses the trick, the obvious one wins it, and leading next would cost me."""
    position, right, obvious = choice
    after = _first_trick(position, right)[1]
    return not after.my_turn and _first_trick(position, obvious)[1].my_turn and _lead_matters(after)


def take_lead(choice: Choice) -> bool:
    """The right card wins the trick, the obvious one loses it, and I need to lead next."""
    position, right, obvious = choice
    after = _first_trick(position, right)[1]
    return after.my_turn and not _first_trick(position, obvious)[1].my_turn and _lead_matters(after)


THEMES: dict[str, Callable[[Choice], bool]] = {
    "declare": declare,
    "sacrifice": sacrifice,
    "low": keep_low,
    "catch": catch,
    "force": force,
    "draw": draw,
    "exit": lose_lead,
    "win": take_lead,
}


def theme_of(choice: Choice) -> str | None:
    return next((name for name, holds in THEMES.items() if holds(choice)), None)
