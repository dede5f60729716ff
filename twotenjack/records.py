"""The RECORD argument of a command: a record or a console's log in, a checked match out."""

import argparse
import os
from typing import NamedTuple

from engine.rules.cards import ACE, NO_CARD, move_name
from engine.rules.deal import IllegalMoveError
from engine.rules.line import read_game
from engine.rules.match import Match, match_under
from engine.rules.terms import OPPONENTS, Terms
from twotenjack.errors import UserError
from twotenjack.pasted import EXAMPLE, last_record
from twotenjack.text import decode, standard_input

LONGEST_LOG = 4_000_000


class Recorded(NamedTuple):
    """A match, or a single deal, whose every move is legal."""

    terms: Terms
    moves: bytes

    @property
    def names(self) -> tuple[str, str]:
        if self.terms.has_level():
            return "you", OPPONENTS[self.terms.opponent]
        return "player 1", "player 2"

    def heading(self) -> str:
        kind = "One deal" if self.terms.single else "Match"
        return f"{kind} {self.terms.seed:06d}: {self.names[0]} against {self.names[1]}"

    def score(self, points: list[int]) -> str:
        return f"{self.names[0]} {points[0]}, {self.names[1]} {points[1]}"


def add_record_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "record",
        nargs="+",
        metavar="RECORD",
        help=f"what follows `record` on the game's console, such as {EXAMPLE}; - takes the last "
        "record of a log on standard input",
    )


def read_record(args: argparse.Namespace) -> Recorded:
    text = " ".join(args.record)
    if text == "-":
        data = standard_input("Paste the record or the log", LONGEST_LOG + 1)
        if len(data) > LONGEST_LOG:
            raise UserError(f"standard input may have at most {LONGEST_LOG:,} bytes")
        return parse_record(decode(data))
    try:
        return parse_record(text)
    except UserError:
        if os.path.isfile(text):
            raise UserError(f"{text} is a file, not a record. Give it as: - < FILE") from None
        raise


def parse_record(text: str) -> Recorded:
    """The last record in a text. Raises UserError unless it is whole, and within the rules."""
    line, doubt = last_record(text)
    try:
        terms, moves = read_game(line)
    except ValueError as error:
        half_a_card = line.upper().endswith(tuple("0123456789TJQKA/"))
        hint = ". The record ends in mid-card, so it may have been cut short." * half_a_card
        raise UserError(doubt or f"{error}{hint}") from None
    match = match_under(terms)
    for count, move in enumerate(moves, 1):
        _play(match, move, count)
    # Nothing can be missing from a game that is over.
    if doubt and not match.is_over():
        raise UserError(doubt)
    return Recorded(terms, bytes(moves))


def _play(match: Match, move: int, count: int) -> None:
    if match.is_over():
        kind = "deal" if match.single else "match"
        raise UserError(f"the {kind} is over before play {count} of the record")
    try:
        match.play(move)
    except IllegalMoveError:
        deal = match.deal
        legal = " ".join(move_name(one, deal.lead == NO_CARD) for one in deal.legal_moves())
        raise UserError(
            f"play {count} of the record, {move_name(move, move > ACE)}, is against the rules: "
            f"deal {match.number}, trick {len(deal.moves) // 2 + 1} allows only {legal}"
        ) from None
