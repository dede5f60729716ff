"""What the simulator raises."""

TRY_FIRMWARE = "try --firmware"  # it ends the message for anything that Blinka lacks


class SimulatorError(Exception):
    """The simulator was given something that it cannot use. The message is meant for a person."""


class WriteFailed(SimulatorError):
    """Raised by an `on_save` hook that could not keep the nvm. The program's write then fails."""


class NotPrinted(SimulatorError):
    """A text that a script waited for did not come in time."""


class Halt(BaseException):
    """Unwinds the board's program. It is no Exception, so that program's handlers pass it on."""


class PowerCut(Halt):
    """The power has gone."""


class ReloadException(Halt):
    """The program is to be started again. The name is the board's."""


class Stalled(Halt):
    """The program is in a loop that never sleeps, draws, or reads the time or the keys."""


def lacks(owner: str, what: str) -> str:
    """The message for something that Blinka does not model."""
    return f"Blinka's {owner} has no {what}. If a board has it, {TRY_FIRMWARE}"
