"""A walk through every screen, for the pictures in the docs and the tests that check them."""

import functools
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from engine.play.choices import scoring_cards_left
from engine.rules.cards import ACE, FIRST_TRUMP, NO_CARD, POINTS
from engine.rules.match import Match
from engine.rules.terms import PEOPLE, TARGET
from tools.player import Player, best_move, find_match, lived_in, saved
from twotenjack.paths import game_folder

Stop = tuple[str, Player]
COLUMNS = 5
GAP = 4


@functools.cache
def positions() -> dict[str, Match]:
    def must_trump(match: Match) -> bool:
        deal = match.deal
        fed = deal.lead != NO_CARD and POINTS[deal.lead] < 0 and match.number > 2
        legal = deal.legal_moves()
        return fed and legal[0] >= FIRST_TRUMP and 1 < len(legal) < 4 and 8 < deal.stock < 24

    def ace_to_lead(match: Match) -> bool:
        deal = match.deal
        may_lead = deal.lead == NO_CARD and ACE in deal.hands[0] and 0 < deal.stock < 30
        return may_lead and min(deal.view(0).their_most) < 3

    def last_trick(match: Match, seat: int) -> bool:
        return (
            len(match.deal.moves) > 49 and match.totals[seat] + match.deal.points[seat] > TARGET + 9
        )

    return {
        "must_trump": find_match(must_trump),
        "ace": find_match(ace_to_lead),
        "nothing_left": find_match(lambda m: not scoring_cards_left(m.deal) and m.deal.stock),
        "deal_end": find_match(lambda m: m.number == 2 and len(m.deal.moves) > 49),
        "winning": find_match(lambda match: last_trick(match, 0)),
        "losing": find_match(lambda match: last_trick(match, 1)),
    }


def _menus(player: Player) -> Iterator[Stop]:
    yield "title", player
    player.tap("A")
    yield "setup", player
    player.tap("UP", "UP", "A", "UP", "RIGHT", "DOWN")
    yield "number", player
    player.run("B B DOWN DOWN DOWN A")
    for page in range(14):
        yield f"rules-{page + 1}", player
        player.tap("A")
    player.run("DOWN A")
    yield "progress-new", player
    player.run("B UP UP A")
    yield "settings", player
    player.run("UP A")
    yield "about", player
    player.run("B B UP UP UP UP A wait:2000")
    yield "lesson", player
    player.run("A wait:500 A wait:1500")
    yield "lesson-play", player


def _progress(player: Player) -> Iterator[Stop]:
    player.run("UP UP UP A")
    yield "progress", player
    player.run("DOWN A")
    yield "stats", player
    player.tap("A")
    yield "confirm", player
    player.run("B B DOWN A")
    yield "habit", player
    player.run("B DOWN A DOWN")
    yield "history", player
    player.tap("A")
    player.settle()
    player.tap("RIGHT")
    yield "review-step", player


def _puzzles(player: Player) -> Iterator[Stop]:
    player.run("DOWN DOWN A")
    yield "quick", player
    player.run("DOWN A")
    yield "puzzles", player
    player.tap("A")
    player.settle()
    player.run("SELECT wait:300")
    yield "puzzle", player
    player.finish_deal(lambda deal: min(deal.legal_moves(), key=best_move(deal).__eq__))
    yield "puzzle-missed", player
    player.tap("A")
    player.settle()
    player.finish_deal(best_move)
    yield "puzzle-solved", player


def _mistakes(player: Player) -> Iterator[Stop]:
    player.run("DOWN DOWN A UP A")
    player.settle()
    yield "mistake", player
    player.play(player.screen.session.played_then)
    yield "mistake-missed", player
    player.resume()
    player.play(best_move(player.screen.deal))
    yield "mistake-found", player


def _one_deal(player: Player) -> Iterator[Stop]:
    player.run("DOWN DOWN A A UP A")
    player.settle()
    player.finish_deal(best_move)
    yield "one-deal-sheet", player
    player.tap("A")
    yield "one-deal-result", player


def _table(player: Player) -> Iterator[Stop]:
    yield "title-continue", player
    player.resume()
    yield "table", player
    player.tap("UP")
    yield "last-trick", player
    player.tap("B", "START")
    yield "pause", player


