"""One trick: a lead and its reply."""

from engine.rules.cards import POINTS, reply_wins


class Trick:
    def __init__(self, lead: int, reply: int, leader: int) -> None:
        self.lead = lead
        self.reply = reply
        self.leader = leader
        self.winner = leader ^ reply_wins(lead, reply)
        self.points = POINTS[lead] + POINTS[reply]

    def moves_a_five(self) -> bool:
        """Whether it holds a five that its other card does not cancel."""
        return abs(self.points) > 2
