"""Builds the browser page as a static site, and serves it."""
