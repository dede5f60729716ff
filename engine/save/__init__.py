"""The save. `store.Store` owns it in the game; the names here are for other programs."""

from engine.rules.terms import PEOPLE
from engine.save.record import CHOICES, Record, decode, encode
from engine.save.sections import DamagedError, NewerError
from engine.save.settings import BRIGHTNESS, LIGHTS, SPEED, VOLUME
from engine.save.stats import (
    BEST_DEAL,
    BEST_STREAK,
    HELPED_LOST,
    HELPED_WON,
    LOST,
    NO_DEAL,
    STREAK,
    WON,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    __all__ = ["BEST_DEAL", "BEST_STREAK", "BRIGHTNESS", "CHOICES", "HELPED_LOST", "HELPED_WON"]
    __all__ += ["LIGHTS", "LOST", "NO_DEAL", "PEOPLE", "SPEED", "STREAK", "VOLUME", "WON"]
    __all__ += ["DamagedError", "NewerError", "Record", "decode", "encode"]
