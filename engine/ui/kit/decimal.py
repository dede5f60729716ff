"""The coach's figures, for the screens that show them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.texts import Section


def decimal(common: "Section", hundredths: int) -> str:
    """To a tenth, as the language writes it."""
    tenths = (abs(hundredths) + 5) // 10
    sign = "-" if hundredths < 0 < tenths else ""
    point = common("decimal")
    return f"{sign:s}{tenths // 10:d}{point:s}{tenths % 10:d}"
