"""The open screen in words, for the page to lay over its canvas, and what to announce."""

from engine.device.controls import NO_PRESS, SELECT
from extras.access.commentary import Commentary
from extras.access.speech import spoken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from extras.access.description import Description, Target


class Reader:
    def __init__(self) -> None:
        self._commentary = Commentary()
        self._last: "Description | None" = None

    def read(self, shown: "Description") -> "dict[str, Any]":
        """As web/page/reader.js takes it. `news` is whatever the last reading did not have."""
        last, self._last, texts = self._last, shown, shown.texts
        before = last if last and last.screen is shown.screen else None
        retitled = not before or before.title != shown.title
        heard = before.lines if before and not retitled else []
        return {
            "isNew": not before,
            "heading": spoken(texts, shown.title),
            "words": [spoken(texts, line) for line in shown.lines],
            "facts": [[spoken(texts, text) for text in fact] for fact in shown.facts],
            "targets": [_read_target(shown, target) for target in shown.targets],
            "plays": [spoken(texts, line) for line in self._commentary.news(shown)],
            "news": [spoken(texts, line) for line in shown.lines if line not in heard],
            "hasHint": any(target.presses == (SELECT,) for target in shown.targets),
            "isCover": shown.is_cover,
            "canLeave": shown.way_out != NO_PRESS,
        }


def _read_target(shown: "Description", target: "Target") -> "dict[str, Any]":
    parts = target.label.split("\t") + target.detail.split("\t")
    return {
        "name": target.name,
        "label": spoken(shown.texts, "\t".join([part for part in parts if part])),
        "box": target.box,
        "lit": target.lit,
        "enabled": target.enabled,
        "isCard": bool(target.place),
        "beside": target.beside,
    }
