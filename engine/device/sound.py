"""The speaker, and the tunes that stay. engine/ui/kit/tunes.py has those of borrowed screens.

A tune is pairs of a MIDI note and its length in hundredths of a second. All but the last length
must be even, or a note rings on into the next.
"""

from engine.save.settings import VOLUME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ports import Speaker
    from engine.save.settings import Settings

CURSOR = bytes((88, 3))
PLAY = bytes((67, 2, 60, 3))
REFUSAL = bytes((54, 6, 53, 9))
GOOD_TRICK = bytes((76, 6, 81, 6, 88, 12))
BAD_TRICK = bytes((68, 8, 63, 8, 57, 14))

_LOUDNESS = (0, 2000, 5500, 14000, 32000)  # by the volume setting; the ear hears ratios


class Sound:
    def __init__(self, settings: "Settings") -> None:
        self._settings = settings
        self.speaker: "Speaker | None" = None  # it is slow to open, and comes later

    def play(self, tune: bytes) -> None:
        volume = self._settings[VOLUME]
        if self.speaker and volume:
            self.speaker.play(tune, _LOUDNESS[volume])
