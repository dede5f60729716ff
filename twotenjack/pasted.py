"""Finds a record in text that has been through a terminal, mail or chat.

Any first part of a record is a legal record too, so the rules cannot tell when the end is lost.
Where it is not plain what belongs to the record, the text is refused.
"""

import itertools
import re
import unicodedata

from engine.rules.record import ONE_DEAL
from engine.rules.terms import OPPONENTS
from twotenjack.errors import UserError

LONGEST = 10_000  # characters; the longest match takes 1,400
EXAMPLE = "346847-normal-7H8H6C2C"
_REACH = 10 * LONGEST  # how far a record may spread, with its margins

# A terminal's codes. A log may spell out their escape character, or lose it.
_ESCAPE = r"(?:\x1b|\^\[|␛|\\x1b)"
_CODES = re.compile(
    rf"{_ESCAPE}?\]0;[^]\x07\x1b\n\\]{{0,200}}?(?:\x07|{_ESCAPE}?\\)"  # the board's status bar
    rf"|{_ESCAPE}(?:\[[0-?]*[@-~]|\([0B])|\[[0-9;]+[mKG]"  # colours and the cursor
    r"|(?i:</?(?:wbr|span|font|code|[biu])(?: [^<>]*)?/?>)"  # HTML's, within a line
)
_LINE_END = re.compile(r"(?:\^M|=20)?(?:\r{0,2}\n|\r)|\\r\\n|(?i:</\w+>|<(?:br|p|div)\b[^<>]*>)")
_SUIT_SIGNS = {**dict(zip("♣♦♥♠♧♢♡♤", "CDHSCDHS", strict=True)), "\ufe0f": ""}
# Quotes, brackets, markup, the end of a sentence, and an editor's sign for a wrapped line.
_MARKS = re.compile(r"""["'`\u2018-\u201f«»*_~,;.!?()\[\]<>|\\=]""")
_SIGNATURE = "--"  # in mail; the initials below it may spell a card
_DOTS_THEN_WORDS = re.compile(r"^\s*\.\.\.(?=\s*[A-Za-z][a-z]+ \w)")  # these cut nothing short

_CARD = r"(?:(?:10|[2-9TJQKA])[CDHS](?:/[SH])?)"
# A line may break anywhere, so a piece may begin and end in mid-card.
_PIECE = rf"(?:0?[CDHS])?(?:/[SH])?-*(?:{_CARD}-*)*(?:10?|[2-9TJQKA]|/)?"
_START = re.compile(
    r"(?<=\n)[^a-z\n]*?(?P<word>record(?=[ :]*(?:\d|\.\.\.|\n))|r(?:e|ec|eco|ecor)?\.\.\.)"
    r"|(?P<late>record[ :]*(?:\d{6}|\d+-|\d*\.\.\.))"
    rf"|(?<!\d)(?P<bare>\d{{6}}\s*-\s*(?:{'|'.join(OPPONENTS)})\s*-\s*(?:{ONE_DEAL}|{_CARD}))",
    re.IGNORECASE,
)
_GAP = r"[-\s]*"
_HEAD = re.compile(
    rf"(?:{_GAP}\d){{1,6}}{_GAP}(?:{'|'.join(map(_GAP.join, OPPONENTS))})"
    rf"(?:{_GAP}{_GAP.join(ONE_DEAL)})?",
    re.IGNORECASE,
)


def last_record(text: str) -> tuple[str, str]:
    """The last record with nothing around it, and why it may not be whole, if there is a reason."""
    text = f"\n{plain(text)}\n"
    start = 1
    for found in _START.finditer(text):
        start = found.start(found.lastgroup or 0)
    first, *later = text[start : start + _REACH].split("\n")
    margin = _shapes(text[text.rfind("\n", 0, start) + 1 : start][:200])
    later = [_DOTS_THEN_WORDS.sub(":", _without_margin(line, margin)) for line in later]
    lines = [first, *itertools.takewhile(lambda line: line.strip() != _SIGNATURE, later)]
    # An ellipsis is the board's sign for a record that it could not finish, and chat's too.
    rest = _MARKS.sub(" ", re.sub(r"\.(?:\s*\.){2,}", "…\n", "\n".join(lines)))
    rest = re.sub(r"(?i)^\s*" + r"\s*".join("record") + ":?", "", rest)
    head = _HEAD.match(rest)
    if not head:
        shown = first.strip() or text.strip()
        if not shown:
            raise UserError(f"no record was given. One looks like {EXAMPLE}")
        raise UserError(
            f"{shown[:30]!r} does not start like a record: a match number and an opponent "
            f"({', '.join(OPPONENTS)}), as in {EXAMPLE}"
            + (". It may have been cut short." if shown.lower().startswith("rec") else "")
        )
    record, doubt = _plays(head[0], rest[head.end() :].split("\n"))
    if len(record) > LONGEST:
        raise UserError(f"a record is at most {LONGEST:,} characters long")
    return record, doubt


