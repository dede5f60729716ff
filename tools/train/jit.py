"""Compiling with numba, for the trainer and the arena."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, register_jitable
from numpy.typing import NDArray

from engine.ai import features
from engine.rules import cards

Function = TypeVar("Function", bound=Callable[..., Any])
Floats = NDArray[np.float32]
Ints = Any  # an int64 array, whose items compiled code treats as plain ints

ROOT = Path(__file__).resolve().parents[2]
_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy"}


def _cache_folder() -> Path:
    """numba misses a change to a function in another file, so any change gets a new cache."""
    digest = hashlib.sha256()
    for folder in ("engine/rules", "engine/ai", "tools/train", "tools/arena"):
        for path in sorted((ROOT / folder).glob("*.py")):
            digest.update(path.read_bytes())
    return ROOT / ".cache" / "numba" / digest.hexdigest()[:16]


vars(numba.config)["CACHE_DIR"] = str(_cache_folder())


def entry(function: Function) -> Function:
    """Compile a function that Python calls."""
    return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))


def inner(function: Function) -> Function:
    """Let compiled code call a function that makes no array, without counting references."""
    register_jitable(_nrt=False, **_OPTIONS)(function)
    return function


def _count(context: Any, cards: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, args: builder.ctpop(args[0])


count = cast(Callable[[int], int], intrinsic(_count))  # the bits that are set

for _shared in (
    cards.reply_wins,
    features.add,
    features.suit_of,
    features.count_cards,
    features.history_rows,
    features.position_rows,
    features.move_rows,
    features.fives_around,
):
    inner(_shared)
