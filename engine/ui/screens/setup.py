"""Starts a match or one deal: the opponent, with the medals won and to win, and the number."""

from engine.art import FELT, GOLD, MUTED, PANEL, PAPER, SHADE
from engine.device.controls import RIGHT, START, A, B
from engine.play.seats import CHARACTERS
from engine.rules.terms import OPPONENTS, PEOPLE, TYPED, Terms
from engine.save import medals
from engine.save.medals import FOR_A_RUN
from engine.save.settings import LEVEL
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.faces import draw_face
from engine.ui.kit.menu import Menu
from engine.ui.kit.prizes import CUP, draw_medal, draw_medals, draw_prize
from engine.ui.screen import NO_ANSWER, Screen, to
from engine.ui.starting import draw_seed, start_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts

_NUMBER = PEOPLE + 1  # the row after the opponents'
_TOP, _PITCH = 15, 11
_AIM_Y, _ABOUT_Y = 105, 84


class Setup(Screen):
    TEXTS = "setup"

    def __init__(self, parts: "Parts", single: bool) -> None:
        super().__init__(parts)
        self._single = single
        self._seed: "int | None" = None
        self.menu = Menu(parts, 3, _TOP, 114, _PITCH)
        self.menu.at = parts.store.settings[LEVEL]
        self._medals = medals.held(parts.save)
        self._is_champion = medals.beaten(self._medals) == PEOPLE
        self._ending_is_due = medals.ending_is_due(parts.save)

    def draw(self) -> None:
        common, say = self.parts.say, self.say
        self.canvas.clear(say("one_deal" if self._single else "heading"))
        labels = [common(CHARACTERS[level]) + "\t" + common(OPPONENTS[level]) for level in range(4)]
        number = say("random") if self._seed is None else f"{self._seed:06d}"
        self.menu.draw(labels + [say("two") + "\t", say("number") + "\t" + number])
        for level in range(PEOPLE):
            self._draw_medals(level)
        if self._is_champion:
            draw_prize(self.canvas, 124, 51, CUP)
        else:
            self.canvas.text(self._standing(), 139, 57, MUTED, CENTRED)
        self.canvas.footer(say("keys") if self._is_champion else common("choose"))
        self._explain()

    def describe(self, out: "Description") -> None:
        out.words(self._standing())
        for at, row in enumerate(out.menu(self.menu)):
            row.detail = self._about(at)
            if at < PEOPLE:
                row.detail += (
                    " " + self.say("medals_" + str(self._medals[at])) + " " + self._aim(at)
                )
            row.looks_first = at != _NUMBER  # so that the face and the habits can be read

    def press(self, button: int) -> None:
        before = self.menu.at
        if self.menu.press(button):
            self._draw_medals(before)
            self._draw_medals(self.menu.at)
            self.canvas.box(0, _ABOUT_Y, 160, 31, FELT)
            self._explain()
        elif button == RIGHT and self._is_champion:
            self.go(to(routes.ENDING))
        elif button == B:
            self.close()
        elif button in (A, START):
            if self.menu.at == _NUMBER:
                self.push(to(routes.NUMBER, self._seed or 0), self._set_seed)
            elif self._seed is None:
                start_game(self, Terms(draw_seed(self.parts), self.menu.at, self._single))
            else:
                start_game(self, Terms(self._seed, self.menu.at, self._single, TYPED))

    def _standing(self) -> str:
        key = "champion" if self._is_champion else "beaten"
        return self.say(key, number=medals.beaten(self._medals))

    def _about(self, row: int) -> str:
        return self.say("share" if row == _NUMBER else OPPONENTS[row])

    def _aim(self, level: int) -> str:
        """What to do next. A save from before the medals may have an ending waiting."""
        if self._ending_is_due:
            return self.say("champion")
        if self._seed is not None:
            return self.say("no_aim")
        return self.say("aim_" + str(self._medals[level]))

    def _draw_medals(self, row: int) -> None:
        if row < PEOPLE:
            y = _TOP + _PITCH * row
            self.canvas.box(39, y, 29, _PITCH, PANEL)
            draw_medals(self.canvas, 42, y + 1, self._medals[row])

    def _explain(self) -> None:
        canvas, at = self.canvas, self.menu.at
        canvas.text(self._about(at), 80, _ABOUT_Y, PAPER, CENTRED)
        if at == _NUMBER:
            canvas.box(121, _TOP, 36, 35, FELT)
        else:
            canvas.framed(121, _TOP, 36, 35, GOLD, SHADE)
            draw_face(canvas, 123, _TOP + 2, at)
        if at < PEOPLE:
            left = 86 - canvas.text(self._aim(at), 86, _AIM_Y + 1, GOLD, CENTRED) // 2
            if self._seed is None:
                draw_medal(canvas, left - 11, _AIM_Y, min(self._medals[at] + 1, FOR_A_RUN))

    def _set_seed(self, seed: int) -> None:
        if seed != NO_ANSWER:
            self._seed = seed
            self.menu.at = self.parts.store.settings[LEVEL]


SCREEN = Setup
