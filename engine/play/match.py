"""The games that are saved, logged on the console and counted: a match, and one deal."""

from engine.loader import borrow
from engine.play.session import Session
from engine.rules.cards import NO_CARD
from engine.rules.deal import IllegalMoveError
from engine.rules.match import Match, take_up
from engine.rules.record import write_record
from engine.save import games
from engine.save.savedgame import SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from engine.device.console import Console
    from engine.play.session import Advice
    from engine.rules.deal import Deal
    from engine.save.sections import Sections
    from engine.texts import Texts


def resumed(game: SavedGame) -> "Match":
    """Raises IllegalMoveError if the saved moves are no game in progress."""
    match = Match(game.terms)
    take_up(match, game.moves, game.number)
    if match.is_over():
        raise IllegalMoveError(game.moves)
    return match


class MatchSession(Session):
    """A game that tells the save of each whole change, so any moment will do for a write."""

    saves = True
    # Keys of its texts.
    PAUSED = "match"
    DEAL_HEADING = "deal"
    PLAIN_REMARK = "deals"
    AGAIN = "rematch"
    REPLACE = "replace"

    def __init__(self, match: "Match", save: "Sections", console: "Console") -> None:
        self.match = match
        self.offers_hints = match.terms.allows_help()
        self.helped = False  # by a hint or an undo
        self._save = save
        self._console = console
        self._results: "Any" = None  # that module, while a deal is about to end
        super().__init__(match.terms, match.deal, match.number)
        self.totals = match.totals

    def begin(self, deal: "Deal", deal_number: int) -> None:
        super().begin(deal, deal_number)
        self.deal_helped = False
        self.new_medal = 0  # the one that this deal has won
        self.counted = False  # on its score sheet
        self.shows_tips = deal_number == 1 and self.terms.allows_help()

    def heading(self, texts: "Texts") -> str:
        seed = f"{self.terms.seed:06d}"
        return texts("pause")(self.PAUSED, seed=seed, number=self.match.number)

    def play(self, move: int) -> None:
        match = self.match
        match.play(move)
        # This first: an interruption may then miss a result, but never count one twice.
        if match.is_over():
            games.ended(self._save, self.terms)
        else:
            games.moved(self._save, self.as_saved())
        if match.deal.is_over():
            results, self._results = self._results or borrow("engine.play.results"), None
            game = self.as_saved()
            self.new_medal = results.report_result(match, game, self._save, self._console)
            self.print_record()

    def remaining_moves(self) -> "Generator[None, None, bytes]":
        if not self.deal.is_over():  # now, since the press that ends it has a write to make
            self._results = borrow("engine.play.results")
        return super().remaining_moves()

    def next_deal(self) -> None:
        self.match.next_deal()
        self.begin(self.match.deal, self.match.number)
        games.moved(self._save, self.as_saved())

    def can_undo(self) -> bool:
        return super().can_undo() and self.terms.allows_help()

    def hint(self, texts: "Texts") -> "Advice":
        yield from ()  # no pause: the press that asks for help must be the one that writes it
        return None if self.terms.allows_help() else (NO_CARD, texts("table")("no_help"))

    def note_help(self) -> None:
        if self.terms.allows_help():
            first = not self.deal_helped
            self.helped = self.deal_helped = True
            games.moved(self._save, self.as_saved(), first)

    def as_saved(self) -> SavedGame:
        game = SavedGame(self.terms, self.match.number, self.match.moves())
        game.helped, game.deal_helped = self.helped, self.deal_helped
        game.points = self.deal.points[0]
        return game

    def print_record(self) -> None:
        self._console.write(write_record(self.terms, self.match.moves(), "record "))


class OneDeal(MatchSession):
    races = False
    PAUSED = DEAL_HEADING = "one_deal"
    PLAIN_REMARK = "against"
    AGAIN = "another"
    REPLACE = "replace_deal"

    def captions(self, texts: "Texts") -> "tuple[str, str]":
        words = texts("common")("one_deal")
        return words, words
