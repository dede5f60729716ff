"""Every budget. docs/board-checks.md says how each figure is measured."""

# Bytes on the drive, as the flasher writes it.
COMPILED_CODE = 100_000
WHOLE_DRIVE = 300_000
# The board compiles a --source drive itself, and a long file needs more heap than there is.
LARGEST_MODULE = 8_000

# Bytes of 32-bit MicroPython's heap, for the rules, the opponents and the save codec.
HEAP_CAP = 64_000
HEAP_IN_USE = 50_000
HEAP_GROWTH = 512

# Work is counted in wasmtime's fuel. The board does about this much in a millisecond.
FUEL_PER_UNIT = 140_000
# Units for 99 thoughts in 100, and for the worst.
THOUGHT = {
    "easy": (300, 1000),
    "normal": (300, 1000),
    "hard": (300, 1000),
    "master": (300, 1000),
    "hint": (300, 1000),
    "review": (300, 1000),
}
# Units between two yields, during which no button is read.
STEP = 25

# Pixels sent to the screen at the table. The whole screen is 20,480.
CURSOR_MOVE = 4_000
USUAL_FRAME = 3_000
WORST_FRAME = 15_000
IDLE = 0
