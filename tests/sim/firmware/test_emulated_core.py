"""The core and its clock, on small programs of our own."""

import pytest
import thumb
from thumb import CODE, HANDLER, NOP, RETURN, SCRATCH, SLEEP, SPIN, ops

from sim.firmware.cpu import Cpu, Fault
from sim.firmware.cycles import JUMP, MISS, block_cycles


def cycles_to_sleep(code):
    cpu = Cpu(thumb.image(code + SLEEP))
    assert cpu.run_until(10**7)
    return cpu.now


@pytest.mark.parametrize(
    ("code", "cycles"),
    [
        (NOP, 1),
        (thumb.move(0, 0x12345678), 2),
        (ops(0x6801), 2),  # ldr r1, [r0]
        (ops(0x6001), 1),  # str r1, [r0]
        (ops(0xF8D0, 0x1000), 2),  # ldr.w r1, [r0]
        (ops(0xB570), 5),  # push {r4, r5, r6, lr}
        (ops(0xE8BD, 0x81F0), 7),  # pop.w {r4-r8, pc}
        (ops(0xE9D0, 0x2300), 3),  # ldrd r2, r3, [r0]
        (ops(0xFBB0, 0xF0F1), 6),  # udiv r0, r0, r1
    ],
)
def test_what_an_instruction_costs(code, cycles):
    assert block_cycles(code) == cycles


def test_a_turn_of_a_loop_costs_its_instructions_and_a_jump():
    assert cycles_to_sleep(thumb.delay(1100)) - cycles_to_sleep(thumb.delay(100)) == 1000 * (
        2 + JUMP
    )


def test_only_the_first_fetch_of_a_line_waits_for_the_flash():
    line = NOP * 8
    assert cycles_to_sleep(line * 30) - cycles_to_sleep(line * 10) == 20 * (8 + MISS)

    def twenty_turns(body):
        back = 0xD100 | -(len(body) + 6) // 2 & 0xFF
        return cycles_to_sleep(thumb.move(2, 20) + body + ops(0x3A01, back))

    assert twenty_turns(line * 11) - twenty_turns(line) == 20 * 80 + 10 * MISS


def test_a_program_that_never_sleeps_is_paused_at_its_deadline():
    cpu = Cpu(thumb.image(SPIN))
    for deadline in (1000, 50_000):
        assert not cpu.run_until(deadline)
        assert deadline <= cpu.now <= deadline + 1 + JUMP


def test_pausing_changes_neither_the_result_nor_the_time():
    # Sum the odd numbers below 200, with a conditional add in an IT block.
    loop = ops(0x07D0, 0xBF18, 0x189B, 0x3A01, 0xD1FA)
    code = thumb.move(2, 200) + thumb.move(3, 0) + loop + thumb.move(0, SCRATCH) + ops(0x6003)
    cpu = Cpu(thumb.image(code + SLEEP))
    while not cpu.run_until(cpu.now + 1):
        pass
    assert cpu.unpack("<I", SCRATCH) == (100 * 100,)
    assert cpu.now == cycles_to_sleep(code)


def test_a_watch_sees_a_call_and_its_return():
    code = thumb.move(0, 41) + thumb.call(CODE + 8, HANDLER) + NOP + SLEEP
    cpu = Cpu(thumb.image(code, ops(0x3001) + RETURN))
    seen = []

    def entered():
        seen.append(cpu.argument(0))
        cpu.watch_return(lambda: seen.append(cpu.argument(0)))

    cpu.watch(HANDLER, entered)
    assert cpu.run_until(1000)
    assert seen == [41, 42]
    assert cpu.image.first_call(CODE) == HANDLER


def test_a_call_aside_leaves_no_trace():
    cpu = Cpu(thumb.image(thumb.move(0, 7) + SPIN, thumb.count_at(SCRATCH) + RETURN))
    cpu.run_until(100)
    before = cpu.now
    with cpu.aside():
        assert cpu.call(HANDLER) == SCRATCH
        assert cpu.unpack("<I", SCRATCH) == (1,)
    assert (cpu.now, cpu.argument(0), cpu.unpack("<I", SCRATCH)) == (before, 7, (0,))


@pytest.mark.parametrize(
    "code",
    [thumb.store(0x30000000, 1), ops(0xDE00), thumb.move(0, SCRATCH | 1) + ops(0x4700)],
    ids=["no such address", "no such instruction", "a jump into RAM"],
)
def test_a_fault_is_reported(code):
    with pytest.raises(Fault, match="hard fault"):
        Cpu(thumb.image(code + SPIN)).run_until(1000)
