"""`twotenjack bot`: an opponent on standard input and output. docs/records.md has the protocol."""

import argparse
import io
import json
import re
import sys
import unicodedata
from collections.abc import Callable
from typing import cast

from engine.ai import LEVELS, finish, opponent
from engine.ai.features import suit_of
from engine.rules.cards import ACE, ACE_AS_TRUMP, NO_CARD, card_of, legal_moves, move_name
from engine.rules.view import UNSEEN, View
from twotenjack.errors import UserError

LONGEST_LINE = 1000
CARDS = {move_name(card): card for card in range(52)}
LEADS = {move_name(move, leading=True): move for move in range(53)}
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0f")


class LineError(Exception):
    """What is wrong with one line."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "level",
        metavar="LEVEL",
        type=lambda word: word.strip().lower(),
        choices=LEVELS,
        help=", ".join(LEVELS),
    )
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = """lines to type:
  deal lead 0 0 2C 9D 5H TH 3S AS   lead or follow, the bot's total, yours, its six cards
  they 7H                           your play; lead the ace of spades as AS/S or AS/H
  draw QC                           the card that the bot drew after a trick
  legal                             it lists what it may play
  go                                it plays
  points                            it gives its points in this deal, then yours"""


def main(args: argparse.Namespace) -> int:
    finish(opponent.check())
    if sys.stdin is None:
        return 0
    level = LEVELS.index(args.level)
    serve(lambda view: finish(opponent.choose(view, level)), sys.stdin.buffer)
    return 0


def serve(choose: Callable[[View], int], stream: object) -> None:
    """Answer the lines of a binary stream until it ends."""
    seat = Seat(choose)
    # Each line is answered as it arrives, so only the first bytes can tell the encoding.
    source = cast(io.BufferedReader, stream)
    text = io.TextIOWrapper(source, json.detect_encoding(source.peek(4)), "replace")
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
        try:
            answer = seat.hear(line)
        except LineError as error:
            raise UserError(f"line {number}: {error}") from None
        if answer is not None:
            print(answer, flush=True)


class Seat:
    """What the bot has been told of one deal. It refuses whatever could not have happened."""

    def __init__(self, choose: Callable[[View], int]) -> None:
        self.choose = choose
        self.view: View | None = None
        self.must_draw = False

    def hear(self, line: str) -> str | None:
        if len(line.rstrip("\n")) > LONGEST_LINE:
            raise LineError(f"{line[:20]!r}... is longer than {LONGEST_LINE} characters")
        line = unicodedata.normalize("NFKC", line.partition("#")[0]).replace("\ufeff", "")
        words = re.sub(r"\s*/\s*", "/", line).replace(",", " ").split()
        if not words:
            return None
        command = words[0].lower()
        if command == "deal":
            self._deal(words)
            return None
        if command not in ("they", "draw", "legal", "go", "points"):
            raise LineError(f"{words[0]!r} is not deal, they, draw, legal, go or points")
        _expect(words, 1 if command in ("they", "draw") else 0, "a card, such as 7H")
        view = self.view
        if view is None:
            raise LineError(f"{words[0]!r} comes before any deal")
        if command == "points":
            return f"{view.points[0]} {view.points[1]}"
        if command == "draw":
            self._draw(view, words)
            return None
        self._check_turn(view, words[0], mine=command != "they")
        leading = view.lead == NO_CARD
        if command == "legal":
            return " ".join(move_name(move, leading) for move in view.legal_moves())
        move = self.choose(view) if command == "go" else _their_move(view, words[1])
        self.must_draw = not leading and view.stock > 0
        hand = [card for card in view.hand if card != card_of(move)]
        self.view = View(hand, view.moves + bytes([move]), view.led_first)
        return move_name(move, leading) if command == "go" else None

    def _deal(self, words: list[str]) -> None:
        if len(words) > 1 and words[1].lower() not in ("lead", "follow"):
            raise LineError(f"{words[1]!r} is not lead or follow")
        for word in words[2:4]:
            if not re.fullmatch(r"[-+\u2212]?[0-9]+", word):
                raise LineError(f"{word!r} is not a match total, such as 12 or -2")
        hand: list[int] = []
        for word in words[4:10]:
            if _card(word) in hand:
                raise LineError(f"{word!r} is in the hand twice")
            hand.append(_card(word))
        _expect(words, 9, "lead or follow, two totals and six cards")
        self.view = View(hand, b"", words[1].lower() == "lead")
        self.must_draw = False

    def _draw(self, view: View, words: list[str]) -> None:
        card = _card(words[1])
        if not self.must_draw:
            raise LineError(f"{words[0]!r} comes when there is no card to draw")
        _check_unseen(view, card, words[1])
        self.view = View([*view.hand, card], view.moves, view.led_first)
        self.must_draw = False

    def _check_turn(self, view: View, word: str, mine: bool) -> None:
        if len(view.moves) == 52:
            raise LineError(f"{word!r} comes after the last trick")
        if self.must_draw:
            raise LineError(f"{word!r} comes before the bot's draw")
        if view.my_turn != mine:
            whose = "the bot's" if view.my_turn else "the other player's"
            raise LineError(f"{word!r} comes when it is {whose} turn")


def _expect(words: list[str], count: int, wanted: str) -> None:
    if len(words) <= count:
        raise LineError(f"{words[0]!r} needs {wanted}")
    if len(words) > count + 1:
        raise LineError(f"{words[count + 1]!r} is one word too many")


def _spelling(word: str) -> str:
    return word.translate(_SUIT_SIGNS).upper().replace("10", "T")


def _card(word: str) -> int:
    if _spelling(word) not in CARDS:
        raise LineError(f"{word!r} is not a card: a rank (23456789TJQKA), then a suit (CDHS)")
    return CARDS[_spelling(word)]


def _check_unseen(view: View, card: int, word: str) -> None:
    if view.places[card] != UNSEEN:
        where = "is in the bot's hand" if card in view.hand else "has been played"
        raise LineError(f"{word!r} {where}")


def _their_move(view: View, word: str) -> int:
    move = LEADS.get(_spelling(word))
    if move is None:
        move = _card(word)
        if view.lead == NO_CARD:
            raise LineError(f"{word!r} is led, so it needs its declaration: AS/S or AS/H")
    elif move in (ACE, ACE_AS_TRUMP) and view.lead != NO_CARD:
        raise LineError(f"{word!r} is not led, so it has no declaration: write AS")
    _check_unseen(view, card_of(move), word)
    if not view.their_most[suit_of(move)]:
        raise LineError(f"{word!r} is of a suit that the other player failed to play earlier")
    if not view.stock:
        theirs = [card for card in range(52) if view.places[card] == UNSEEN]
        if move not in legal_moves(theirs, view.lead):
            raise LineError(f"{word!r} is illegal: the other player must follow suit or trump")
    return move
