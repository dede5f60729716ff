"""Playing the same cards twice, with the seats swapped, and what the results add up to."""

import statistics
from collections.abc import Sequence

from engine.rules.cards import NO_CARD, move_name
from engine.rules.deal import Deal
from engine.rules.match import Match
from engine.rules.terms import Terms
from tools.arena.players import Player, endgame_margins


class Contest:
    """Two tables, each with its own copy of both players, so that none sees a shuffle twice."""

    def __init__(self, first: Sequence[Player], second: Sequence[Player]) -> None:
        self.tables = ((first[0], second[0]), (second[1], first[1]))
        self.results: list[float] = []  # the first player's, for each pair
        self.endgame_choices = self.endgame_errors = 0

    def play_pair(self, seed: int, whole_match: bool) -> None:
        total = 0
        for seat in (0, 1):
            match = Match(Terms(seed))
            self._play_deal(match, seat)
            while whole_match and not match.is_over():
                match.next_deal()
                self._play_deal(match, seat)
            margin = match.totals[seat] - match.totals[1 - seat]
            total += 100 * (margin > 0) if whole_match else margin
        self.results.append(total / 2)

    def _play_deal(self, match: Match, first_seat: int) -> None:
        players, deal = self.tables[first_seat], match.deal
        for seat, player in enumerate(players):
            role = "lead" if seat == deal.leader else "follow"
            hand = " ".join(move_name(card) for card in deal.hands[seat])
            player.hear(f"deal {role} {match.totals[seat]} {match.totals[1 - seat]} {hand}")
        while not deal.is_over():
            seat, stock = deal.turn, deal.stock
            move = players[seat].choose(deal.view(seat))
            if seat == first_seat and not stock:
                self._check_endgame(deal, move)
            players[1 - seat].hear(f"they {move_name(move, deal.lead == NO_CARD)}")
            match.play(move)
            if deal.stock < stock:
                players[deal.turn].hear(f"draw {move_name(deal.deck[52 - stock])}")
                players[1 - deal.turn].hear(f"draw {move_name(deal.deck[53 - stock])}")

    def _check_endgame(self, deal: Deal, move: int) -> None:
        if len(deal.legal_moves()) > 1:
            margins = endgame_margins(deal.view(deal.turn))
            self.endgame_choices += 1
            self.endgame_errors += margins[move] < max(margins.values())


def interval(results: Sequence[float]) -> tuple[float, float]:
    """The mean, and the half-width of its 95% interval by the normal approximation."""
    return statistics.fmean(results), 1.96 * statistics.stdev(results) / len(results) ** 0.5
