"""A board that runs a real CircuitPython build in a CPU emulator. Start at badge.py."""
