"""Plays the game on Blinka, where its insides can be read, and writes down each press."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unittest import mock

from PIL import Image

from sim import script
from tools.player import Player


@dataclass
class Stop:
    """Where the game came to rest."""

    screen: str
    picture: Image.Image
    ms: int  # how long that took on Blinka


@dataclass
class Move:
    press: script.Press
    before: str  # the screen that it was pressed on
    after: str  # the one that it led to, which may have passed on to another
    stop: Stop


@dataclass
class Walk:
    """From power-on to power-off."""

    nvm: bytes | None
    seed: int
    start: Stop
    moves: list[Move] = field(default_factory=list)


def walks_of(play: Callable[[], object], any_drive: bool = False) -> list[Walk]:
    """The walk of each Player that `play` makes. Every press waits until the game is at rest.

    Unless `any_drive` is set, one with a drive of its own, like the tour's crash, is left out.
    """
    walks: dict[Player, Walk] = {}
    switch_on, run = Player.__init__, Player.run

    def noting_start(player: Player, **options: Any) -> None:
        switch_on(player, **options | {"render_all": False})
        if any_drive or "drive" not in options:
            walks[player] = Walk(options.get("nvm"), options.get("seed", 0), _rest(player))

    def noting_presses(
        player: Player, words: str | Sequence[script.Step], out: Path | str = "."
    ) -> None:
        for step in script.parse(words) if isinstance(words, str) else words:
            before = player.at
            run(player, [step], out)
            if isinstance(step, script.Press) and player in walks:
                walks[player].moves.append(Move(step, before, player.at, _rest(player)))

    with mock.patch.multiple(Player, __init__=noting_start, run=noting_presses):
        play()
    return list(walks.values())


def _rest(player: Player) -> Stop:
    began = player.now
    player.wait_until(lambda: "game" in player.globals and player.at_rest)
    took = player.now - began
    player.settle()
    return Stop(player.at, player.screenshot(), took)
