"""Tells each play of a deal once, with who took the trick and what the player drew."""

from engine.rules.cards import NO_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.rules.deal import Deal
    from extras.access.description import Description


class Commentary:
    def __init__(self) -> None:
        self._deal: "Deal | None" = None
        self._told = b""  # the moves
        self._seat = 0
        self._hand: "list[int]" = []

    def news(self, shown: "Description") -> "list[str]":
        """What has happened since it was last asked."""
        if not shown.followed:
            return []
        session, seat = shown.followed
        deal, news = session.deal, []
        moves, hand = bytes(deal.moves), deal.hands[seat][:]
        same_hand = deal is self._deal and seat == self._seat
        start = len(self._told)
        if deal is not self._deal or not moves.startswith(self._told):
            if deal is self._deal:
                news.append(shown.say("taken_back"))
            start, same_hand = len(moves) - (deal.lead != NO_CARD), False  # only the trick in play
        for index in range(start, len(moves)):
            news.append(shown.play(session, index))
            if index & 1:
                news.append(shown.taker(session, index // 2))
        drawn = [card for card in hand if card not in self._hand]
        if same_hand and drawn:
            news.append(shown.say("you_draw", cards=shown.cards(drawn)))
        self._deal, self._told, self._seat, self._hand = deal, moves, seat, hand
        return news
