"""While there is a stock: what the coach's network expects of each scoring card after a move."""

from engine.ai.features import FIVES
from engine.ai.network import POINT
from engine.ai.opponent import load
from engine.rules.cards import NO_CARD, POINTS, reply_wins
from engine.rules.view import GONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.rules.view import View

ONES = 53  # stands for all the +1 cards, which the network does not tell apart


def forecast(view: "View", moves: list[int]) -> "Generator[None, None, list[dict[int, int]]]":
    """By move, and by five or ONES, the points that I can expect from it, in hundredths.

    For ONES, only the difference between two moves has a meaning.
    """
    network, lead = load()[0], view.lead
    outputs = yield from network.run(network.coach, view, moves)
    forecasts = []
    for at, move in enumerate(moves):
        # The outputs are points beyond an even share, of the cards that this trick leaves open.
        beyond = [output * 100 // POINT for output in outputs[at]]
        points = {ONES: beyond[-1]}
        for part, five in enumerate(FIVES):
            if view.places[five] != GONE:
                points[five] = 50 * POINTS[five] + max(-250, min(beyond[part], 250))
        if lead != NO_CARD:
            won = reply_wins(lead, move)
            for card in (lead, move):
                if card in list(FIVES):
                    points[card] = 100 * POINTS[card] * won
                else:
                    points[ONES] += POINTS[card] * (50 if won else -50)
        forecasts.append(points)
    return forecasts
