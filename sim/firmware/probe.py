"""Finds the function that all console text passes through, by watching the first text go by."""

import unicorn

from sim.chips.sensors import Sensors
from sim.firmware.cycles import CYCLES_PER_MS
from sim.firmware.image import Image, NotFound
from sim.firmware.machine import Machine
from sim.hardware import MODELS

FIRST_TEXT = b"\x1b[2K\x1b[0G"  # "clear the line", sent just after power-on
LONGEST_PROBE = 20 * CYCLES_PER_MS


def console_writer(image: Image) -> int:
    """The innermost function that is entered with (the text, its length), on a spare board."""
    texts = set(image.occurrences(FIRST_TEXT))
    machine = Machine(image, b"", 0, Sensors(MODELS[image.board_id], lambda name: None), set())
    cpu = machine.cpu
    found, last_end, end = 0, 4, LONGEST_PROBE

    def on_block(_uc: object, address: int, size: int, _: object) -> None:
        nonlocal found, last_end, end
        if address != last_end and cpu.argument(0) in texts and cpu.argument(1) == len(FIRST_TEXT):
            first, second = cpu.unpack("<HH", last_end - 4)
            if first >> 11 == 0x1E and second & 0x9000 == 0x9000:  # a call or a tail call: BL, B.W
                found, end = address, min(end, cpu.now + CYCLES_PER_MS // 10)
        last_end = address + size

    cpu.uc.hook_add(unicorn.UC_HOOK_BLOCK, on_block)
    while texts and cpu.now < end:
        machine.step(min(end, cpu.now + CYCLES_PER_MS // 10))
    if not found:
        raise NotFound("no function was given the console's first text")
    return found
