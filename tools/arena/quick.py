"""The game's networks in NumPy: the same whole numbers, several times sooner."""

import contextlib
from collections.abc import Generator, Iterator
from pathlib import Path
from unittest import mock

import numpy as np

from engine.ai import features, opponent
from engine.ai.network import FOLDER, SHIFT, WIDTH, Network, Weights
from engine.rules.view import View
from tools.train.export import read_weights


class QuickNetwork(Network):
    def __init__(self, folder: str) -> None:
        super().__init__(folder)
        self.numbers = {}
        for weights in (self.master, self.coach):
            for _ in weights.check():
                pass
            weights.file.close()
            self.numbers[weights] = read_weights(Path(folder, weights.name).read_bytes())

    def run(
        self, weights: Weights, view: View, moves: list[int]
    ) -> Generator[None, None, list[list[int]]]:
        yield
        dense, table = self.numbers[weights]
        rows, tally = self.rows, self.tally
        position = (rows, tally, view.places, view.their_most, view.stock, view.lead)
        rows[0] = 0
        features.count_cards(tally, view.places, view.their_most, view.stock)
        features.history_rows(rows, tally, view.moves, len(view.moves))
        features.position_rows(*position)
        first = np.tile(table.take(rows[1 : rows[0] + 1], 0).sum(0), (len(moves), 1))
        for sums, move in zip(first, moves, strict=True):
            rows[0] = 0
            features.move_rows(*position, move)
            sums += table.take(rows[1 : rows[0] + 1], 0).sum(0)
        second = first.clip(0) @ dense[:WIDTH] + (dense[WIDTH] << SHIFT)
        outputs: list[list[int]] = ((second.clip(0) >> SHIFT) @ dense[WIDTH + 1 :].T).tolist()
        return outputs


@contextlib.contextmanager
def quick_thinking() -> Iterator[None]:
    """Meanwhile the opponents and the coach use the quick network."""
    with mock.patch.object(opponent, "_parts", (QuickNetwork(FOLDER), opponent.load()[1])):
        yield
