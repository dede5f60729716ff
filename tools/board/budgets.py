"""Every budget. docs/dev/build.md says how each figure is measured."""

# Bytes of 32-bit MicroPython's heap, for the whole game. The second stands for 35,000 free on the
# board: when a hint had 112,592 in use here, 9.2.7 had 36,912 free during one. The check may read
# 1,700 more than that at a mistake's verdict, though the board has 50,000 free there.
HEAP_CAP = 134_000
HEAP_IN_USE = 114_500
# That holds only while the board has at most 300 names: the next opens a pool that is not counted
# here. The tour shows a fault, and so has 90 more: those of adafruit_display_text.
INTERNED_NAMES = 390

# Work is counted in wasmtime's fuel. The board does about this much in a millisecond.
FUEL_PER_UNIT = 140_000
# Units for the worst of each opponent's moves.
MOVE = {"easy": 320, "normal": 320, "hard": 320, "master": 600}
# Units for the median hint, with its reason: its 300 ms, less about 100 to load and to draw.
HINT = 200
# Units between two yields, during which no button is read.
STEP = 15

# Pixels sent to the screen at the table. The whole screen is 20,480.
CURSOR_MOVE = 2_100  # for 30 ms: on 9.2.7, a move of 1,872 takes 23 with its drawing
USUAL_FRAME = 3_500  # for 30 frames a second: on 9.2.7, frames of up to 2,130 come at 44
WORST_FRAME = 8_500
IDLE = 0
