"""The table, its picture and its motion."""
