"""Starts or resumes a game that is saved, for the screens that do. Each returns its table."""

from engine.play.match import MatchSession, OneDeal
from engine.rules.deal import IllegalMoveError
from engine.rules.match import SEEDS, Match
from engine.save.record import HEAD_SIZE, HELPED, MARKS, OPPONENT, SEED, TYPED, deal_head
from engine.ui import routes
from engine.ui.screen import to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.record import Record
    from engine.ui.parts import Parts
    from engine.ui.routes import Place


def start_match(parts: "Parts", opponent: int, single: bool, seed: "int | None" = None) -> "Place":
    """A `seed` is a number that the player gave."""
    typed = seed is not None
    while seed is None:
        high, middle, low = parts.handheld.random_bytes(3)
        drawn = (high & 15) << 16 | middle << 8 | low
        seed = drawn if drawn < SEEDS else None
    session = _seat(parts, Match(seed, single), opponent)
    session.typed = typed
    if not session.shared:
        parts.record.level = opponent
    session.keep()
    parts.store.due = True  # or a power cut would bring back the game that this replaces
    return _table(session)


def resume_match(parts: "Parts", single: bool) -> "Place | None":
    """If the saved moves are no game in progress, they are dropped and there is no table."""
    record = parts.record
    try:
        match, opponent = saved_match(record, single)
    except IllegalMoveError:
        if single:
            record.one_deal = b""
        else:
            record.clear_match()
        return None
    session = _seat(parts, match, opponent)
    if single:
        marks = deal_head(record.one_deal)[MARKS]
        session.helped = session.deal_helped = bool(marks & HELPED)
        session.typed = bool(marks & TYPED)
    else:
        session.helped, session.deal_helped = record.helped, record.deal_helped
        session.typed = record.typed
    return _table(session)


def saved_match(record: "Record", single: bool) -> "tuple[Match, int]":
    """An unfinished game and its opponent. Raises IllegalMoveError if the moves are not one."""
    seed, opponent, moves, deals = record.seed, record.opponent, record.moves, record.deals
    if single:
        head = deal_head(record.one_deal)
        seed, opponent, moves, deals = head[SEED], head[OPPONENT], record.one_deal[HEAD_SIZE:], 1
    match = Match(seed, single)
    match.resume(moves, deals)
    if match.is_over():
        raise IllegalMoveError(moves)
    return match, opponent


def _seat(parts: "Parts", match: Match, opponent: int) -> MatchSession:
    kind = OneDeal if match.single else MatchSession
    session = parts.match = kind(match, opponent, parts.store, parts.console)
    if match.single:
        session.captions = (parts.say("one_deal"),) * 2
    return session


def _table(session: MatchSession) -> "Place":
    return to(routes.TABLE, session, to(routes.SCORE_SHEET, session))
