"""What a dialog over the table may answer, besides NO_ANSWER."""

AS_TRUMP, AS_SPADE, WANTS_PAUSE, WANTS_HINT = range(4)
