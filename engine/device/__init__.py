"""The handheld as the game uses it: controls, power, lights, sound and the console."""
