"""What these screens work with besides the game's parts: a date, and a way to send a link."""

from engine.save import seen
from engine.save.sections import DUELS, HISTORY, SEEN
from extras.duels import daily
from extras.duels.link import DUEL_LINK, write_link
from extras.duels.results import settle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.save.sections import Sections
    from extras.duels.attempt import Attempt


class PageParts:
    def __init__(
        self, save: "Sections", date: "Callable[[], int]", share: "Callable[[str], None]"
    ) -> None:
        """`date` gives today's as a number, such as 261226.

        `share` is given the words to send, if any. It asks for a name, and then for `link`.
        """
        self._save = save
        self._date = date
        self._share = share
        self._offered: "tuple[str, list[Attempt]]" = "", []
        self._settled: "tuple[int, list[bytes]] | None" = None

    def today(self) -> int:
        return daily.day_of(self._date()) or 0

    def watch(self) -> bool:
        """Call this after steps, to count what has been finished. True if the day has changed."""
        before = self._settled
        now = self._date(), [self._save.get(tag) for tag in (HISTORY, DUELS, SEEN)]
        if now != before:
            self._settled = now
            settle(self._save, self.today())
        return before is not None and before[0] != now[0]

    def offer(self, kind: str, attempts: "list[Attempt]", words: str = "") -> None:
        """Share a link whose last attempt is the player's."""
        self._offered = kind, attempts
        self._share(words)

    def link(self, name: str) -> str:
        kind, attempts = self._offered
        if kind == DUEL_LINK:
            seen.add(self._save, [attempts[0].terms.seed | seen.SENT])
        return write_link(kind, attempts[:-1] + [attempts[-1].named(name)])
