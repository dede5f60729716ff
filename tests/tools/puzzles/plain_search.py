"""The rules and a full search, from docs/rules.md, on cards as text. It imports nothing of ours."""

from functools import cache

RANKS = "23456789TJQKA"
POINTS = {
    **dict.fromkeys(("2H", "TH", "JH"), 5),
    **dict.fromkeys(("2C", "TC", "JC"), -5),
    **dict.fromkeys(("2S", "TS", "JS", "AS", "6D"), 1),
}
DECK = {rank + suit for rank in RANKS for suit in "CDSH"}


def is_trump(card):
    return card[1] == "H" or card[:2] == "AS"


def plays(hand, led):
    if led == "-":
        return sorted(hand - {"AS"} | ({"AS/S", "AS/H"} if "AS" in hand else set()))
    following = {
        card for card in hand if (is_trump(card) if led[-1] == "H" else card[1] == led[-1])
    }
    return sorted(following or set(filter(is_trump, hand)) or hand)


def beats(reply, led):
    if "AS" in (reply, led[:2]):
        return reply == "AS"
    if reply[1] == led[1]:
        return RANKS.index(reply[0]) > RANKS.index(led[0])
    return reply[1] == "H"


@cache
def outcomes(mine, theirs, led, my_turn=True):
    """For each legal play, the points that I go on to take when both play best."""
    results = {}
    for play in plays(mine if my_turn else theirs, led):
        hands = mine - {play[:2]}, theirs - {play[:2]}
        if led == "-":
            taken, i_play, next_led = 0, not my_turn, play
        else:
            i_play, next_led = beats(play, led) == my_turn, "-"
            taken = POINTS.get(play, 0) + POINTS.get(led[:2], 0) if i_play else 0
        rest = outcomes(*hands, next_led, i_play).values()
        results[play] = taken + (max if i_play else min)(rest, default=0)
    return results
