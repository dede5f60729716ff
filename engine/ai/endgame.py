"""Exact play once the stock is gone, when the unseen cards are the other hand.

The search only ever asks "can I be sure of this many more points?", and remembers the answers at
the start of each trick. It keeps its own stack, so that it can yield anywhere and needs no heap.

Cards are bits: 0 to 5 are mine, 6 to 11 theirs, and 12 is the ace of spades led as a trump.
"""

from engine.rules.cards import (
    ACE,
    ACE_AS_TRUMP,
    FIRST_TRUMP,
    NO_CARD,
    POINTS,
    SUIT,
    card_of,
    follows,
    reply_wins,
)
from engine.rules.view import UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.view import View

_MY_HAND = 63
_THEIR_HAND = 63 << 6
_AS_TRUMP = 12
_NO_LEAD = 13
_STEPS = 32  # between yields


class Solver:
    def __init__(self) -> None:
        # The two hands are the same size as a trick starts, so only 924 pairs of them can occur.
        # A pair's number is row[mine] + column[theirs].
        self.row = [0] * 64
        self.column = bytearray(64)
        sizes = bytearray(64)  # by hand, its number of cards
        hands = bytearray(7)  # by size, how many hands there are
        for hand in range(64):
            size = sizes[hand] = sizes[hand >> 1] + (hand & 1)
            self.column[hand] = hands[size]
            hands[size] += 1
        pairs = 0
        for hand in range(64):
            self.row[hand] = pairs
            pairs += hands[sizes[hand]]
        # For each pair and leader, four bits say how far the result is known to be above the worst
        # possible, and four how far below the best. Stopping at 15 only makes a bound less tight.
        self.bounds = bytearray(2 * pairs)
        self.blank = bytes(len(self.bounds) // 24)
        self.cards = [NO_CARD] * 13
        # By card: its points, those again if below 0, and the cards that follow it and beat it.
        self.points = [0] * 13
        self.penalties = [0] * 13
        self.followers = [0] * 13
        self.beaters = [0] * 13
        # A card plays just like its twin, once the other hand's cards between the two are gone.
        self.twin = [0] * 13
        self.between = [0] * 13
        self.trumps = self.ace = self.left = self.gains = self.losses = 0
        self.lead = _NO_LEAD
        self.stack = [0] * (13 * 7)

    def solve(self, view: "View", moves: list[int]) -> "Generator[None, None, tuple[int, int]]":
        """The first of the best of `moves`, and the points that it makes sure of from here on."""
        yield from self._set_up(view)
        best, sure = moves[0], self.losses
        for move in moves:
            index = self.cards.index(move)
            most = self.gains
            need = sure + 1  # most moves are no better than the best so far: ask that first
            while sure < most:
                if (yield from self._reaches(index, need)):
                    best, sure = move, need
                else:
                    most = need - 1
                need = (sure + most + 1) // 2
        return best, sure

    def _set_up(self, view: "View") -> "Generator[None, None, None]":
        bounds, blank, cards = self.bounds, self.blank, self.cards
        for start in range(0, len(bounds), len(blank)):
            bounds[start : start + len(blank)] = blank
        led = card_of(view.lead)
        theirs = [card for card in range(52) if view.places[card] == UNSEEN or card == led]
        size = len(theirs)
        self.left = ((1 << size) - 1) * 65
        self.trumps = self.ace = self.gains = self.losses = 0
        for index in range(6):
            cards[index] = view.hand[index] if index < size else NO_CARD
            cards[index + 6] = theirs[index] if index < size else NO_CARD
        cards[_AS_TRUMP] = ACE_AS_TRUMP
        self.lead = _NO_LEAD if led == NO_CARD else cards.index(view.lead)
        for index in range(13):
            if not index & 1:
                yield
            if cards[index] != NO_CARD:
                self._describe(index)

    def _describe(self, index: int) -> None:
        cards = self.cards
        card = cards[index]
        points = self.points[index] = POINTS[card]
        self.penalties[index] = min(points, 0)
        if index != _AS_TRUMP:
            self.gains += max(points, 0)
            self.losses += min(points, 0)
            if card >= FIRST_TRUMP:
                self.trumps |= 1 << index
            if card == ACE:
                self.ace = 1 << index
        followers = beaters = twin = between = 0
        floor = card
        for other in range(index - index % 6, index):
            if card < ACE and SUIT[cards[other]] == SUIT[card] and POINTS[cards[other]] == points:
                twin, floor = 1 << other, cards[other]
        for other in range(12):
            reply = cards[other]
            if reply != NO_CARD and other // 6 != index // 6:
                if follows(card, reply):
                    followers |= 1 << other
                if reply_wins(card, reply):
                    beaters |= 1 << other
                if floor < reply < card:
                    between |= 1 << other
        self.followers[index] = followers
        self.beaters[index] = beaters
        self.twin[index] = twin
        self.between[index] = between

    def _reaches(self, index: int, need: int) -> "Generator[None, None, bool]":
        """Whether playing the card at `index` makes sure of `need` points.

        One long function, because calls and attributes would double its time on the board.
        """
        stack, bounds = self.stack, self.bounds
        points, penalties, beaters = self.points, self.penalties, self.beaters
        twin, between, ace = self.twin, self.between, self.ace
        # `left` holds the cards of this trick too; `gains` and `losses` add up its points.
        left, lead = self.left, self.lead
        gains, losses = self.gains, self.losses
        mine = True
        untried = top = steps = 0
        while True:
            if not steps:
                steps = _STEPS
                yield
            steps -= 1
            stack[top] = untried
            stack[top + 1] = left
            stack[top + 2] = lead
            stack[top + 3] = mine
            stack[top + 4] = need
            stack[top + 5] = gains
            stack[top + 6] = losses
            top += 7
            answer = None
            if lead == _NO_LEAD:
                lead, mine = index, not mine
                hand = left & (_MY_HAND if mine else _THEIR_HAND)
                untried = hand & self.followers[lead] or hand & self.trumps or hand
            else:
                left ^= 1 << index | (ace if lead == _AS_TRUMP else 1 << lead)
                if not beaters[lead] >> index & 1:
                    mine = not mine
                stake = points[lead] + points[index]
                lost = penalties[lead] + penalties[index]
                gains -= stake - lost
                losses -= lost
                if mine:
                    need -= stake
                lead = _NO_LEAD
                known = bounds[(self.row[left & 63] + self.column[left >> 6]) * 2 + mine]
                if need <= losses + (known & 15):
                    answer = True
                elif need > gains - (known >> 4):
                    answer = False
                else:
                    untried = left & (_MY_HAND if mine else _THEIR_HAND)
                    if untried & ace:
                        untried |= 1 << _AS_TRUMP
            # Go back past each position that the answer settles, or that has no move left.
            while answer is not None:
                top -= 7
                if not top:
                    return answer
                untried = stack[top]
                left = stack[top + 1]
                lead = stack[top + 2]
                mine = stack[top + 3] == 1
                need = stack[top + 4]
                if untried and answer != mine:
                    gains = stack[top + 5]
                    losses = stack[top + 6]
                    break
                if lead == _NO_LEAD:
                    slot = (self.row[left & 63] + self.column[left >> 6]) * 2 + mine
                    if answer:
                        bounds[slot] = bounds[slot] & 0xF0 | min(15, need - stack[top + 6])
                    else:
                        bounds[slot] = bounds[slot] & 15 | min(15, stack[top + 5] - need + 1) << 4
            # Take the next card, and strike out those below it that would play alike.
            choice = untried
            if lead != _NO_LEAD:
                choice = (
                    untried & (beaters[lead] if points[lead] >= 0 else ~beaters[lead]) or untried
                )
            index = 5 if mine and choice < 64 else _AS_TRUMP
            while not choice >> index & 1:
                index -= 1
            untried ^= 1 << index
            alike = index
            while untried & twin[alike] and not left & between[alike]:
                bit = twin[alike]
                untried ^= bit
                while 1 << alike != bit:
                    alike -= 1
