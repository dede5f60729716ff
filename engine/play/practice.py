"""Cards that have been played, played again from one of their tricks. It counts for nothing."""

from engine.play.session import Session


class Practice(Session):
    races = False
    is_retry = True

    def __init__(self, played: Session, trick: int) -> None:
        super().__init__(played.terms, played.deal.after(2 * trick), played.deal_number)
        self.before = played.deal.points[0] if played.deal.is_over() else None
        self.first_move = 2 * trick
