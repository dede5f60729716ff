"""`twotenjack replay RECORD` prints the tricks of a match from the game's `record` line."""

import argparse
import re
import sys
from collections.abc import Iterator

from engine.ai import LEVELS
from engine.rules.cards import ACE, NO_CARD, POINTS, move_name, parse_move
from engine.rules.deal import IllegalMoveError
from engine.rules.match import Match
from twotenjack.errors import UserError

LONGEST = 10_000  # characters; the longest match takes 1,400
LONGEST_LOG = 4_000_000
EXAMPLE = "346847-normal-7H8H6C2C"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "record",
        nargs="+",
        metavar="RECORD",
        help=f"what follows `record` on the game's console, such as {EXAMPLE}; - reads it from "
        "standard input",
    )


def main(args: argparse.Namespace) -> int:
    text = " ".join(args.record)
    if text == "-":
        data = sys.stdin.buffer.read(LONGEST_LOG + 1) if sys.stdin else b""
        if len(data) > LONGEST_LOG:
            raise UserError(f"standard input may have at most {LONGEST_LOG:,} bytes")
        utf_16 = data[:2] in (b"\xff\xfe", b"\xfe\xff")
        text = data.decode("utf-16" if utf_16 else "utf-8", errors="replace")
    seed, opponent, moves = parse_record(last_record(text))
    # Nothing is printed until the whole record has been found legal.
    print("\n".join(describe(seed, opponent, moves)))
    return 0


def last_record(log: str) -> str:
    """The last `record` line of a console's log, with any lines of cards that it wrapped onto."""
    pattern = r"^[ \t\ufeff]*record .*(?:\n[-/0-9TJQKACDHS \t\r]+$)*"
    records: list[str] = re.findall(pattern, log, re.IGNORECASE | re.MULTILINE)
    return records[-1] if records else log


def parse_record(text: str) -> tuple[int, str, list[int]]:
    """The match's number, its opponent and its moves. Case, spaces and line breaks are free."""
    if len(text) > LONGEST:
        raise UserError(f"a record is at most {LONGEST:,} characters long")
    packed = re.sub(r"""[\s\ufeff"'`]""", "", text).upper().removeprefix("RECORD")
    opponents = (*LEVELS, "people")
    found = re.fullmatch(rf"([0-9]{{1,6}})-?({'|'.join(opponents).upper()})(.*)", packed)
    if not found:
        raise UserError(
            f"{text.strip()[:30]!r} does not start like a record: a match number and an opponent "
            f"({', '.join(opponents)}), as in {EXAMPLE}"
        )
    moves = []
    for name in re.findall(r"AS/.?|..?", found[3].replace("-", "").replace("10", "T")):
        try:
            moves.append(parse_move(name))
        except ValueError:
            raise UserError(f"play {len(moves) + 1} of the record, {name!r}, is no card") from None
    return int(found[1]), found[2].lower(), moves


def describe(seed: int, opponent: str, moves: list[int]) -> Iterator[str]:
    names = ("player 1", "player 2") if opponent == "people" else ("you", opponent)
    match = Match(seed)
    yield f"Match {seed:06d}: {names[0]} against {names[1]}"
    for count, move in enumerate(moves, 1):
        if match.is_over():
            raise UserError(f"the match is over before play {count} of the record")
        if match.deal.is_over():
            match.next_deal()
        deal = match.deal
        if not deal.moves:
            yield f"\nDeal {match.number}"
            yield f"    {names[0]:<19}{names[1]:<19}{'leader':<10}{'cards':<9}taken by"
        if deal.lead == NO_CARD:
            hands = "".join(f"{' '.join(map(move_name, hand)):<19}" for hand in deal.hands)
            row = f"{len(deal.moves) // 2 + 1:>2}  {hands}{names[deal.turn]:<10}"
        lead = deal.lead
        try:
            match.play(move)
        except IllegalMoveError:
            legal = " ".join(move_name(one, lead == NO_CARD) for one in deal.legal_moves())
            raise UserError(
                f"play {count} of the record, {move_name(move, move > ACE)}, is against the rules: "
                f"deal {match.number}, trick {len(deal.moves) // 2 + 1} allows only {legal}"
            ) from None
        if lead != NO_CARD:
            points = POINTS[lead] + POINTS[move]
            cards = f"{move_name(lead, True)} {move_name(move)}"
            yield f"{row}{cards:<9}{names[deal.turn]}{f' {points:+d}' if points else ''}"
        elif count == len(moves):
            yield row + move_name(move, True)
        if deal.is_over():
            yield f"Points: {_pair(names, deal.points)}. Totals: {_pair(names, match.totals)}."
    if match.is_over():
        yield f"\nWinner: {names[match.winner()]}."
    else:
        yield "\nThe match is unfinished."


def _pair(names: tuple[str, str], points: list[int]) -> str:
    return f"{names[0]} {points[0]}, {names[1]} {points[1]}"
