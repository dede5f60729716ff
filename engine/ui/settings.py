"""The settings. Each takes effect at once, and they are saved on leaving."""

from engine import sound
from engine.controls import LEFT, RIGHT, START, A, B
from engine.save import BRIGHTNESS, CHOICES, LIGHTS, SPEED, VOLUME
from engine.texts import next_language
from engine.ui.menu import Menu
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game

_LANGUAGE = len(CHOICES)  # the rows before it are the record's settings, in their order
_ABOUT = _LANGUAGE + 1


class Settings(Screen):
    TEXTS = "settings"

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self._menu = Menu(game, 10, 21, 140, 15)

    def draw(self) -> None:
        self.page.clear(self.say("heading"))
        self._menu.draw([self._label(row) for row in range(_ABOUT + 1)])
        self.page.footer(self.say("keys"))

    def press(self, button: int) -> None:
        game, menu = self.game, self._menu
        if menu.press(button):
            return
        if button in (B, START):
            game.save()
            game.back()
        elif menu.at == _ABOUT:
            if button == A:
                game.save()
                game.push("About")
        elif button in (A, LEFT, RIGHT):
            self._change(menu.at, button)

    def _change(self, row: int, button: int) -> None:
        game, settings = self.game, self.game.record.settings
        step = -1 if button == LEFT else 1
        if row == _LANGUAGE:
            game.set_language(next_language(game.record.language, step))
            game.redraw()
            return
        # The arrows stop at the ends of a scale: quieter than silent must not be loudest.
        if button == A or row == LIGHTS:
            settings[row] = (settings[row] + step) % CHOICES[row]
        else:
            settings[row] = max(0, min(CHOICES[row] - 1, settings[row] + step))
        game.power.light()
        game.sound(sound.GOOD_TRICK if row == VOLUME else sound.CURSOR)
        if row == LIGHTS:
            game.lights.flash(True)
        self._menu.labels[row] = self._label(row)
        self._menu.draw_row(row)

    def _label(self, row: int) -> str:
        say = self.say
        if row == _ABOUT:
            return say("about") + "\t▶"
        if row == _LANGUAGE:
            return "◍ " + say("language") + "\t" + self.game.say("language")
        value = self.game.record.settings[row]
        if row == SPEED:
            shown = say(("slow", "steady", "fast")[value])
        elif row == BRIGHTNESS:
            shown = str(value + 1) + "/5"
        else:
            shown = say("off") if not value else say("on") if row == LIGHTS else str(value) + "/4"
        return say(("volume", "lights", "brightness", "speed")[row]) + "\t" + shown
