"""Remake every picture in the docs, by playing the game in the simulator."""

import argparse
from pathlib import Path

import pygame
from PIL import Image

from engine.rules.cards import POINTS
from engine.rules.match import Match
from engine.texts import languages
from sim.gif import Recording
from sim.window import face
from sim.window.view import Look, View
from sim.window.window import HELP
from tools.player import Player, best_move, find_match, saved
from tools.tour import gallery, positions, tour

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
SCALE = 2
STRIPS = {
    "table": ("table", "hint"),
    "helps": ("lesson", "tracker", "review"),
}


def save(picture: Image.Image, name: str) -> None:
    size = picture.width * SCALE, picture.height * SCALE
    picture.quantize(dither=Image.Dither.NONE).resize(size, Image.Resampling.NEAREST).save(
        FOLDER / f"{name}.png", optimize=True
    )


def record_play() -> None:
    """Record a deal's last tricks, with fives still to win, and its count, at the game's speed."""

    def fives_to_win(match: Match) -> bool:
        deal = match.deal
        held = sum(POINTS[card] for card in deal.hands[0])
        return match.number == 3 and len(deal.moves) == 44 and deal.turn == 0 and held >= 10

    recording = Recording()
    with Player(nvm=saved(find_match(fives_to_win)), seed=7, render_all=True) as player:
        player.on_frame = lambda badge: recording.add(badge.screenshot(), badge.now)
        player.on_frame(player)
        player.wait(1200)
        player.resume()
        player.finish_deal(best_move)
        player.wait(2500)
        recording.save(FOLDER / "play.gif", player.now)


def draw_window() -> None:
    surface = pygame.Surface((face.SIZE[0] * SCALE, face.SIZE[1] * SCALE))
    with Player(nvm=saved(positions()["must_trump"])) as player:
        player.resume()
        look = Look(player.brightness, player.lights, frozenset(), HELP)
        View(player.model).draw(surface, player.screenshot(), look)
    pygame.image.save(surface, FOLDER / "window.png")


def main() -> None:
    argparse.ArgumentParser(prog="dev.py pictures", description=__doc__).parse_args()
    FOLDER.mkdir(exist_ok=True)
    for language in languages():
        pictures = {name: picture for name, (_, picture) in tour(language).items()}
        save(gallery(list(pictures.values())), f"screens-{language}")
        rules = [picture for name, picture in pictures.items() if name.startswith("rules")]
        save(gallery(rules, 4), f"rules-{language}")
        if language == "en":
            for name, stops in STRIPS.items():
                save(gallery([pictures[stop] for stop in stops], len(stops)), name)
    record_play()
    draw_window()
    print(f"The pictures are in {FOLDER}")


if __name__ == "__main__":
    main()
