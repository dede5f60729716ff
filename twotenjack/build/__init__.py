"""Turns source into the files of a drive, and a drive's traceback back into source."""
