"""The player's choices: the language, and one byte for each setting."""

from engine.save.sections import AT_ONCE, AT_REST, LANGUAGE, SETTINGS, Sections

# A new setting goes at the end of all three. LEVEL is the one last chosen.
VOLUME, LIGHTS, BRIGHTNESS, SPEED, LEVEL, LEARNED, AUTOPLAY = range(7)
VALUES = (5, 2, 5, 3, 4, 2, 2)  # how many each has
DEFAULTS = (2, 1, 3, 1, 1, 0, 0)


class Settings:
    def __init__(self, sections: Sections) -> None:
        self._sections = sections
        saved = sections.get(SETTINGS)  # a later release's may have more
        self._values = bytearray(saved + bytes(DEFAULTS[len(saved) :]))

    def __getitem__(self, setting: int) -> int:
        return self._values[setting]

    def language(self) -> str:
        return self._sections.get(LANGUAGE).decode() or "en"

    def chosen(self, setting: int, value: int, when: int = AT_REST) -> None:
        if value != self[setting]:
            self._values[setting] = value
            self._sections.put(SETTINGS, bytes(self._values), when)

    def language_chosen(self, language: str) -> None:
        if language != self.language():
            self._sections.put(LANGUAGE, language.encode())

    def lesson_opened(self) -> None:
        self.chosen(LEARNED, 1, AT_ONCE)
