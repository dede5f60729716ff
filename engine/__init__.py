"""The game itself. It runs on the board, and knows no pins."""

VERSION = "1.3.0"
