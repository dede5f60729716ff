"""One file a screen. Each is loaded when it opens, and freed when it closes."""
