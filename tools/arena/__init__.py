"""Paired deals and matches between opponents."""
