"""Cards that have been played, played again from one of their tricks. It counts for nothing."""

from engine.play.session import Session


class Practice(Session):
    def __init__(self, played: Session, trick: int, caption: str) -> None:
        super().__init__(played.deal.after(2 * trick), played.seats)
        self.played = played
        self.captions = (caption, caption)
        self.first_move = 2 * trick
        ledger = self.ledger
        ledger.priced = min(played.ledger.priced, self.first_move)
        for index in range(ledger.priced):
            ledger.costs[index] = played.ledger.costs[index]
            ledger.finds[index] = played.ledger.finds[index]
