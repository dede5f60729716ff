"""The RECORD argument of a command: a record, a link or a log in, checked games out."""

import argparse
import os
import re
from urllib.parse import unquote

from duels import link
from duels.attempt import Attempt
from duels.duel import is_faithful
from engine.ai import WeightsError
from engine.rules.cards import ACE, NO_CARD, move_name
from engine.rules.deal import Deal, IllegalMoveError
from engine.rules.match import Match
from engine.rules.record import read_record
from engine.rules.terms import DUEL, OPPONENTS
from twotenjack.bot import finish
from twotenjack.errors import UserError
from twotenjack.pasted import EXAMPLE, last_record, plain
from twotenjack.text import decode, standard_input

LONGEST_LOG = 4_000_000
_LINK = re.compile(rf"(?:#|%23|\b)({'|'.join(link.KINDS)})(?:=3D|=|%3D)", re.IGNORECASE)
_RECORD_LINE = re.compile(r"\brecord[ :]+\d", re.IGNORECASE)


class Recorded(Attempt):
    """A match, or a single deal, whose every move is legal."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Recorded) and vars(self) == vars(other)

    @property
    def names(self) -> tuple[str, str]:
        if self.terms.has_level():
            return self.name or "you", OPPONENTS[self.terms.opponent]
        return "player 1", "player 2"

    def heading(self) -> str:
        kind = "One deal" if self.terms.single else "Match"
        kind = f"Deal {self.first} of match" if self.first > 1 else kind
        heading = f"{kind} {self.terms.seed:06d}: {self.names[0]} against {self.names[1]}"
        heading += ", with a hint or an undo" * self.helped
        if self.terms.origin == DUEL and not self.is_faithful(self.deals()[0]):
            heading += f"\nTake care: {self.doubt()}"
        return heading

    def is_faithful(self, deal: Deal) -> bool:
        """Whether the opponent played one of its deals as that level does in this release."""
        try:
            return not self.terms.has_level() or finish(is_faithful(deal, self.terms.opponent))
        except WeightsError as error:
            raise UserError(str(error)) from None

    def doubt(self) -> str:
        """What to say if it did not."""
        return f"{self.names[1]} would not play so. It is from another release, or it was altered."

    def score(self, points: list[int]) -> str:
        return f"{self.names[0]} {points[0]}, {self.names[1]} {points[1]}"


def add_record_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "record",
        nargs="+",
        metavar="RECORD",
        help=f"what follows `record` on the game's console, such as {EXAMPLE}, or a link from "
        "the page; - takes the last record of a log on standard input",
    )


def read_records(args: argparse.Namespace) -> list[Recorded]:
    """One game, or the two of a duel's reply."""
    text = " ".join(args.record)
    if text == "-":
        data = standard_input("Paste the record or the log", LONGEST_LOG + 1)
        if len(data) > LONGEST_LOG:
            raise UserError(f"standard input may have at most {LONGEST_LOG:,} bytes")
        return parse_records(decode(data))
    try:
        return parse_records(text)
    except UserError:
        if os.path.isfile(text):
            raise UserError(f"{text} is a file, not a record. Give it as: - < FILE") from None
        raise


def read_pair(args: argparse.Namespace) -> list[Recorded]:
    """As `read_records`, but two arguments that each begin a game are two games."""
    if len(args.record) != 2 or not all(map(_begins_a_game, args.record)):
        return read_records(args)
    records = [record for text in args.record for record in parse_records(text)]
    if len(records) > 2:
        raise UserError("a reply holds both lines of its duel already. Give it alone.")
    return records


def _begins_a_game(text: str) -> bool:
    try:
        return bool(_LINK.search(text) or last_record(text))
    except UserError:
        return False


def parse_records(text: str) -> list[Recorded]:
    """The last link or record in a text."""
    pieces = _LINK.split(plain(text))
    if len(pieces) == 1 or _RECORD_LINE.search(pieces[-1]):
        return [parse_record(text)]
    kind, rest = pieces[-2].lower(), unquote(pieces[-1])
    if kind in (link.CHALLENGE, link.RECORD) and rest.lstrip()[:1].isdigit():
        # It has no seal to say where it ends, so it needs all the care that a record does.
        margin = pieces[-3].rpartition("\n")[2]
        return [parse_record(f"{margin} record {rest}")]
    try:
        lines = link.read_link(kind, rest[: link.LONGEST])
    except ValueError as error:
        raise UserError(f"the link cannot be opened: {error}. Ask for it again.") from None
    return [Recorded(one.terms, one.moves, one.helped, one.name, one.first) for one in lines]


def parse_record(text: str) -> Recorded:
    """The last record in a text. Raises UserError unless it is whole, and within the rules."""
    line, doubt = last_record(text)
    try:
        terms, moves = read_record(line)
    except ValueError as error:
        half_a_card = line.upper().endswith(tuple("0123456789TJQKA/"))
        hint = ". The record ends in mid-card, so it may have been cut short." * half_a_card
        raise UserError(doubt or f"{error}{hint}") from None
    match = Match(terms)
    for count, move in enumerate(moves, 1):
        _play(match, move, count)
    # Nothing can be missing from a game that is over.
    if doubt and not match.is_over():
        raise UserError(doubt)
    return Recorded(terms, bytes(moves))


def _play(match: Match, move: int, count: int) -> None:
    if match.is_over():
        kind = "deal" if match.terms.single else "match"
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
