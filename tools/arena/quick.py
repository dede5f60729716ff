"""The game's network in NumPy: the same whole numbers, several times sooner."""

import contextlib
from collections.abc import Generator, Iterator
from pathlib import Path
from unittest import mock

import numpy as np

from engine.ai import features, opponent
from engine.ai.network import PATH, SECOND, SHIFT, WIDTH, Network, header
from engine.rules.view import View


class QuickNetwork(Network):
    def __init__(self, path: str) -> None:
        super().__init__(path)
        for _ in self.check():
            pass
        self.file.close()
        body = Path(path).read_bytes()[len(header()) + 4 :]
        dense = np.frombuffer(body, "<i2", (WIDTH + 3) * SECOND)
        self.dense = dense.reshape(-1, SECOND).astype(np.int64)
        self.table = np.frombuffer(body[dense.nbytes :], "i1").reshape(-1, WIDTH).astype(np.int64)

    def rate(
        self, view: View, moves: list[int]
    ) -> Generator[None, None, list[tuple[int, int, int]]]:
        yield
        rows, tally = self.rows, self.tally
        position = (rows, tally, view.places, view.their_most, view.stock, view.lead)
        rows[0] = 0
        features.count_cards(tally, view.places, view.their_most, view.stock)
        features.history_rows(rows, tally, view.moves, len(view.moves))
        features.position_rows(*position)
        first = np.tile(self._sum_of_rows(), (len(moves), 1))
        for sums, move in zip(first, moves, strict=True):
            rows[0] = 0
            features.move_rows(*position, move)
            sums += self._sum_of_rows()
        second = first.clip(0) @ self.dense[:WIDTH] + (self.dense[WIDTH] << SHIFT)
        likings, worths = (self.dense[WIDTH + 1 :] @ (second.clip(0) >> SHIFT).T).tolist()
        return list(zip(likings, worths, moves, strict=True))

    def _sum_of_rows(self) -> np.ndarray:
        return self.table.take(self.rows[1 : self.rows[0] + 1], 0).sum(0)  # type: ignore[no-any-return]


@contextlib.contextmanager
def quick_thinking() -> Iterator[None]:
    """Meanwhile the opponents and the coach use the quick network."""
    with mock.patch.object(opponent, "_parts", (QuickNetwork(PATH), opponent.load()[1])):
        yield
