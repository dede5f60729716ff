"""Cards and tricks.

A card is a number from 0 to 51, in the order of a sorted hand: clubs, diamonds, spades up to the
king, hearts, and last the ace of spades. So the trumps are one run, weakest first.

A move is a card, or ACE_AS_TRUMP. Leading plain ACE declares it a spade.
"""

CLUBS = 0
DIAMONDS = 1
SPADES = 2
HEARTS = 3
TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING = range(12)

FIRST_TRUMP = 38
ACE = 51
ACE_AS_TRUMP = 52
NO_CARD = -1

# Both are indexed by move. SUIT is the suit that a lead asks for; RANK 12 is an ace.
SUIT = b"\0" * 13 + b"\1" * 13 + b"\2" * 12 + b"\3" * 13 + b"\2\3"
RANK = bytes(range(13)) * 2 + bytes(range(12)) + bytes(range(13)) + b"\x0c\x0c"


def card_of(move: int) -> int:
    return ACE if move == ACE_AS_TRUMP else move


def card_at(suit: int, rank: int) -> int:
    if suit == HEARTS:
        return FIRST_TRUMP + rank
    return ACE if suit == SPADES and rank == 12 else 13 * suit + rank


# The one place that says what a card is worth.
SCORING = {
    card_at(HEARTS, TWO): 5,
    card_at(HEARTS, TEN): 5,
    card_at(HEARTS, JACK): 5,
    card_at(CLUBS, TWO): -5,
    card_at(CLUBS, TEN): -5,
    card_at(CLUBS, JACK): -5,
    card_at(SPADES, TWO): 1,
    card_at(SPADES, TEN): 1,
    card_at(SPADES, JACK): 1,
    ACE: 1,
    card_at(DIAMONDS, SIX): 1,
}
POINTS = tuple([SCORING.get(card_of(move), 0) for move in range(ACE_AS_TRUMP + 1)])  # by move
DEAL_POINTS = sum(SCORING.values())  # what the two seats' points add up to


def follows(lead: int, card: int) -> bool:
    """The ace of spades follows both spades and hearts."""
    return SUIT[card] == SUIT[lead] or (card == ACE and SUIT[lead] == HEARTS)


def legal_moves(hand: list[int], lead: int) -> list[int]:
    """What a sorted hand may play, in order. `lead` is NO_CARD for the leader."""
    if lead == NO_CARD:
        return hand + [ACE_AS_TRUMP] if ACE in hand else hand[:]
    return (
        [card for card in hand if follows(lead, card)]
        or [card for card in hand if card >= FIRST_TRUMP]
        or hand[:]
    )


def reply_wins(lead: int, reply: int) -> bool:
    return reply > lead and (reply >= FIRST_TRUMP or SUIT[reply] == SUIT[lead])


def move_name(move: int, leading: bool = False) -> str:
    """Such as TH for the ten of hearts. A led ace of spades is AS/S or AS/H."""
    return move_names(bytes((move,)), leading)


def move_names(moves: bytes, leading: bool = True) -> str:
    """The names of moves made in turn, run together. In bytes: small strings are slow to make."""
    text = bytearray()
    for move in moves:
        text.append(b"23456789TJQKA"[RANK[move]])
        text.append(b"CDSH"[SUIT[card_of(move)]])
        if move >= ACE and leading:
            text.extend(b"/S" if move == ACE else b"/H")
        leading = not leading
    return text.decode()


def parse_move(name: str) -> int:
    """The reverse of move_name. Raises ValueError for anything else."""
    if name in ("AS/S", "AS/H"):
        return ACE if name == "AS/S" else ACE_AS_TRUMP
    if len(name) != 2:
        raise ValueError(name)
    return card_at("CDSH".index(name[1]), "23456789TJQKA".index(name[0]))
