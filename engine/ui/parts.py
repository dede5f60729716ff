"""What the screens work with."""

from engine.chores import Chores
from engine.device.clock import Clock
from engine.device.console import Console
from engine.device.lights import Lights
from engine.device.power import Power
from engine.device.sound import Sound
from engine.save.store import Store
from engine.texts import Section, languages
from engine.ui.kit.screencanvas import ScreenCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.play.match import MatchSession
    from engine.ports import Handheld
    from engine.ui.extras import Extras
    from engine.ui.table.scene import TableScene


class Parts:
    scene: "TableScene"  # the table as it was last painted, until its screen closes

    def __init__(self, handheld: "Handheld", started: int) -> None:
        self.handheld = handheld
        self.clock = Clock(handheld, started)
        self.store = Store(handheld)
        self.save = self.store.sections
        self.power = Power(handheld, self.clock, self.store)
        self.lights = Lights(handheld, self.clock, self.store.settings)
        self.sound = Sound(self.store.settings)
        self.console = Console(handheld)
        self.chores = Chores(self.save)
        self.canvas = ScreenCanvas(handheld)
        self.session: "MatchSession | None" = None  # from its start or its resuming to the title
        self.remarks: "dict[str, int]" = {}  # by occasion, which one an opponent made last
        self.puzzle_index: "list[int]" = []  # from Quick play to the title
        # A pointer puts its own here, to tell someone who is touching what to tap.
        self.open_section: "Callable[[str, str], Section]" = Section
        self.extras: "Extras | None" = None  # a page puts its duels and its daily deal here
        self.leave: "Callable[[], None] | None" = None  # for a launcher, if one started the game
        self.follow_language()

    def follow_language(self) -> None:
        """Speak the language of the settings, if its file is still there."""
        chosen = self.store.settings.language()
        self.language = chosen if chosen in languages() else "en"
        self.say = Section(self.language, "common")

    def set_language(self, language: str) -> None:
        self.store.settings.language_chosen(language)
        self.follow_language()

    def texts(self, name: str) -> Section:
        return self.say if name == "common" else self.open_section(self.language, name)
