"""The way to the board's lowest heap: one sitting that opens every menu, then the fullest screens.

The tour switches off between its walks, which frees the names that each screen has interned.
"""

from tools.player import Player, StalledError, best_move, find_match, lived_in

HARD = 2
LATE_DEAL = 12
# Each is what to press, and the screen that must then be open.
_MENUS = (
    ("UP UP A", "SETTINGS"),
    ("UP A", "ABOUT"),
    ("B B UP A DOWN A", "STATS"),
    ("A", "CONFIRM"),
    ("B B DOWN A A", "RULES"),
    ("B B DOWN A", "HISTORY"),
    ("A", "REVIEW"),
    ("B B B DOWN DOWN A UP UP A", "NUMBER"),
    ("B B DOWN A DOWN A", "PUZZLES"),
    ("A", "PUZZLE"),
)
_LESSON = (
    ("B B B DOWN A", "NOTE"),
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
    ("B UP UP UP A A A", "REVIEW"),
    ("B B B DOWN DOWN A DOWN A" + " SELECT" * 4 + " LEFT A SELECT SELECT", "PUZZLE"),
    ("B B B DOWN DOWN A UP A SELECT DOWN", "TRACKER"),
    ("B A", "VERDICT"),
)


def long_walk(language: str) -> None:
    """With a full save, at the last trick of a long match."""
    match = find_match(lambda match: match.number == LATE_DEAL and len(match.deal.moves) > 49)
    with Player(nvm=lived_in(match, HARD, language=language)) as player:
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
        for button in buttons.split():
            player.tap(button)
            player.settle()
        if player.route != route:
            raise StalledError(f"{buttons} leads to {player.route}, and no longer to {route}")
        player.screenshot()
