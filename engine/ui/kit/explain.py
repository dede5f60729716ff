"""The coach's reason for a play, in words."""

import gc

from engine.loader import borrow
from engine.rules.cards import NO_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.ai.coach import Weighed
    from engine.rules.view import View
    from engine.texts import Texts


def explain(
    texts: "Texts", view: "View", weighed: "Weighed", played: int = NO_CARD
) -> "Generator[None, None, str]":
    """Why master's card, and not the one played: one line, or two parted by |.

    This is a thought, so run it with `yield from`.
    """
    # The board has room for only one of these three files at a time. Its own collection, at the end
    # of an import, does not free the file that was imported just before.
    found = yield from borrow("engine.ai.stake").find_stake(view, weighed, played)
    if found.fates:
        gc.collect()
        yield
        borrow("engine.ai.purposes").add_purpose(view, found)
    gc.collect()
    yield
    wording = borrow("engine.ui.kit.reasonwords").wording
    words: str = wording(texts("reason"), view, weighed, played, found)
    return words
