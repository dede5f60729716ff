"""The player's results against each level, in matches and in games of one deal."""

from engine.art import FELT, GOLD, MUTED, PAPER
from engine.device import sound
from engine.device.controls import LEFT, RIGHT, START, A, B
from engine.play.seats import CHARACTERS
from engine.save import medals, stats
from engine.save.settings import LEVEL
from engine.save.stats import BEST_DEAL, NO_DEAL
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT, signed
from engine.ui.screen import YES, Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts

_COLUMNS = (114, 156)  # the right edge of the matches' figures, and of the deals'
_LEVEL_Y = 16


class Stats(Screen):
    TEXTS = "stats"

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self._level = parts.store.settings[LEVEL]

    def draw(self) -> None:
        canvas, say = self.canvas, self.say
        canvas.clear(say("heading"))
        canvas.text(say("rows"), 4, 41)
        canvas.text(say("helped"), 4, 95, MUTED)
        canvas.text(say("matches"), _COLUMNS[0], 29, MUTED, FROM_RIGHT)
        canvas.text(say("deals"), _COLUMNS[1], 29, MUTED, FROM_RIGHT)
        canvas.footer(say("keys"))
        self._draw_level()

    def describe(self, out: "Description") -> None:
        say, level = self.say, self.parts.say(CHARACTERS[self._level])
        names = (say("rows") + "|" + say("helped")).split("|")
        for single, key in ((False, "matches"), (True, "deals")):
            rows = [name + " " + figure for name, figure in zip(names, self._figures(single))]
            out.words(level + ", " + say(key) + ": " + ", ".join(rows))
        out.arrows(self._level_line(), _LEVEL_Y)

    def press(self, button: int) -> None:
        if button in (LEFT, RIGHT):
            self._level = (self._level + (1 if button == RIGHT else -1)) % len(CHARACTERS)
            self._draw_level()
            self.parts.sound.play(sound.CURSOR)
        elif button == A:
            self.push(to(routes.CONFIRM, "reset"), self._reset)
        elif button in (B, START):
            self.close()

    def _draw_level(self) -> None:
        canvas = self.canvas
        canvas.box(40, _LEVEL_Y, 80, 9, FELT)
        canvas.text(self._level_line(), 80, _LEVEL_Y, GOLD, CENTRED)
        canvas.box(88, 41, 72, 72, FELT)
        for x, single in zip(_COLUMNS, (False, True)):
            shown = self._figures(single)
            canvas.text("|".join(shown[:5]), x, 41, PAPER, FROM_RIGHT)
            canvas.text("|".join(shown[5:]), x, 95, MUTED, FROM_RIGHT)

    def _level_line(self) -> str:
        return "◀ " + self.parts.say(CHARACTERS[self._level]) + " ▶"

    def _figures(self, single: bool) -> "list[str]":
        row = stats.against(self.parts.save, self._level, single)
        shown = [str(value) for value in row]
        shown[BEST_DEAL] = "-" if row[BEST_DEAL] == NO_DEAL else signed(row[BEST_DEAL])
        return shown

    def _reset(self, answer: int) -> None:
        if answer == YES:
            medals.keep(self.parts.save)
            stats.erased(self.parts.save)


SCREEN = Stats
