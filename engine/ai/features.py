"""What the network is told: each fact about a position or a move picks one row of its table.

The trainer compiles these same functions, so they take only numbers and flat buffers. A list of
rows is a buffer whose first item counts the rest. The ace of spades is a heart here, except when
it is led as a spade. Any change to this file calls for new weights.
"""

from engine.rules.cards import ACE, FIRST_TRUMP, HEARTS, NO_CARD, POINTS, SUIT, reply_wins
from engine.rules.view import MINE, UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import MutableSequence, Sequence

    Numbers = Sequence[int]
    Buffer = MutableSequence[int]

ROWS = 0
MOST_ROWS = 48  # room for the longest list of rows


def _table(size: int) -> int:
    global ROWS
    ROWS += size
    return ROWS - size


# Where each table starts. First those of a position:
_STOCK = _table(2 * 20)
_LENGTH = _table(4 * 5 * 8)
_THEIR_LENGTH = _table(4 * 12)
_VOID = _table(4 * 7)
_RECENT = _table(4 * 16)
_LAST_PLAY = _table(2 * 52)
_SCORER = _table(11 * 2 * 4)
_HELD = _table(52)
_HELD_RANK = _table(4 * 8 * 4)
_LEAD = _table(53)
# Then those of a move, most of them by its kind: its suit, and whether it leads.
_MOVE = _table(2 * 53)
_RANK = _table(8 * 8 * 4)
_NEIGHBOURS = _table(8 * 3 * 3)
_FIVES_AROUND = _table(4 * 9 * 4)
_SUIT_VOID = _table(8 * 4 * 4)
_SUIT_LENGTH = _table(8 * 12)
_SUIT_RECENT = _table(4 * 16)
_ODDS = _table(5 * 6 * 6)
_STAKE = _table(2 * 21)
_REPLY = _table(2 * 4 * 4)

# The parts of a tally. The first two are by card: unseen, and held, cards below it in its suit.
_MY_BELOW = 52
_UNSEEN = 104  # the rest are by suit
_MINE = 108
_EXPECTED = 112  # how many cards they hold on average, in quarters
_PLAYED = 116  # a bit for each of the last four tricks in which they played the suit
TALLY_SIZE = 120

_BUCKET = b"\0\1\2\3\4\5\5\6\6\7\7\7\7\7\7"  # big counts need not be told apart
_PHASE = b"\0\0\0\1\1\1\2\2\2\2\2\2\3\3\3\3\3\3\3\3\3"  # by tricks left in the stock
_STALENESS = b"\0\0\1\2\2\3\3"  # of a void, by the most cards that they can hold since
FIVES = b"\x00\x08\x09\x26\x2e\x2f"  # the -5 clubs, then the +5 hearts
_SCORERS = FIVES + b"\x11\x1a\x22\x23\x33"  # and the +1s


def add(rows: "Buffer", row: int) -> None:
    rows[0] += 1
    rows[rows[0]] = row


def suit_of(card: int) -> int:
    return HEARTS if card >= FIRST_TRUMP else SUIT[card]


