"""The lesson is played on the real table."""

from engine.play.lesson import Lesson
from engine.ui import routes
from engine.ui.screen import to
from engine.ui.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts


def open_lesson(parts: "Parts") -> Table:
    parts.store.due |= not parts.record.learned
    parts.record.learned = True
    # Each text is read afresh: the lesson is long, and the table leaves little memory.
    return Table(parts, Lesson(lambda key: parts.texts("lesson")(key)), to(routes.TITLE))


SCREEN = open_lesson
