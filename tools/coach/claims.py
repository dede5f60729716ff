"""What each reason says, as a test of any move. It is written from the English words."""

from engine.rules.cards import move_name
from tools.coach.position import ACE, Position, beats, family, height, outranks, points

Reason = tuple[str, int, int, int]

# These speak for a move by what it avoids: the card that they name is the one not played.
_OF_THE_CARD_KEPT = {"risks", "eats", "catch", "guard", "duck", "low", "high", "trump"}
_OF_THE_LEAD_AVOIDED = {"drop", "lets", "ruffed"}


def holds(position: Position, found: Reason, move: str) -> bool:
    """Whether the reason would be true, if it were given for `move`."""
    key, number = found[0].rstrip("1"), found[3]
    named, other = move_name(found[1]), move_name(max(found[2], 0))
    if key in _OF_THE_CARD_KEPT | _OF_THE_LEAD_AVOIDED:
        test = _worth_keeping if key in _OF_THE_CARD_KEPT else _bad_lead
        if key == "trump" and family(move[:2]) == "H":
            return False
        return named in position.hand and move[:2] != named and test(position, key, named, other)
    if key in ("banks", "unloads", "safe", "dares", "feeds", "offers") and move[:2] != named:
        return False
    if key in ("void", "empties", "force", "stays") and _suit_led(move) != _pip(found):
        return False
    if key in ("void", "empties", "bare", "sheds"):
        return _leaves(position, key, move[:2], other)
    if position.led:
        return _replies(position.led, key, move, number)
    return _leads(position, key, move, other)


def _suit_led(move: str) -> str:
    return move[-1]


def _pip(found: Reason) -> str:
    return move_name(found[1], True)[-1]


def _worth_keeping(position: Position, key: str, card: str, other: str) -> bool:
    out = other in position.unseen
    return {
        "risks": points(card) > 0 and position.may_lose(card),
        "eats": points(card) < 0 and position.may_win(card),
        "catch": out and points(other) > 0 and outranks(card, other),
        "guard": other in position.hand
        and points(other) == 5
        and outranks(other, card)
        and bool(position.above(other)),
        "duck": out and points(other) < 0 and outranks(other, card),
        "low": bool(position.above(card)),
        "high": bool(position.below(card)),
        "trump": family(card) == "H",
    }[key]


def _bad_lead(position: Position, key: str, card: str, other: str) -> bool:
    if position.led or other not in position.unseen:
        return False
    must_play_ace = not position.stock and card[1] == "S" and ACE in position.unseen
    return {
        "drop": points(other) < 0 and outranks(card, other),
        "lets": points(other) > 0 and outranks(other, card),
        "ruffed": points(other) == 5
        and position.may_be_trumped(card)
        and position.looks_short(card[1])
        and not must_play_ace,
    }[key]


def _leaves(position: Position, key: str, card: str, other: str) -> bool:
    """Reasons about the hand that is left."""
    rest = [held for held in position.hand if held != card]
    emptied = family(card) != "H" and all(held[1] != card[1] for held in rest)
    return {
        "void": emptied and bool(position.out(card[1])) and other in rest and points(other) == 5,
        "empties": emptied and bool(position.out(card[1])),
        "bare": family(card) == "H"
        and all(family(held) != "H" for held in rest)
        and other in rest
        and points(other) < 0,
        "sheds": other in position.unseen and points(other) < 0 and outranks(card, other),
    }[key]


def _replies(led: str, key: str, card: str, number: int) -> bool:
    wins, stake = beats(card, led), points(led) + points(card)
    return {
        "takes": wins and stake == number > 0,
        "banks": wins and points(card) > 0,
        "unloads": not wins and points(card) < 0,
        "gives": not wins and stake == -number < 0,
        "ducks": not wins and stake <= 1,
        "wins": wins,
    }[key]


def _leads(position: Position, key: str, move: str, other: str) -> bool:
    card, trump = move[:2], _suit_led(move) == "H"
    above, below = len(position.above(card)), len(position.below(card))
    out, exact = other in position.unseen, not position.stock
    trumped = position.may_be_trumped(card) and position.looks_short(card[1])
    low = above > 0 and not below if exact else above > below
    high = above == 0 if exact else above <= min(2, below)
    few = above == 0 if exact else min(above, position.most[family(card)]) <= 2
    scoring = [unseen for unseen in position.out(_suit_led(move)) if points(unseen)]
    return {
        "safe": points(card) > 0 and not position.may_lose(card),
        "dares": points(card) > 0 and few and not trumped,
        "feeds": points(card) < 0 and not position.may_win(card),
        "offers": points(card) < 0 and position.may_lose(card),
        "hunts": trump and high and out and points(other) == 5 and outranks(card, other),
        "baits": other in scoring
        and points(other) < 0
        and all(height(club) > height(card) for club in scoring),
        "covers": other in scoring
        and points(other) == 1
        and all(height(unseen) < height(card) for unseen in scoring),
        "exits": points(card) <= (1 if exact else 0) and (low or trumped),
        "force": trumped,
        "spends": trump and out and points(other) < 0,
        "draws": trump and bool(position.out("H")),
        "stays": not above and not trumped,
    }[key]
