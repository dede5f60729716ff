"""What every screen has. A screen handles a press or a tick and returns; it never waits."""

from engine.texts import Section

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.game import Game

    # Work that takes time. It yields the milliseconds until its next step, or None for none.
    Job = Generator[int | None, None, None]


class Screen:
    TEXTS = ""  # its section of the language file

    def __init__(self, game: "Game") -> None:
        self.game = game
        self.page = game.page
        self.shown_at = 0
        self.job: "Job | None" = None
        self.wake_at = 0

    def show(self) -> None:
        """The screen has opened, or the one on top of it has closed."""
        self.say = Section(self.game.record.language, self.TEXTS)
        self.draw()

    def hide(self) -> None:
        """Another screen is about to show, or this one afresh. Its texts can be read again."""
        # Not `del`: on the board, a deleted attribute's value stays in memory.
        self.say = self.game.say

    def draw(self) -> None:
        raise NotImplementedError

    def press(self, button: int) -> None:
        raise NotImplementedError

    def show_battery(self) -> None:
        """Draw the battery mark, on a screen that has one."""

    def just_shown(self, milliseconds: int) -> bool:
        """True if a press now was probably meant for the screen before."""
        return self.game.now - self.shown_at < milliseconds

    def start(self, job: "Job") -> None:
        self.job = job
        self.wake_at = 0

    def tick(self) -> bool:
        """Take the job's next step if it is due, and say whether the picture may have changed."""
        job = self.job
        if job is None or self.game.now < self.wake_at:
            return False
        for wait in job:
            self.wake_at = self.game.now + (wait or 0)
            return True
        if self.job is job:
            self.job = None
        return True
