"""Tools for maintainers. Each runs as `python3 dev.py NAME`."""
