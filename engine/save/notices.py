"""What was found at the start, in words, for the game and for `twotenjack save`."""

from engine.save.sections import LIMITS, Sections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def in_words(say: "Callable[[str], str]", notices: "list[str]", save: Sections) -> str:
    """`say` gives the texts of [found]. There, each section's name is under `part_` and its tag."""
    sentences = [say(key) for key in notices]
    if save.mended:
        keys = ["part_" + chr(tag).lower() if tag in LIMITS else "other" for tag in save.mended]
        sentences += [", ".join([say(key) for key in keys]) + ".", say("rest")]
    return " ".join(sentences)
