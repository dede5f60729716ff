"""The opponents. They are given a seat's view and nothing else."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeVar

    Answer = TypeVar("Answer")

LEVELS = ("easy", "normal", "hard", "master")


class WeightsError(Exception):
    """The network's weights are missing or damaged. The message says which, and the cure."""


def finish(
    thought: "Generator[None, None, Answer]", at_yield: "Callable[[], object]" = lambda: None
) -> "Answer":
    """Run a thought to its end, where no game loop is waiting for it, and return its answer."""
    try:
        while True:
            next(thought)
            at_yield()
    except StopIteration as done:
        answer: "Answer" = done.value
        return answer
