"""Which level a player plays like, by what their choices cost. All losses are in tenths of a point.

`python3 dev.py arena skill 400` measures LOSSES and BORDERS.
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


def trend(losses: "Sequence[int]") -> int:
    """1 if the later half of these deals was clearly played better, -1 if worse, and otherwise 0.

    Each later deal is set against each earlier one, so one very bad deal counts only as a bad one.
    A player who has not changed is told of each about 1 time in 12.
    """
    earlier, later = losses[: len(losses) // 2], losses[len(losses) // 2 :]
    lead = sum([(new < old) - (new > old) for new in later for old in earlier])
    # By chance alone, the mean square of the lead is a third of this (Mann and Whitney's test).
    spread = len(earlier) * len(later) * (len(losses) + 1)
    return 0 if 3 * lead * lead <= 2 * spread else 1 if lead > 0 else -1


def earned(losses: "Sequence[int]", level: int) -> bool:
    """Whether to suggest the level above this one: ten deals or more were played like it."""
    return len(losses) >= 2 * FEWEST and level < len(BORDERS) and mean(losses) < BORDERS[level]
