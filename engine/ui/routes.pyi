"""What each screen is opened with, after its parts. A test holds this equal to the screens."""

from typing import Generic, NewType, ParamSpec

from engine.play.lesson import Lesson
from engine.play.match import MatchSession
from engine.play.mistake import Mistake
from engine.play.puzzle import Puzzle
from engine.play.session import Session

_P = ParamSpec("_P")

class Route(Generic[_P]): ...

Destination = NewType("Destination", tuple[str, tuple[object, ...]])

ABOUT: Route[[]]
COMPARISON: Route[[Session, Destination]]
CONFIRM: Route[[str]]
COVER: Route[[Session]]
CRASH: Route[[Exception]]
DECLARE: Route[[int, str]]
ENDING: Route[[]]
FOUND: Route[[]]
HABIT: Route[[int]]
HISTORY: Route[[int, Session | None]]
LAST_TRICK: Route[[Session, int]]
LESSON: Route[[Lesson | None]]
MISTAKES: Route[[]]
NOTE: Route[[Session, str]]
NUMBER: Route[[int]]
OUTCOME: Route[[Puzzle]]
PAUSE: Route[[Session, Destination]]
PROGRESS: Route[[]]
PUZZLE: Route[[int, bool]]
PUZZLES: Route[[int, bool]]
QUICK: Route[[str]]
RESULT: Route[[MatchSession]]
REVIEW: Route[[Session, Destination]]
RULES: Route[[str]]
SCORE_SHEET: Route[[MatchSession]]
SETTINGS: Route[[]]
SETUP: Route[[bool]]
STATS: Route[[]]
TABLE: Route[[Session, Destination]]
TITLE: Route[[]]
TRACKER: Route[[Session, int]]
VERDICT: Route[[Mistake]]
