"""The microcontroller's peripherals, modelled just far enough for a game.

Upper-case names are the datasheet's names for registers and their bits.
"""
