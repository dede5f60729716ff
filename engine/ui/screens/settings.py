"""The settings. Each takes effect at once, and they are saved on leaving."""

from engine.device import sound
from engine.device.controls import LEFT, RIGHT, START, A, B
from engine.save.settings import AUTOPLAY, BRIGHTNESS, LIGHTS, SPEED, VALUES, VOLUME
from engine.texts import next_language
from engine.ui import routes
from engine.ui.kit.menu import Menu
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts

# Each has a text of its name, and one for each of its values, such as volume_0.
_ROWS = (
    (VOLUME, "volume"),
    (LIGHTS, "lights"),
    (BRIGHTNESS, "brightness"),
    (SPEED, "speed"),
    (AUTOPLAY, "autoplay"),
)
_LANGUAGE = len(_ROWS)
_ABOUT = _LANGUAGE + 1


class Settings(Screen):
    TEXTS = "settings"

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.menu = Menu(parts, 10, 17, 140, 14, rows=7)

    def draw(self) -> None:
        self.canvas.clear(self.say("heading"))
        self.menu.draw([self._label(row) for row in range(_ABOUT + 1)])
        self.canvas.footer(self.say("keys"))

    def describe(self, out: "Description") -> None:
        for row in out.menu(self.menu):
            row.label = row.label.replace("\t▶", "")

    def press(self, button: int) -> None:
        parts, menu = self.parts, self.menu
        if menu.press(button):
            return
        if button in (B, START):
            parts.store.came_to_rest()
            self.close()
        elif menu.at == _ABOUT:
            if button == A:
                parts.store.came_to_rest()
                self.push(to(routes.ABOUT))
        elif button in (A, LEFT, RIGHT):
            self._change(menu.at, button)

    def _change(self, row: int, button: int) -> None:
        parts, settings = self.parts, self.parts.store.settings
        step = -1 if button == LEFT else 1
        if row == _LANGUAGE:
            parts.set_language(next_language(parts.language, step))
            self.redraw()
            return
        setting = _ROWS[row][0]
        value, count = settings[setting] + step, VALUES[setting]
        # The arrows stop at the ends of a scale: quieter than silent must not be loudest.
        wraps = button == A or count == 2
        settings.chosen(setting, value % count if wraps else max(0, min(count - 1, value)))
        parts.power.light()
        parts.sound.play(sound.GOOD_TRICK if setting == VOLUME else sound.CURSOR)
        if setting == LIGHTS:
            parts.lights.flash(True)
        self.menu.labels[row] = self._label(row)
        self.menu.draw_row(row)

    def _label(self, row: int) -> str:
        say = self.say
        if row == _ABOUT:
            return say("about") + "\t▶"
        if row == _LANGUAGE:
            return "◍ " + say("language") + "\t" + self.parts.say("language")
        setting, key = _ROWS[row]
        return say(key) + "\t" + say(key + "_" + str(self.parts.store.settings[setting]))


SCREEN = Settings
