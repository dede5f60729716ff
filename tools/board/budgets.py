"""Every budget. docs/dev/build.md says how each figure is measured."""

# Bytes of 32-bit MicroPython's heap, for the whole game. When 111,104 were in use here, 9.2.7 had
# 36,304 free.
HEAP_CAP = 134_000
HEAP_IN_USE = 111_400
# The board counts about 25 names fewer, and its 631st opens a pool of 4 KB.
INTERNED_NAMES = 655

# Work is counted in wasmtime's fuel. The board does about this much in a millisecond.
FUEL_PER_UNIT = 140_000
# Units for 99 thoughts in 100, and for the worst.
THOUGHT = {
    "easy": (280, 320),
    "normal": (280, 320),
    "hard": (280, 320),
    "master": (280, 600),
    # The worst of these two is an endgame in which each of six cards has to be solved.
    "hint": (400, 1_400),  # with its reason
    "pricing": (280, 1_400),  # what the ledger asks of the coach after each play
}
# Units between two yields, during which no button is read.
STEP = 15

# Pixels sent to the screen at the table. The whole screen is 20,480.
CURSOR_MOVE = 2_100
USUAL_FRAME = 3_500
WORST_FRAME = 8_500
IDLE = 0
