"""For beating all four: each takes a bow, to a tune of their own, and then comes the cup."""

from engine.art import AMBER, BLACK, GOLD, MINT, NAVY, PANEL, PAPER, PINK, SKY
from engine.device.controls import START, A, B
from engine.play.seats import CHARACTERS
from engine.save import medals
from engine.ui import routes
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.faces import CALM, PLEASED, draw_face
from engine.ui.kit.names import PIPS
from engine.ui.kit.prizes import CUP, chase, draw_headline, draw_medals, draw_prize
from engine.ui.screen import Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.screen import Job

# fmt: off
TUNE = (  # a phrase for each opponent, and then the fanfare
    bytes((79, 16, 76, 16, 79, 16, 84, 32, 83, 16, 81, 32, 77, 16, 81, 16, 86, 32, 84, 16, 83, 16,
           81, 16, 79, 64)),
    bytes((67, 10, 69, 10, 71, 10, 72, 30, 76, 20, 72, 10, 76, 10, 79, 30, 77, 10, 79, 10, 80, 10,
           81, 30, 77, 20, 76, 10, 79, 60)),
    bytes((60, 30, 64, 30, 67, 30, 64, 30, 65, 30, 69, 30, 67, 20, 65, 20, 62, 20, 67, 60)),
    bytes((76, 48, 77, 16, 79, 32, 84, 48, 83, 16, 81, 32, 77, 32, 81, 32, 86, 32, 83, 64)),
    bytes((72, 12, 76, 12, 79, 12, 84, 36, 79, 12, 84, 12, 88, 48, 86, 12, 84, 12, 86, 24, 81, 24,
           83, 12, 84, 12, 86, 48, 77, 12, 81, 12, 84, 12, 89, 36, 88, 12, 86, 12, 88, 24, 84, 24,
           79, 24, 81, 12, 83, 12, 86, 24, 83, 24, 84, 96)),
)
# fmt: on
_FINALE = 4  # the scene after the opponents'
_FLOOR = 95
_SKY_HEIGHT = 62  # above the faces
_FRAME_MS = 90
_BURSTS = 14
_BURST_FRAMES = 6
_RAYS = ((7, 0), (5, 5), (0, 7), (-5, 5), (-7, 0), (-5, -5), (0, -7), (5, -5))
_SPARKS = (MINT, AMBER, SKY, PINK)  # by suit


class Ending(Screen):
    TEXTS = "ending"

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        medals.ending_seen(parts.save)
        self._medals = medals.held(parts.save)
        self._scene = 0

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear()
        canvas.bitmap.fill(NAVY)
        canvas.box(0, _FLOOR, 160, 1, GOLD)
        canvas.box(0, _FLOOR + 1, 160, 21, PANEL)
        canvas.footer(self.say("keys"))
        self._begin(0)

    def describe(self, out: "Description") -> None:
        out.heading(self.say("champion" if self._scene == _FINALE else "beaten"))
        if self._scene < _FINALE:
            name = CHARACTERS[self._scene]
            out.words(self.parts.say(name) + ": " + self.say(name))
            out.elsewhere(A)

    def press(self, button: int) -> None:
        if self.just_shown(400):
            return
        if button == A and self._scene < _FINALE:
            self.canvas.box(0, 0, 160, _SKY_HEIGHT, NAVY)
            self._begin(self._scene + 1)
        elif button in (A, B, START):
            self.go(to(routes.TITLE))

    def _begin(self, scene: int) -> None:
        self._scene, self.shown_at = scene, self.parts.clock.now
        self.parts.sound.play(TUNE[scene])
        for x in range(2, 160, 6):  # stars
            self.canvas.box(x, 16 + x * x % 43, 1, 1, SKY)
        if scene < _FINALE:
            self._bow(scene)
        else:
            self.start(self._finale())
            self.tick()

    def _bow(self, level: int) -> None:
        canvas, middle, name = self.canvas, 20 + 40 * level, CHARACTERS[level]
        canvas.text(self.say("beaten"), 80, 6, GOLD, CENTRED)
        left = min(max(middle - 58, 4), 40)
        canvas.plate(left, 20, 116, 36, PAPER)
        for row in range(5):  # the tail of the bubble
            canvas.box(middle - 4 + row, 56 + row, 9 - 2 * row, 1, PAPER)
        canvas.text(self.say(name), left + 58, 24, BLACK, CENTRED)
        canvas.text(self.parts.say(name), middle, _FLOOR + 3, PAPER, CENTRED)
        draw_medals(canvas, middle - 11, _FLOOR + 12, self._medals[level])
        if level:
            self._draw_guest(level - 1, CALM)
        self._draw_guest(level, PLEASED)
        self.parts.lights.glow(b"\4\6\0" * (level + 1) + bytes(3 * (_FINALE - level)))

    def _finale(self) -> "Job":
        canvas = self.canvas
        draw_prize(canvas, 64, 6, CUP)
        draw_headline(canvas, self.say("champion"), 80, 44, GOLD)
        for level in range(_FINALE):
            self._draw_guest(level, PLEASED)
        for frame in range(_BURSTS * _BURST_FRAMES):
            yield _FRAME_MS
            chase(self.parts.lights, frame)
            self._draw_burst(8, frame)
            self._draw_burst(108, frame + 2 * _BURST_FRAMES - 2)

    def _draw_guest(self, level: int, mood: int) -> None:
        self.canvas.box(4 + 40 * level, _FLOOR - 32, 32, 32, NAVY)
        draw_face(self.canvas, 4 + 40 * level, _FLOOR - 32, level, mood)

    def _draw_burst(self, left: int, frame: int) -> None:
        """A firework of one suit, in a square of 44 pixels."""
        burst, age = divmod(frame, _BURST_FRAMES)
        suit = burst % 4
        self.canvas.box(left, 0, 44, 44, NAVY)
        for across, down in _RAYS:
            x, y = left + 18 + across * age // 2, 18 + down * age // 2
            if age < 3:
                self.canvas.box(x + 3, y + 3, 2, 2, PAPER)
            else:
                self.canvas.text(PIPS[suit], x, y, _SPARKS[suit])


SCREEN = Ending
