"""One file a screen, and the widgets that screens share."""