def _ace(player: Player) -> Iterator[Stop]:
    player.resume()
    player.tap("DOWN")
    yield "tracker", player
    player.tap("B")
    while player.screen.flow.cursor != ACE:
        player.tap("LEFT")
    player.tap("A")
    yield "declare", player
    player.run("B SELECT wait:500")
    yield "hint", player


def _nothing_left(player: Player) -> Iterator[Stop]:
    player.resume()
    yield "nothing-left", player
    player.wait(5000)
    player.play()


def _deal_end(player: Player) -> Iterator[Stop]:
    player.resume()
    player.wait(6000)  # a resumed deal is priced while the player thinks
    player.finish_deal()
    yield "sheet", player
    player.run("DOWN wait:1000")
    yield "review", player
    player.tap("A")
    player.settle()
    player.finish_deal()
    yield "comparison", player


def _match_end(player: Player) -> Iterator[Stop]:
    player.resume()
    player.finish_match()
    yield "lost" if player.parts.session.match.winner() else "won", player


def _ending(player: Player) -> Iterator[Stop]:
    player.run("DOWN DOWN A")
    yield "setup-medals", player
    player.run("B UP UP A")
    player.settle()
    player.tap("A")
    player.wait_until(lambda: player.at == "ScoreSheet")
    player.wait(1800)
    yield "sheet-counting", player
    player.settle()
    player.tap("A")
    yield "medal", player
    player.run("wait:500 A wait:500 A")
    yield "ending", player
    player.run("wait:500 A wait:500 A wait:500 A")
    player.settle()
    yield "ending-cup", player


def _people(player: Player) -> Iterator[Stop]:
    player.resume()
    yield "cover", player


def _stops(language: str, render_all: bool) -> Iterator[Stop]:
    at = positions()
    for walk, match, opponent in (
        (_menus, None, 0),
        (_progress, None, 0),
        (_puzzles, None, 0),
        (_mistakes, None, 0),
        (_one_deal, None, 0),
        (_table, at["must_trump"], 1),
        (_ace, at["ace"], 1),
        (_nothing_left, at["nothing_left"], 0),
        (_deal_end, at["deal_end"], 2),
        (_match_end, at["winning"], 1),
        (_match_end, at["losing"], 3),
        (_people, at["must_trump"], PEOPLE),
    ):
        nvm = (saved if walk is _menus else lived_in)(match, opponent, language=language)
        with Player(nvm=nvm, render_all=render_all) as player:
            yield from walk(player)
    last_rival = saved(at["winning"], language=language, medals=(3, 1, 3, 2, 0))
    with Player(nvm=last_rival, render_all=render_all) as player:
        yield from _ending(player)
    with Player(nvm=saved(language=language, puzzles=b"???"), render_all=render_all) as player:
        player.settle()
        yield "save-mended", player
    with tempfile.TemporaryDirectory() as folder:
        drive = copy_game(Path(folder))
        (drive / "engine" / "ai" / "weights.bin").unlink()
        with Player(drive=drive, nvm=saved(language=language), render_all=render_all) as player:
            player.wait(500)
            yield "crash", player


def copy_game(drive: Path) -> Path:
    """A drive that may be damaged on purpose."""
    shutil.copy(game_folder() / "code.py", drive)
    for name in ("engine", "extras", "hw", "lib"):
        shutil.copytree(game_folder() / name, drive / name, ignore=shutil.ignore_patterns("__pyc*"))
    return drive


def tour(language: str, render_all: bool = True) -> dict[str, tuple[str, Image.Image]]:
    """By the name of each stop, the screen that is open there and its picture."""
    return {
        name: (player.route, player.screenshot()) for name, player in _stops(language, render_all)
    }


def corner(index: int, columns: int = COLUMNS) -> tuple[int, int]:
    """Where a gallery puts its picture of this index."""
    return index % columns * (160 + GAP), index // columns * (128 + GAP)


def gallery(pictures: list[Image.Image], columns: int = COLUMNS) -> Image.Image:
    size = corner(columns - 1, columns)[0] + 160, corner(len(pictures) - 1, columns)[1] + 128
    sheet = Image.new("RGB", size, "white")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, corner(index, columns))
    return sheet
