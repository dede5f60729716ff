"""The browser page, as one more board. The Python here runs on MicroPython."""
