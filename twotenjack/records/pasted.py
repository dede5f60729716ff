"""Finds the last game in a record, a link or a console's log, which may be quoted or wrapped."""

import re
import unicodedata
from urllib.parse import unquote

from engine.rules.record import ONE_DEAL
from engine.rules.terms import OPPONENTS
from extras.duels import link
from twotenjack.errors import UserError

EXAMPLE = "346847-normal-7H8H6C2C"

# The board's status bar, and a terminal's colours.
_CODES = re.compile(r"\x1b\]0;[^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b\[[0-?]*[@-~]")
_QUOTING = re.compile(r"^[ >]+", re.MULTILINE)
_SUIT_SIGNS = {**dict(zip("♣♦♥♠♧♢♡♤", "CDHSCDHS", strict=True)), "\ufe0f": ""}

# A start takes the first digit of its number with it, so that the number is no second start.
_START = re.compile(
    rf"(?:%23|\b)(?P<kind>{'|'.join(link.KINDS)})(?:=3D|=|%3D)(?P<link>\D{{0,20}}\d?)"
    r"|record[\s:]*(?P<logged>\d|\.\.\.)|^(?P<empty>record)\s*\Z"
    rf"|(?<!\d)(?P<bare>\d{{6}})(?= ?- ?[{''.join(name[0] for name in OPPONENTS)}])",
    re.IGNORECASE | re.MULTILINE,
)
_CARD = r"(?:(?:10|[2-9TJQKA])[CDHS](?:/[SH])?)"
# A line may wrap anywhere, so the next may begin and end in mid-card.
_WRAPPED = rf"\n(?!\n)(?:0?[CDHS])?(?:/[SH])?{_CARD}*(?:10?|[2-9TJQKA]|/)?(?=\n)"
# Spaces are gone by then: two cards, one that is no part of a word, or one that begins a line.
_MORE = rf"{_CARD}{{2,}}|(?<![^\W\d]){_CARD}(?![^\W\d])|(?<=\n){_CARD}"
_RECORD = re.compile(
    r"(?:\d\n?){{1,6}}(?:{})(?:\n?{})?(?P<plays>.*)(?:{})*".format(
        "|".join(map(r"\n?".join, OPPONENTS)), r"\n?".join(ONE_DEAL), _WRAPPED
    ),
    re.IGNORECASE,
)


def begins_a_game(text: str) -> bool:
    return bool(_START.search(_plain(text)))


def last_game(text: str) -> tuple[str, str]:
    """The kind of link, or "" for a record, and the text from where that game begins."""
    text, kind, start = _plain(text), "", 0
    for found in _START.finditer(text):
        kind, start = (found["kind"] or "").lower(), found.start(found.lastgroup or 0)
    return kind, unquote(text[start:]) if kind else text[start:]


def take_record(text: str) -> tuple[str, str]:
    """The record that a text begins with, and the reason, if any, to doubt that it is whole."""
    # An ellipsis is the board's sign for a record that it could not finish, and a chat's too.
    lines = re.sub(r"(?:\.\n?){2}\.+", "\n…", text)
    lines = re.sub(r"""["'`\u2018-\u201f«»*()<>]""", "\n", lines)  # these close a quotation
    found = _RECORD.match(re.sub(r"[- ,;.!?]", "", lines).lstrip() + "\n")
    if not text.strip():
        raise UserError(f"no record was given. One looks like {EXAMPLE}")
    if not found:
        raise UserError(
            f"{text.strip()[:30]!r} does not start like a record, or was cut short. One has a "
            f"match number and an opponent ({', '.join(OPPONENTS)}), as in {EXAMPLE}"
        )
    record, rest = found[0].replace("\n", ""), found.string[found.end() :]
    if len(record) > link.LONGEST:
        raise UserError(f"a record is at most {link.LONGEST:,} characters long")
    if rest.lstrip().startswith("…"):
        return record, "the record was cut short: it ends in '...'. Pause prints it again."
    # "ah" and "as" are words, unless the record too is in lower case.
    case = re.IGNORECASE if re.search("[cdhs]", found["plays"]) else 0
    if more := re.search(_MORE, rest, case):
        return record, (
            f"cannot tell whether {more[0][:30]!r} is more of the record. "
            "Give the whole record on one line, with nothing after it."
        )
    return record, ""


def _plain(text: str) -> str:
    """The text as a screen shows it, unquoted, with one kind of dash, space and line end."""
    text = re.sub(r"\r*\n|\r", "\n", _CODES.sub("", text))
    text = text.translate({ord(letter): _plain_letter(letter) for letter in set(text)})
    return _QUOTING.sub("", text)


def _plain_letter(letter: str) -> str:
    kind = unicodedata.category(letter)
    if letter.isspace():
        return letter if letter == "\n" else " "
    if kind == "Pd" or letter == "\u2212":
        return "-"
    if kind in ("Cc", "Cf"):
        return ""
    return _SUIT_SIGNS.get(letter, unicodedata.normalize("NFKC", letter))
