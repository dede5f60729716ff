"""The RECORD argument of a command: a record, a link or a log in, checked games out."""

import argparse
import os
import sys

from engine.ai import finish
from engine.rules.cards import ACE, NO_CARD, move_name
from engine.rules.deal import Deal, IllegalMoveError
from engine.rules.match import Match
from engine.rules.record import read_record
from engine.rules.terms import DUEL, OPPONENTS
from extras.duels import link
from extras.duels.attempt import Attempt
from extras.duels.duel import is_faithful
from twotenjack.errors import UserError
from twotenjack.records.pasted import EXAMPLE, begins_a_game, last_game, take_record
from twotenjack.text import decode, standard_input

LONGEST_LOG = 4_000_000


class Recorded(Attempt):
    """A match, or a single deal, whose every move is legal."""

    may_be_cut = False  # it is unfinished, and came with no seal to say where it ends

    @property
    def names(self) -> tuple[str, str]:
        if self.terms.has_level():
            return self.name or "you", OPPONENTS[self.terms.opponent]
        return "player 1", "player 2"

    def heading(self) -> str:
        kind = "One deal" if self.terms.single else "Match"
        kind = f"Deal {self.first} of match" if self.first > 1 else kind
        heading = f"{kind} {self.terms.seed:06d}: {self.names[0]} against {self.names[1]}"
        heading += ", with help" * self.helped
        if self.terms.origin == DUEL and not self.is_faithful(self.deals()[0]):
            heading += f"\nTake care: {self.doubt()}"
        return heading

    def is_faithful(self, deal: Deal) -> bool:
        """Whether the opponent played one of its deals as that level does in this release."""
        return not self.terms.has_level() or finish(is_faithful(deal, self.terms.opponent))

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
        return _warned(parse_records(decode(data)))
    try:
        return _warned(parse_records(text))
    except UserError:
        if os.path.isfile(text):
            raise UserError(f"{text} is a file, not a record. Give it as: - < FILE") from None
        raise


def read_pair(args: argparse.Namespace) -> list[Recorded]:
    """As `read_records`, but two arguments that each begin a game are two games."""
    if len(args.record) != 2 or not all(map(begins_a_game, args.record)):
        return read_records(args)
    records = [record for text in args.record for record in parse_records(text)]
    if len(records) > 2:
        raise UserError("a reply holds both sides of its duel already. Give it alone.")
    return _warned(records)


def _warned(records: list[Recorded]) -> list[Recorded]:
    """Any first part of a record is a legal record too, so a cut may leave no other trace."""
    for record in records:
        if record.may_be_cut:
            print(
                f"This game is unfinished, after {len(record.moves)} plays. "
                "If it went on, its record was cut short.",
                file=sys.stderr,
            )
    return records


def parse_records(text: str) -> list[Recorded]:
    """The last game in a text. Raises UserError if it is in doubt, or against the rules."""
    kind, rest = last_game(text)
    if not kind or link.is_unsealed(kind, rest):
        return [_parse_record(rest)]
    try:
        attempts = link.read_link(kind, rest[: link.LONGEST])
    except ValueError as error:
        raise UserError(f"the link cannot be opened: {error}. Ask for it again.") from None
    return [Recorded(one.terms, one.moves, one.helped, one.name, one.first) for one in attempts]


def _parse_record(text: str) -> Recorded:
    record, doubt = take_record(text)
    try:
        terms, moves = read_record(record)
    except ValueError as error:
        raise UserError(doubt or f"{error}. It may have been cut short.") from None
    match = Match(terms)
    for count, move in enumerate(moves, 1):
        _play(match, move, count)
    # Nothing can be missing from a game that is over.
    if doubt and not match.is_over():
        raise UserError(doubt)
    recorded = Recorded(terms, bytes(moves))
    recorded.may_be_cut = not match.is_over()
    return recorded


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
