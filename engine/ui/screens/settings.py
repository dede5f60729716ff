"""The settings. Each takes effect at once, and they are saved on leaving."""

from engine.device import sound
from engine.device.controls import LEFT, RIGHT, START, A, B
from engine.save import BRIGHTNESS, CHOICES, LIGHTS, SPEED, VOLUME
from engine.texts import next_language
from engine.ui import routes
from engine.ui.kit.menu import Menu
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts

_AUTOPLAY = len(CHOICES)  # the rows before it are the record's settings, in their order
_LANGUAGE = _AUTOPLAY + 1
_ABOUT = _LANGUAGE + 1


class Settings(Screen):
    TEXTS = "settings"

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.menu = Menu(parts, 10, 17, 140, 14)

    def draw(self) -> None:
        self.canvas.clear(self.say("heading"))
        self.menu.draw([self._label(row) for row in range(_ABOUT + 1)])
        self.canvas.footer(self.say("keys"))

    def press(self, button: int) -> None:
        parts, menu = self.parts, self.menu
        if menu.press(button):
            return
        if button in (B, START):
            parts.store.due = True
            self.close()
        elif menu.at == _ABOUT:
            if button == A:
                parts.store.due = True
                self.push(to(routes.ABOUT))
        elif button in (A, LEFT, RIGHT):
            self._change(menu.at, button)

    def _change(self, row: int, button: int) -> None:
        parts, settings = self.parts, self.parts.record.settings
        step = -1 if button == LEFT else 1
        if row == _LANGUAGE:
            parts.set_language(next_language(parts.record.language, step))
            self.redraw()
            return
        # The arrows stop at the ends of a scale: quieter than silent must not be loudest.
        if row == _AUTOPLAY:
            parts.record.autoplay = not parts.record.autoplay
        elif button == A or row == LIGHTS:
            settings[row] = (settings[row] + step) % CHOICES[row]
        else:
            settings[row] = max(0, min(CHOICES[row] - 1, settings[row] + step))
        parts.power.light()
        parts.sound.play(sound.GOOD_TRICK if row == VOLUME else sound.CURSOR)
        if row == LIGHTS:
            parts.lights.flash(True)
        self.menu.labels[row] = self._label(row)
        self.menu.draw_row(row)

    def _label(self, row: int) -> str:
        say = self.say
        if row == _ABOUT:
            return say("about") + "\t▶"
        if row == _LANGUAGE:
            return "◍ " + say("language") + "\t" + self.parts.say("language")
        if row == _AUTOPLAY:
            return say("autoplay") + "\t" + say("auto" if self.parts.record.autoplay else "by_hand")
        value = self.parts.record.settings[row]
        if row == SPEED:
            shown = say(("slow", "steady", "fast")[value])
        elif row == BRIGHTNESS:
            shown = str(value + 1) + "/5"
        else:
            shown = say("off") if not value else say("on") if row == LIGHTS else str(value) + "/4"
        return say(("volume", "lights", "brightness", "speed")[row]) + "\t" + shown


SCREEN = Settings
