"""Plays matches and prints every move. The same file runs on CPython and on MicroPython."""

import binascii

from engine.ai import LEVELS, coach, finish, opponent, reasons
from engine.rules.match import Match
from engine.rules.terms import Terms
from engine.save import games
from engine.save.reading import placed, read_save
from engine.save.savedgame import SavedGame
from engine.save.sections import Sections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from engine.rules.view import View

    Mark = Callable[[str, str], object]


def play(level: str, seed: int, deals: int, mark: "Mark") -> None:
    """A level plays itself. `mark` hears a thought's name at its start, each yield and its end."""
    for _ in opponent.check():  # or the first move would be billed for it
        pass
    match, strength = Match(Terms(seed)), LEVELS.index(level)
    while not match.is_over() and len(match.scores) < deals:
        if match.deal.is_over():
            match.next_deal()
        deal = match.deal
        heading = (level, "match", seed, "deal", match.number)
        while not deal.is_over():
            mark(level, "")
            view = deal.view(deal.turn)
            move = _finish(opponent.choose(view, strength), mark)
            assert isinstance(move, int)
            print(*heading, "move", len(deal.moves) + 1, "is", move)
            if not strength and match.number <= 2:  # the weakest level leaves most to advise on
                mark("hint", "")
                print(*heading, "hint", _finish(_hint(view), mark))
                mark("pricing", "")
                print(*heading, "pricing", _finish(coach.judge(view, move), mark))
            match.play(move)
        print(*heading, "totals", match.totals, "saved as", _round_trip(match))


def _hint(view: "View") -> "Generator[None, None, object]":
    weighed = yield from coach.weigh(view)
    found = yield from reasons.reason(view, weighed)
    return weighed, found.name, found.rival, found.cards, found.chances


def _finish(thought: "Generator[None, None, object]", mark: "Mark") -> object:
    answer = finish(thought, lambda: mark("yield", ""))
    mark("end", "")
    return answer


def _round_trip(match: Match) -> str:
    """Save the match, resume it, and return the save as text."""
    save = Sections()
    games.begun(save, SavedGame(match.terms, match.number, match.moves()))
    data = bytes(save.packed())
    save = read_save(placed(data))
    resumed = Match(match.terms)
    for move in games.unfinished(save)[0].moves:
        resumed.play(move)
    if resumed.scores != match.scores or bytes(save.packed()) != data:
        raise ValueError("the save does not give the match back")
    return binascii.hexlify(data).decode()
