"""The buttons' names."""

# In the order that they leave the shift register.
BUTTONS = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")
