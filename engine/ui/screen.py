"""What every screen has. A screen handles a press or a tick and returns; it never waits."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import ParamSpec

    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination, Route

    P = ParamSpec("P")
    # Work that takes time. It yields the milliseconds until its next step, or None for none.
    Job = Generator[int | None, None, None]

NO_ANSWER = -1
NO, YES = range(2)
# What a screen may ask of the navigator.
STAY, GO, PUSH, CLOSE, REDRAW = range(5)


def to(route: "Route[P]", *arguments: "P.args", **_none: "P.kwargs") -> "Destination":
    """A screen and what it is opened with. mypy checks the two against engine/ui/routes.pyi."""
    return route, arguments  # type: ignore[return-value]


class Screen:
    TEXTS = ""  # its section of the language file

    def __init__(self, parts: "Parts") -> None:
        self.parts = parts
        self.canvas = parts.canvas
        self.route = ""
        self.shown_at = 0
        self.job: "Job | None" = None
        self.wake_at = 0
        # A change of screen waits for the loop, so that the old one is freed before the new loads.
        self.request = STAY
        self.destination: "Destination | None" = None
        self.answer = NO_ANSWER
        self.on_answer: "Callable[[int], None] | None" = None

    def go(self, destination: "Destination") -> None:
        """Close every screen, and open another."""
        self.request, self.destination = GO, destination

    def push(
        self, destination: "Destination", on_answer: "Callable[[int], None] | None" = None
    ) -> None:
        """Open a screen on top of this one. Its answer comes back before this one is drawn."""
        self.request, self.destination, self.on_answer = PUSH, destination, on_answer

    def close(self, answer: int = NO_ANSWER) -> None:
        self.request, self.answer = CLOSE, answer

    def redraw(self) -> None:
        """Draw this screen afresh, as if it were a new one."""
        self.request = REDRAW

    def show(self) -> None:
        """The screen has opened, or the one on top of it has closed."""
        self.say = self.parts.texts(self.TEXTS)
        self.draw()

    def hide(self) -> None:
        """Another screen is about to show. This one's texts can be read again."""
        # Not `del`: on the board, a deleted attribute's value stays in memory.
        self.say = self.parts.say

    def draw(self) -> None:
        raise NotImplementedError

    def describe(self, out: "Description") -> None:
        """Say what is on it, besides its heading and footer. Call no other `describe` from here."""

    def press(self, button: int) -> None:
        raise NotImplementedError

    def show_battery(self) -> None:
        """Draw the battery mark, on a screen that has one."""

    def just_shown(self, milliseconds: int) -> bool:
        """True if a press now was probably meant for the screen before."""
        return self.parts.clock.now - self.shown_at < milliseconds

    def start(self, job: "Job") -> None:
        self.job = job
        self.wake_at = 0

    def tick(self) -> bool:
        """Take the job's next step if it is due, and say whether the picture may have changed."""
        job, clock = self.job, self.parts.clock
        if job is None or clock.now < self.wake_at:
            return False
        for wait in job:
            self.wake_at = clock.now + (wait or 0)
            return True
        if self.job is job:
            self.job = None
        return True
