"""`twotenjack review RECORD` prints what the coach makes of a match. See docs/records.md.

Costs are in hundredths of a point until they are printed.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.ai import coach, finish, reasons
from engine.rules.cards import ACE, NO_CARD, move_name
from engine.rules.view import View
from engine.texts import Section
from engine.ui.kit.explain import wording
from engine.ui.kit.names import card_name
from twotenjack.records.argument import Recorded, add_record_argument, read_pair
from twotenjack.records.compare import compare
from twotenjack.text import one_line


@dataclass
class _Play:
    trick: int
    seat: int
    view: View
    move: int
    best: int
    cost: int
    reason: str
    cards: list[int]  # at stake, by the reason
    mistaken: bool
    well_found: bool


@dataclass
class _Deal:
    number: int
    points: list[int] = field(default_factory=list)
    finished: bool = False
    plays: list[_Play] = field(default_factory=list)

    def loss(self, seat: int) -> int:
        return sum(play.cost for play in self.plays if play.seat == seat)

    def luck(self, yours: int, theirs: int) -> int:
        """What these losses leave unexplained of seat 0's points, once the deal is finished."""
        return 100 * self.points[0] - coach.EVEN_SHARE + yours - theirs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_argument(parser)
    parser.add_argument("--json", action="store_true", help="print every play and deal as JSON")
    parser.epilog = "Given two records of the same cards, it prints their comparison."


def main(args: argparse.Namespace) -> int:
    recorded, *others = read_pair(args)
    if others:
        print(compare([recorded, *others], args.json))
        return 0
    deals = _judge(recorded)
    print(json.dumps(_as_json(deals)) if args.json else "\n".join(_as_text(recorded, deals)))
    return 0


def _judge(recorded: Recorded) -> list[_Deal]:
    say = Section("en", "reason")
    match = recorded.match()
    deals: list[_Deal] = []
    for move in recorded.moves:
        if match.deal.is_over():
            match.next_deal()
        deal = match.deal
        if not deal.moves:
            deals.append(_Deal(match.number))
        view = deal.view(deal.turn)
        weighed, mistaken = finish(coach.judge(view, move))
        found = finish(reasons.reason(view, weighed, move))
        deals[-1].plays.append(
            _Play(
                trick=len(deal.moves) // 2 + 1,
                seat=deal.turn,
                view=view,
                move=move,
                best=weighed[0][1],
                cost=coach.cost_of(weighed, move),
                reason=one_line(wording(say, view, weighed, move, found)),
                cards=found.cards,
                mistaken=mistaken,
                well_found=coach.well_found(view, weighed, move),
            )
        )
        match.play(move)
        deals[-1].points, deals[-1].finished = deal.points[:], deal.is_over()
    return deals


def _as_json(deals: list[_Deal]) -> dict[str, object]:
    return {
        "plays": [_play_as_json(deal.number, play) for deal in deals for play in deal.plays],
        "deals": [
            {
                "deal": deal.number,
                "finished": deal.finished,
                "points": deal.points,
                "loss": [deal.loss(seat) / 100 for seat in (0, 1)],
                "luck": deal.luck(deal.loss(0), deal.loss(1)) / 100 if deal.finished else None,
            }
            for deal in deals
        ],
    }


def _play_as_json(number: int, play: _Play) -> dict[str, object]:
    leading = play.view.lead == NO_CARD
    return {
        "deal": number,
        "trick": play.trick,
        "seat": play.seat,
        "move": move_name(play.move, leading),
        "legal": [move_name(move, leading) for move in play.view.legal_moves()],
        "best": move_name(play.best, leading),
        "cost": play.cost / 100,
        "exact": not play.view.stock,
        "reason": play.reason,
        "card": move_name(play.cards[0]) if len(play.cards) == 1 else None,
        "cards": [move_name(card) for card in play.cards],
        "mistake": play.mistaken,
        "well_found": play.well_found,
    }


def _as_text(recorded: Recorded, deals: list[_Deal]) -> Iterator[str]:
    names = recorded.names
    people = not recorded.terms.has_level()
    yield recorded.heading()
    if not deals:
        yield "\nNo card has been played."
    for deal in deals:
        points = ", ".join(f"{names[seat]} {deal.points[seat]}" for seat in (0, 1))
        # Rounded first, as on the score sheet, so that the figures add up as they are shown.
        lost = [_rounded(deal.loss(seat)) for seat in (0, 1)]
        losses = ", ".join(f"{names[seat]} {lost[seat] / 100:.1f}" for seat in (0, 1))
        yield f"\nDeal {deal.number}{'' if deal.finished else ', unfinished'}: {points}."
        yield f"Choices cost about: {losses}."
        if deal.finished:
            yield f"The cards gave {names[0]} about {deal.luck(*lost) / 100:+.1f}."
        plays = [play for play in deal.plays if people or play.seat == 0]
        slips = sorted(
            (play for play in plays if play.cost > coach.SLIGHT), key=lambda play: -play.cost
        )
        if not slips:
            yield "No clearly better play was found."
        for play in slips[:1] + [play for play in slips[1:] if play.cost >= coach.DOUBTFUL]:
            figure = _rounded(play.cost) / 100
            cost = f"about {figure:.1f}" if play.view.stock else f"exactly {figure:.0f}"
            yield _position(play, names)
            doubt = "Doubtful" if play.cost >= coach.DOUBTFUL else "Close"
            yield f"    {'A mistake' if play.mistaken else doubt}: it cost {cost}. {play.reason}."
        for play in plays:
            if play.well_found:
                yield _position(play, names)
                yield "    Well found." + (f" {play.reason}." if play.move == play.best else "")


def _rounded(cost: int) -> int:
    """To a tenth of a point, with a half going up as on the handheld."""
    return (cost + 5) // 10 * 10


def _position(play: _Play, names: tuple[str, str]) -> str:
    view = play.view
    card = _named(play.move, view)
    deed = f"led {card}" if view.lead == NO_CARD else f"played {card} on {_led(view.lead)}"
    hand = " ".join(map(card_name, view.hand))
    return f"  Trick {play.trick}: {names[play.seat]} {deed}, from {hand}."


def _named(move: int, view: View) -> str:
    return _led(move) if view.lead == NO_CARD else card_name(move)


def _led(move: int) -> str:
    if move < ACE:
        return card_name(move)
    return f"{card_name(ACE)} as a {'spade' if move == ACE else 'trump'}"
