"""The lesson is played on the real table."""

from engine.play.lesson import Lesson
from engine.ui import routes
from engine.ui.screen import to
from engine.ui.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts


def open_lesson(parts: "Parts") -> Table:
    parts.store.settings.lesson_opened()
    return Table(parts, Lesson(), to(routes.TITLE))


SCREEN = open_lesson