def plain(text: str) -> str:
    """The text as it would look on a screen, with one kind of dash, space and line end."""
    text = _LINE_END.sub("\n", _CODES.sub("", text))
    # A dash that some program could not decode. One lost byte can never be a whole card.
    text = re.sub(r"(?<=\w)\ufffd(?=\w)", "-", text)
    return text.translate({ord(letter): _plain_letter(letter) for letter in set(text)})


def _plain_letter(letter: str) -> str:
    kind = unicodedata.category(letter)
    if letter.isspace():
        return "\n" if letter in "\n\x85\u2028\u2029" else " "
    if kind == "Pd" or letter == "\u2212":
        return "-"
    if kind in ("Cc", "Cf"):
        return ""
    return _SUIT_SIGNS.get(letter, unicodedata.normalize("NFKC", letter))


def _shapes(margin: str) -> list[str]:
    return re.findall(r"\w+|\S", re.sub(r"\d+", "0", margin))


def _without_margin(line: str, margin: list[str]) -> str:
    """Take off what the record's first line began with too: a time, a name, mail's quoting."""
    end = 0
    for shape, word in zip(margin, re.finditer(r"\w+|\S", line), strict=False):
        if _shapes(word[0]) != [shape]:
            break
        end = word.end()
    return line[end:]


def _plays(head: str, lines: list[str]) -> tuple[str, str]:
    """Add the plays to a record's head, from the rest of its line and those that it wrapped to."""
    words = lines[0].split()
    if len(words) > 1 and words[0][0] == "-" and _is_prose(words[1]):
        lines = [words[0], " ".join(words[1:]), *lines[1:]]
    record = "".join((head + lines[0]).split())
    # "ah" and "as" are words, unless the record too is in lower case.
    flags = re.IGNORECASE if re.search("[cdhs]", lines[0]) else 0
    left = [line.split() for line in lines[1:]]
    taken = 0
    for words in left:
        piece = "".join(words)
        if not re.fullmatch(_PIECE + "…?", piece, re.IGNORECASE):
            break
        if piece.upper() != piece and not flags and not re.search(r"\d", piece):
            break
        record += piece
        taken += 1
    if "…" in record:
        cure = "Pause the game, and it prints the record again."
        return record.partition("…")[0], f"the record was cut short: it ends in '...'. {cure}"
    for number, words in enumerate(left[taken:]):
        begins = number == 0 and (not taken or left[taken - 1]) and _has_cards(words[0], 1, flags)
        if begins or (words and _has_cards(words[-1], 2, flags)):
            return record, (
                f"cannot tell whether {' '.join(words)[:40]!r} is more of the record. "
                "Give the whole record on one line, with nothing after it."
            )
    return record, ""


def _is_prose(word: str) -> bool:
    """Whether a word after the record on its line is surely not a play, even a mistyped one."""
    return not re.search(r"\d|[A-Z]{2}|/", word) and not re.fullmatch(_PIECE, word, re.IGNORECASE)


def _has_cards(word: str, least: int, flags: int) -> bool:
    """Whether a word is so many cards or more, or begins with them and is no English word."""
    cards = rf"(?:0?[CDHS])?(?:/[SH])?-*(?:{_CARD}-*){{{least},}}"
    whole = re.fullmatch(_PIECE, word, flags) or re.search(r"\d", word)
    return bool(whole and re.match(cards, word, flags))
