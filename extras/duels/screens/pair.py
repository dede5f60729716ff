"""A duel as its screens hold it, so that the coach's work outlasts a visit to the review."""

from engine.play.seats import Seat
from engine.play.session import Session
from extras.duels.duel import Duel, is_faithful
from extras.duels.screens.sheet import drawable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.texts import Section
    from extras.duels.attempt import Attempt

COLUMNS = (81, 133)  # the middle of each side's
NAME_ROOM = 51
_HEADING_ROOM = 80  # for a name, in the review
_STRANGERS = ("first", "second")


class _Friend(Seat):
    """Somebody else, who is known by the name in their link if it has one."""

    def __init__(self, key: str, given_name: str) -> None:
        super().__init__(key)
        self._given_name = given_name

    def called(self, common: "Section") -> str:
        return drawable(self._given_name, _HEADING_ROOM) or super().called(common)


class Pair:
    def __init__(self, attempts: "list[Attempt]", mine: "int | None") -> None:
        """The challenger's attempt comes first. `mine` is the player's side, if they have one."""
        self.attempts = attempts
        self.mine = mine
        self.sessions = [Session(attempt.terms, attempt.deals()[0]) for attempt in attempts]
        for side, session in enumerate(self.sessions):
            if side != mine:
                session.seats = _Friend(_STRANGERS[side], attempts[side].name), session.seats[1]
        self.duel = Duel([session.ledger for session in self.sessions])
        self.faithful: "list[bool]" = []  # by side, once it is judged
        self.row = 0  # where the comparison's menu was left

    def judge(self) -> "Iterator[None]":
        """Price and check both attempts. This may be dropped at any yield, and begun again."""
        yield from self.duel.price()
        faithful = []
        for attempt, deal in zip(self.attempts, self.duel.deals):
            faithful.append((yield from is_faithful(deal, attempt.terms.opponent)))
        self.faithful = faithful

    def is_you(self, side: int) -> bool:
        return side == self.mine and not self.attempts[side].name

    def name(self, common: "Section", side: int) -> str:
        return self.attempts[side].name or self.sessions[side].seats[0].called(common)

    def short_name(self, common: "Section", side: int) -> str:
        return drawable(self.name(common, side), NAME_ROOM)
