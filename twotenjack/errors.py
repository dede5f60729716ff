"""The one kind of error that a person is meant to see."""


class UserError(Exception):
    """Its message names the cause and, where there is one, the cure. No traceback is shown."""