def count_cards(tally: "Buffer", places: "Numbers", most: "Numbers", stock: int) -> None:
    """Fill in the tally. `places` and `most` are a view's `places` and `their_most`."""
    unseen = 0
    for suit in range(4):
        tally[_UNSEEN + suit] = tally[_MINE + suit] = tally[_PLAYED + suit] = 0
    for card in range(52):
        suit = suit_of(card)
        tally[card] = tally[_UNSEEN + suit]
        tally[_MY_BELOW + card] = tally[_MINE + suit]
        if places[card] == UNSEEN:
            tally[_UNSEEN + suit] += 1
            unseen += 1
        elif places[card] == MINE:
            tally[_MINE + suit] += 1
    for suit in range(4):
        share = 4 * (most[suit] if stock else 6) * tally[_UNSEEN + suit]
        tally[_EXPECTED + suit] = min((share + unseen - 1) // max(unseen, 6), 11)


def history_rows(rows: "Buffer", tally: "Buffer", moves: "Numbers", count: int) -> None:
    """Their plays in the last four tricks, which hint at what they have left."""
    they_led = count & 1
    at = count - they_led
    for age in range(min(4, at // 2)):
        at -= 2
        if reply_wins(moves[at], moves[at + 1]):
            they_led ^= 1
        card = min(moves[at + 1 - they_led], ACE)
        suit = suit_of(card)
        if not tally[_PLAYED + suit]:
            add(rows, _LAST_PLAY + they_led * 52 + card)
        tally[_PLAYED + suit] |= 1 << age


def position_rows(
    rows: "Buffer", tally: "Numbers", places: "Numbers", most: "Numbers", stock: int, lead: int
) -> None:
    """What is the same for every move. The network never trains on an empty stock."""
    add(rows, _STOCK + max(stock - 2, 0) + (lead == NO_CARD))
    if lead != NO_CARD:
        add(rows, _LEAD + lead)
    for suit in range(4):
        length = min(tally[_MINE + suit], 4)
        add(rows, _LENGTH + (suit * 5 + length) * 8 + _BUCKET[tally[_UNSEEN + suit]])
        add(rows, _THEIR_LENGTH + suit * 12 + tally[_EXPECTED + suit])
        if most[suit] < 6:
            add(rows, _VOID + suit * 7 + most[suit])
        if tally[_PLAYED + suit]:
            add(rows, _RECENT + suit * 16 + tally[_PLAYED + suit])
    for index in range(11):
        where = places[_SCORERS[index]]
        if where <= MINE:
            add(rows, _SCORER + (index * 2 + where) * 4 + _PHASE[stock // 2])
    for card in range(52):
        if places[card] == MINE:
            suit = suit_of(card)
            above = _BUCKET[tally[_UNSEEN + suit] - tally[card]]
            add(rows, _HELD + card)
            add(rows, _HELD_RANK + (suit * 8 + above) * 4 + min(tally[card], 3))


def move_rows(
    rows: "Buffer",
    tally: "Numbers",
    places: "Numbers",
    most: "Numbers",
    stock: int,
    lead: int,
    move: int,
) -> None:
    card = min(move, ACE)
    suit = suit_of(card)
    leading = int(lead == NO_CARD)
    kind = suit * 2 + leading
    below = tally[card]
    above = tally[_UNSEEN + suit] - below
    lower = tally[_MY_BELOW + card]
    higher = tally[_MINE + suit] - lower - 1
    add(rows, _MOVE + leading * 53 + move)
    add(rows, _RANK + (kind * 8 + _BUCKET[above]) * 4 + min(below, 3))
    add(rows, _NEIGHBOURS + (kind * 3 + min(higher, 2)) * 3 + min(lower, 2))
    if suit == HEARTS or not suit:
        add(rows, _FIVES_AROUND + ((suit & 2) + leading) * 36 + fives_around(places, card, suit))
    if leading:
        suit = SUIT[move]
        kind = suit * 2 + 1
        add(rows, _SUIT_RECENT + suit * 16 + tally[_PLAYED + suit])
        # How many cards that beat it, and that duck it, they hold on average, in thirds.
        unseen = stock + 6
        above = min((3 * most[suit] * above + unseen - 1) // unseen, 5)
        below = min((3 * most[suit] * below + unseen - 1) // unseen, 5)
        add(rows, _ODDS + ((4 if POINTS[card] < 0 else suit) * 6 + above) * 6 + below)
    else:
        wins = int(reply_wins(lead, card))
        add(rows, _STAKE + wins * 21 + 10 + POINTS[lead] + POINTS[card])
        add(rows, _REPLY + (wins * 4 + SUIT[lead]) * 4 + suit)
    add(rows, _SUIT_VOID + (kind * 4 + _STALENESS[most[suit]]) * 4 + _PHASE[stock // 2])
    add(rows, _SUIT_LENGTH + kind * 12 + tally[_EXPECTED + suit])


def fives_around(places: "Numbers", card: int, suit: int) -> int:
    """The suit's other fives as one number: unseen above and below the card, held likewise."""
    above = below = held = 0
    for index in range(suit, suit + 3):  # clubs are suit 0 and hearts suit 3, as in _SCORERS
        five = _SCORERS[index]
        if places[five] == UNSEEN:
            if five > card:
                above += 1
            else:
                below += 1
        elif places[five] == MINE and five != card:
            held |= 1 if five > card else 2
    return (min(above, 2) * 3 + min(below, 2)) * 4 + held
