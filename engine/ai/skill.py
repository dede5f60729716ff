"""Which level a player plays like, by what their choices cost. All losses are in tenths of a point.

`python3 dev.py arena skill 400 --write` measures LOSSES and BORDERS, and puts them here.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LOSSES = (41, 27, 12, 0)  # each level's own mean loss a deal
BORDERS = (33, 18, 6)  # a mean below one of these is the next level's
FEWEST = 5  # deals that tell anything
MOST = 20  # deals that count: the latest


def mean(losses: "Sequence[int]") -> int:
    """The skill figure: the mean of one or more deals' losses, rounded."""
    return (2 * sum(losses) + len(losses)) // (2 * len(losses))


def level_like(losses: "Sequence[int]") -> "int | None":
    """The level that these deals were played like, or None if they are too few to tell."""
    if len(losses) < FEWEST:
        return None
    return sum([mean(losses) < border for border in BORDERS])


def earned(losses: "Sequence[int]", level: int) -> bool:
    """Whether to suggest the level above this one: ten deals or more were played like it."""
    return len(losses) >= 2 * FEWEST and level < len(BORDERS) and mean(losses) < BORDERS[level]
