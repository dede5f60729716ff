"""The laptop command."""
