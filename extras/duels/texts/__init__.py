"""The words of these screens. They are written as in engine/texts/, and go on no board."""

from extras.access.texts import texts_of

_FOLDER = __file__[: __file__.rfind("__init__.")]


def text(language: str, section: str, key: str, **blanks: object) -> str:
    """In English, if the language lacks it."""
    found = texts_of(language, _FOLDER).get((section, key))
    return (found or texts_of("en", _FOLDER)[section, key]).format(**blanks)
