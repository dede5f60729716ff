"""Turns what the screen writes, such as "Ⓐ plays the 9♣", into words that can be spoken."""

from engine.texts import Section
from engine.ui.kit.names import PIPS
from extras.access.texts import texts_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from extras.access.texts import Texts

_RANKS = ("10", "2", "3", "4", "5", "6", "7", "8", "9", "J", "Q", "K", "A")
_SUITS = ("clubs", "diamonds", "spades", "hearts")  # in the order of PIPS
_MARKS = {"Ⓐ": "a", "Ⓑ": "b", "◀": "left", "▶": "right", "▲": "up", "▼": "down"}
_LAYOUT = {"|": " ", "\t": ", ", " · ": ", ", "★": "", "◍": ""}
_MOST_KEPT = 500
_kept: "dict[tuple[str, str], str]" = {}  # by language and text: most of a screen stays the same
_tips: "dict[str, list[tuple[str, str]]]" = {}  # by language


def spoken(texts: "Texts", text: str) -> str:
    key = texts.language, text
    if key not in _kept:
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        _kept[key] = _in_words(texts, text)
    return _kept[key]


def _tips_reworded(language: str) -> "list[tuple[str, str]]":
    """Each tip that names the handheld's buttons, with the words that name a reader's."""
    if language not in _tips:
        _tips[language] = [
            (Section(language, key.split(".")[0])(key.split(".")[1]), words)
            for (section, key), words in texts_of(language).items()
            if section == "tips"
        ]
    return _tips[language]


def _in_words(texts: "Texts", text: str) -> str:
    say = texts.say
    for written, words in _tips_reworded(texts.language):
        text = text.replace(written, words)
    text = text.replace("♠ (♥)", "♠ " + say("as_trump")).replace("♠ (♠)", "♠ " + say("as_spade"))
    for pip, suit in zip(PIPS, _SUITS):
        if pip not in text:
            continue
        for rank in _RANKS:
            if rank + pip in text:
                text = text.replace(rank + pip, say("card", rank=say(rank), suit=say(suit)))
        # In "Hearts ♥ are trumps", the pip only illustrates its name.
        for name in (say(suit), say(suit)[0].upper() + say(suit)[1:]):
            text = text.replace(name + " " + pip, name)
        text = text.replace(pip, say(suit))
    for mark, key in _MARKS.items():
        if mark in text:
            text = text.replace(mark, " " + say("button_" + key) + " ")
    for mark, plain in _LAYOUT.items():
        text = text.replace(mark, plain)
    return " ".join([_signed(texts, word) for word in text.split()]).strip(", ")


def _signed(texts: "Texts", word: str) -> str:
    """Many voices skip a sign, or call it a dash."""
    for sign, key in (("+", "plus"), ("-", "minus")):
        before, found, after = word.partition(sign)
        if found and before in ("", "(") and after[:1].isdigit():
            return before + texts.say(key) + " " + after
    return word
