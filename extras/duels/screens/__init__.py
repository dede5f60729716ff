"""One file a screen, and what they share."""
