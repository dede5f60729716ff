"""Links, duels and the deal of the day. docs/web.md describes them.

It serves the page and the laptop. A board has no links and no calendar, so it goes on no drive.
"""
