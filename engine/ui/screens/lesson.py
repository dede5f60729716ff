"""The lesson is played on the real table. Whoever leaves it before its end is asked first."""

from engine.play.lesson import Lesson
from engine.ui import routes
from engine.ui.screen import YES, Screen, to
from engine.ui.starting import open_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts


def open_lesson(parts: "Parts", left: "Lesson | None") -> Screen:
    """Begin the lesson, or take the one whose table has just been `left`."""
    if not left:
        parts.store.settings.lesson_opened()
        lesson = Lesson()
        return open_table(parts, lesson, to(routes.LESSON, lesson))
    passing, title = Screen(parts), to(routes.TITLE)
    if left.is_over():
        passing.go(title)
    else:
        left.explain_again()
        table = to(routes.TABLE, left, to(routes.LESSON, left))
        question = to(routes.CONFIRM, "lesson")
        passing.push(question, lambda answer: passing.go(title if answer == YES else table))
    return passing


SCREEN = open_lesson
