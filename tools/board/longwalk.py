"""The way to the board's lowest heap: one sitting that opens every menu, then the fullest screens.

The tour switches off between its walks, which frees the names that each screen has interned.
"""

import struct
from typing import Any

from engine.rules.terms import DUEL, Terms
from engine.save import days, duels
from engine.save.puzzles import TRIED
from engine.save.reading import placed, read_save
from engine.save.sections import DAYS, DUELS, LIMITS, MOST_BYTES, PUZZLES
from tools.player import Player, StalledError, best_move, find_match, lived_in

HARD = 2
LATE_DEAL = 12
# Each is what to press, and the screen that must then be open. A word in small letters is a row of
# the title, by its text's key, since the title has one more row behind a launcher.
_MENUS = (
    ("settings", "SETTINGS"),
    ("UP A", "ABOUT"),
    ("B B progress DOWN A", "STATS"),
    ("A", "CONFIRM"),
    ("B B DOWN A A", "RULES"),
    ("B B DOWN A", "HISTORY"),
    ("A", "REVIEW"),
    ("B B B new UP UP A", "NUMBER"),
    ("B B quick DOWN A", "PUZZLES"),
    ("A", "PUZZLE"),
)
_LESSON = (
    ("B B B learn", "NOTE"),
    ("START", "CONFIRM"),
    ("DOWN A", "TITLE"),
)
_PRACTICE = (
    ("DOWN", "REVIEW"),
    ("LEFT LEFT RIGHT DOWN A", "TABLE"),
    ("SELECT DOWN", "TRACKER"),
    ("B UP", "LAST_TRICK"),
    ("B START DOWN A A", "RULES"),
    ("B DOWN A UP A", "ABOUT"),
    ("B B B", "TABLE"),
)
_ENDING = (
    ("DOWN", "REVIEW"),
    ("RIGHT DOWN B A", "SCORE_SHEET"),
    ("A", "RESULT"),
    ("B progress A A", "REVIEW"),
    ("B B B quick DOWN A" + " SELECT" * 4 + " LEFT A SELECT SELECT", "PUZZLE"),
    ("B B B quick UP A SELECT DOWN", "TRACKER"),
    ("B RIGHT A", "VERDICT"),
)


def fullest_save(language: str) -> bytes:
    """Make the nvm of a save with no room left, at the last trick of a long match."""
    match = find_match(lambda match: match.number == LATE_DEAL and len(match.deal.moves) > 49)
    save = read_save(lived_in(match, HARD, language=language))
    for number in range(LIMITS[DUELS][1]):
        duels.accepted(save, duels.SavedDuel(Terms(number, HARD, True, DUEL), 0, "Ada"))
    for day in range(LIMITS[DAYS][1]):
        days.finished(save, day, 0)
    # The marks for puzzles that another release came with are kept, and fill what is left.
    spare = (MOST_BYTES - len(save.packed())) // LIMITS[PUZZLES][0]
    others = b"".join(struct.pack("<HB", name + 1, TRIED) for name in range(spare))
    save.put(PUZZLES, others + save.get(PUZZLES))
    return placed(bytes(save.packed()))


def long_walk(language: str, **options: Any) -> None:
    """Play the sitting from the fullest save. The options are a Player's."""
    with Player(nvm=fullest_save(language), **options) as player:
        _follow(player, _MENUS)
        player.finish_deal(best_move)
        _follow(player, _LESSON)
        player.resume()
        player.wait(6000)  # a resumed deal is priced while the player thinks
        player.finish_deal()
        _follow(player, _PRACTICE)
        player.finish_deal()
        _follow(player, _ENDING)


def _follow(player: Player, legs: tuple[tuple[str, str], ...]) -> None:
    for buttons, route in legs:
        for word in buttons.split():
            if word.islower():
                player.choose(player.screen.say(word))
            else:
                player.tap(word)
                player.settle()
        if player.route != route:
            raise StalledError(f"{buttons} leads to {player.route}, and no longer to {route}")
        player.screenshot()
