"""The texts that no board needs: a screen reader's, and those for someone who is touching."""

_FOLDER = __file__[: __file__.rfind("__init__.")]
_read: "dict[str, dict[tuple[str, str], str]]" = {}


def texts_of(language: str, folder: str = _FOLDER) -> "dict[tuple[str, str], str]":
    """By section and key. A language that has no file in the folder has none."""
    path = folder + language + ".txt"
    if path not in _read:
        try:
            with open(path, "rb") as file:
                lines = file.read().decode().split("\n")
        except (OSError, ValueError):
            lines = []
        texts, section = {}, ""
        for line in lines:
            key, equals, text = line.partition(" =")
            if line.startswith("["):
                section = line.strip()[1:-1]
            elif equals and not line.startswith("#"):
                texts[section, key] = text.strip()
        _read[path] = texts
    return _read[path]


class Texts:
    """A reader's texts in one language, with English for any that it lacks."""

    def __init__(self, language: str) -> None:
        self.language = language

    def say(self, key: str, **blanks: object) -> str:
        text = texts_of(self.language).get(("reader", key)) or texts_of("en")["reader", key]
        return text.format(**blanks)
