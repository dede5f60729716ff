"""The stack of open screens. It does what the top one asks, and loads each screen as it opens."""

# These stay from the start: the title draws with two, and the package outlives its screens.
import engine.ui.kit.cardface
import engine.ui.kit.menu
import engine.ui.screens  # noqa: F401
from engine.loader import borrow
from engine.ui.screen import CLOSE, GO, STAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.ui.parts import Parts
    from engine.ui.routes import Destination
    from engine.ui.screen import Screen


class Navigator:
    def __init__(self, parts: "Parts", loading: "Iterator[object]") -> None:
        """Only the screens that show at the start can do without what `loading` loads."""
        self._parts = parts
        self._loading = loading
        self._destination: "Destination | None" = None
        self.screens: "list[Screen]" = []

    @property
    def screen(self) -> "Screen":
        return self.screens[-1]

    def go(self, destination: "Destination") -> None:
        """Close every screen, and open another, at the next move."""
        self._close_all()
        self._destination = destination

    def is_moving(self) -> bool:
        return bool(self._destination or self.screens[-1].request)

    def move(self) -> None:
        while self.is_moving():  # a screen may pass straight on to another, and is then never seen
            if not self._destination:
                self._leave()
            if self._destination:
                self._open(self._destination)
            if not self.is_moving():
                self._parts.store.answer_press()  # a dialog's answer or a new screen may ask for it
                self.screen.show()

    def _leave(self) -> None:
        screen = self.screen
        request, self._destination = screen.request, screen.destination
        screen.request, screen.destination = STAY, None
        screen.hide()
        if request == GO:
            self._close_all()
        elif request == CLOSE:
            self.screens.pop()
            on_answer, self.screen.on_answer = self.screen.on_answer, None
            if on_answer:
                on_answer(screen.answer)

    def _close_all(self) -> None:
        self.screens.clear()
        self._parts.scene = None  # type: ignore[assignment]
        self._parts.canvas.clear()

    def _open(self, destination: "Destination") -> None:
        self._destination = None
        if self._parts.clock.start_up_time:
            for _ in self._loading:
                pass
        self.screens.append(borrow(destination[0]).SCREEN(self._parts, *destination[1]))
        self.screen.route = destination[0]
