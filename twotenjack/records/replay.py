"""`twotenjack replay RECORD` prints the tricks of a match from a `record` line or a link."""

import argparse
from collections.abc import Iterator

from engine.rules.cards import NO_CARD, POINTS, move_name
from engine.rules.deal import NOBODY
from twotenjack.records.argument import Recorded, add_record_argument, read_records


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_argument(parser)


def main(args: argparse.Namespace) -> int:
    print("\n\n".join("\n".join(describe(recorded)) for recorded in read_records(args)))
    return 0


def describe(recorded: Recorded) -> Iterator[str]:
    names = recorded.names
    match = recorded.match()
    yield recorded.heading()
    for count, move in enumerate(recorded.moves, 1):
        if match.deal.is_over():
            match.next_deal()
        deal = match.deal
        if not deal.moves:
            yield "" if match.terms.single else f"\nDeal {match.number}"
            yield f"    {names[0]:<19}{names[1]:<19}{'leader':<10}{'cards':<9}taken by"
        if deal.lead == NO_CARD:
            hands = "".join(f"{' '.join(map(move_name, hand)):<19}" for hand in deal.hands)
            row = f"{len(deal.moves) // 2 + 1:>2}  {hands}{names[deal.turn]:<10}"
        lead = deal.lead
        match.play(move)
        if lead != NO_CARD:
            points = POINTS[lead] + POINTS[move]
            cards = f"{move_name(lead, True)} {move_name(move)}"
            yield f"{row}{cards:<9}{names[deal.turn]}{f' {points:+d}' if points else ''}"
        elif count == len(recorded.moves):
            yield row + move_name(move, True)
        if deal.is_over():
            totals = "" if match.terms.single else f" Totals: {recorded.score(match.totals)}."
            yield f"Points: {recorded.score(deal.points)}.{totals}"
    if match.is_over():
        yield "\nA draw." if match.winner() == NOBODY else f"\nWinner: {names[match.winner()]}."
    else:
        yield f"\nThe {'deal' if match.terms.single else 'match'} is unfinished."
