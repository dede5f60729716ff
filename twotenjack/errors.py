"""The one kind of error that a person is meant to see."""


class UserError(Exception):
    """A refusal, shown with no traceback. The message names the cause and any cure."""
