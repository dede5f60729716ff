"""The part of a link after its #. docs/dev/formats.md gives each form.

A link is its kind, a seal and a body. The seal holds the body's length and a check. It comes first
and is all letters, where the first releases' links began with a digit. So no first part of a link
is a whole link of any form.
"""

from binascii import crc32

from engine.rules.record import read_record, write_record
from engine.rules.terms import DUEL, OPPONENTS, Terms
from extras.duels.attempt import Attempt, attempt_of

CHALLENGE, RECORD, DUEL_LINK, REPLY = KINDS = ("challenge", "record", "duel", "reply")
LONGEST = 10000

_SEAL_DIGITS = "bcdfghjkmnpqrstv"  # with no vowel, a seal spells no word
_LENGTH_SIZE = 3
_CHECK_SIZE = 5
_SEAL_SIZE = _LENGTH_SIZE + _CHECK_SIZE
_KEPT = "0123456789abcdefghijklmnopqrstuvwxyz-/"  # anything else was added on the way
_LATER_DEAL = "-deal"
_LAST_DEAL = 99
_NAME_MARK = "n"


def write_link(kind: str, attempts: "list[Attempt]") -> str:
    """A reply has the challenger's attempt and then the friend's. Each other kind has one."""
    attempt, terms = attempts[0], attempts[0].terms
    if kind in (DUEL_LINK, REPLY):
        pieces = [f"{terms.seed:06d}", OPPONENTS[terms.opponent]]
        body = "-".join(pieces + [_write_attempt(one) for one in attempts])
    elif kind == CHALLENGE:
        # A later deal has no number of its own, so this is the whole of its match.
        body = "".join(
            write_record(terms if attempt.first == 1 else Terms(terms.seed, terms.opponent))
        )
    else:
        body = "".join(write_record(terms, attempt.moves))
        body += _LATER_DEAL + str(attempt.first) if attempt.first > 1 else ""
    return kind + "=" + _seal(kind, body.lower()) + "-" + body


def read_link(kind: str, text: str) -> "list[Attempt]":
    """`text` follows the =. Raises ValueError, with the cause, unless it is whole and legal."""
    if len(text) > LONGEST:
        raise ValueError("it is too long")
    if kind not in KINDS:
        raise ValueError("it is of no known kind")
    # A message may have folded the link, or ended its sentence with it.
    text = "".join(text.split()).lower()
    if is_unsealed(kind, text):
        body = text.rstrip(".,;:!?)")
    else:
        body = _unsealed(kind, "".join([letter for letter in text if letter in _KEPT]))
    return _read_duel(kind, body) if kind in (DUEL_LINK, REPLY) else [_read_game(kind, body)]


def is_link(kind: str) -> bool:
    """Whether a link was meant, though it may be cut within its kind. If not, it is an anchor."""
    return bool(kind) and any(whole.startswith(kind) for whole in KINDS)


def is_unsealed(kind: str, text: str) -> bool:
    """Whether it is a link as the first releases wrote them."""
    return kind in (CHALLENGE, RECORD) and text.lstrip().lstrip("-")[:1].isdigit()


def _seal(kind: str, body: str) -> str:
    check = crc32((kind + body).encode())
    return _letters(len(body), _LENGTH_SIZE) + _letters(check, _CHECK_SIZE)


def _letters(number: int, size: int) -> str:
    """The number's lowest hexadecimal digits, in the letters of a seal."""
    return "".join([_SEAL_DIGITS[number >> 4 * place & 15] for place in range(size - 1, -1, -1)])


def _unsealed(kind: str, text: str) -> str:
    """The seal says where the body ends, so whatever follows it does no harm."""
    length = 0
    for letter in text[:_LENGTH_SIZE]:
        length = 16 * length + _SEAL_DIGITS.find(letter)
    body = text[_SEAL_SIZE + 1 :][:length]
    if not text.startswith(_seal(kind, body) + "-"):
        raise ValueError("it was cut short or changed on its way")
    return body


def _read_game(kind: str, body: str) -> Attempt:
    body, later, number = body.partition(_LATER_DEAL)
    terms, moves = read_record(body)
    first = int(number) if later else 1
    if later and not (kind == RECORD and terms.single and 1 < first <= _LAST_DEAL):
        raise ValueError("a match has no such deal")
    if kind == CHALLENGE and moves:
        raise ValueError("a challenge has no plays")
    attempt = Attempt(terms, bytes(moves), first=first)
    if not attempt.is_legal():
        raise ValueError("its plays are against the rules")
    return attempt


def _write_attempt(attempt: Attempt) -> str:
    return f"{attempt.plays():x}" + (
        _NAME_MARK + attempt.name.encode().hex() if attempt.name else ""
    )


def _read_duel(kind: str, body: str) -> "list[Attempt]":
    pieces = body.split("-")
    given, rest = read_record("-".join(pieces[:2]))
    if rest or not given.has_level() or len(pieces) != (4 if kind == REPLY else 3):
        raise ValueError("it is no duel")
    terms, attempts = Terms(given.seed, given.opponent, True, DUEL), []
    for piece in pieces[2:]:
        plays, _, name = piece.partition(_NAME_MARK)
        attempts.append(attempt_of(terms, int(plays, 16), bytes.fromhex(name).decode()))
    return attempts
