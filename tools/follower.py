"""Follows a player's path by the words on the screen, and not by counted presses or pixels."""

from typing import Any

from tools.player import Player, StalledError
from twotenjack.simulate.pointing import attach_pointer, import_on


def describe(player: Player) -> Any:
    """The open screen's `access.description.Description`."""
    if isinstance(player, Follower):
        return player.pointer.describe()
    return import_on(player, "extras.access.description").Description(player.screen)


class Follower(Player):
    """A player who hears what a screen reader would say, and has a mouse and a finger too."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.pointer: Any = attach_pointer(self)
        self.settle()

    def __enter__(self) -> "Follower":
        return self

    def read(self) -> dict[str, Any]:
        """The open screen as it is spoken: see `access.reader.Reader.read`."""
        return dict(import_on(self, "extras.access.reader").Reader().read(describe(self)))

    @property
    def words(self) -> str:
        """The heading and the words of the open screen, a line for each."""
        shown = self.read()
        return "\n".join([shown["heading"], *shown["words"]])

    def find(self, words: str) -> Any:
        """The first target that is written as these words, or else spoken with them."""
        targets = describe(self).targets
        labels = [target["label"] for target in self.read()["targets"]]
        found = [target for target in targets if target.name == words]
        found += [target for target, label in zip(targets, labels, strict=True) if words in label]
        if not found:
            raise StalledError(f"{self.at} offers {labels}, and no {words!r}")
        return found[0]

    def follow(self, *path: str) -> None:
        """Choose each of these in turn, such as "Quick play", "Puzzles", "Puzzle 3" and "9♣"."""
        for words in path:
            target = self.find(words)
            index = [other.label for other in describe(self).targets].index(target.label)
            self.pointer.choose(index, target.name)
            self.wait(100)
            self.settle()

    def middle(self, words: str) -> tuple[int, int]:
        left, top, width, height = self.find(words).box
        return left + width // 2, top + height // 2

    def click(self, where: str | tuple[int, int], touch: bool = False, wait: int = 600) -> None:
        """Tap a pixel or the middle of a target, or move there and click. Then wait."""
        place = self.middle(where) if isinstance(where, str) else where
        if not touch:
            describe(self)  # as a window has it done at every frame
            self.pointer.hover(*place)
        self.pointer.click(*place, touch)
        self.wait(wait)
