"""The peripherals and the parts around the chip, driven by small programs of our own."""

import struct

import pytest
import thumb
from thumb import RETURN, SCRATCH, SLEEP_FOR_EVER, SPIN, copy, count_at, store, store_bytes

from sim.buttons import BUTTONS
from sim.chips.sensors import Sensors
from sim.firmware import wiring
from sim.firmware.cycles import CYCLES_PER_MS
from sim.firmware.machine import Machine
from sim.firmware.samd51.usb import SET_CONFIGURATION, Laptop
from sim.hardware import MODELS

A_CLEAR, A_SET = 0x41008014, 0x41008018
B_CLEAR, B_SET, B_IN = 0x41008094, 0x41008098, 0x410080A0
RTC, DMAC, USB, NVMCTRL, QSPI = 0x40002400, 0x4100A000, 0x41000000, 0x41004000, 0x42003400
SPI_DATA = 0x43000028
RESET = store(0xE000ED0C, 0x05FA0004) + SPIN
TICKING = store(RTC + 0x0A, 4, 2)
ON_TICK = store(RTC + 0x0C, 4, 2) + count_at(SCRATCH) + RETURN


def make(code, handler=RETURN, drive=b"", seed=0, board="pybadge", laptop=None, named=None):
    named = set() if named is None else named
    image, sensors = thumb.image(code + SLEEP_FOR_EVER, handler), Sensors(MODELS[board], named.add)
    return Machine(image, drive, seed, sensors, named, laptop)


def run(machine, ms=1):
    end = machine.cpu.now + ms * CYCLES_PER_MS
    while machine.cpu.now < end:
        machine.step(end)
        machine.screen.poll()
    return machine


def word(machine, index=0):
    return machine.cpu.unpack("<I", SCRATCH + 4 * index)[0]


def to_panel(command, data=b""):
    sent = b"".join(store(SPI_DATA, byte) for byte in data)
    return store(B_CLEAR, 1 << 5) + store(SPI_DATA, command) + store(B_SET, 1 << 5) + sent


def test_the_tick_comes_1024_times_a_second_and_the_core_sleeps_between():
    machine = run(make(TICKING, ON_TICK), 250)
    assert word(machine) == 256
    assert machine.slept > 249 * CYCLES_PER_MS


def test_masked_interrupts_wait_and_time_still_passes():
    assert word(run(make(thumb.MASK_INTERRUPTS + TICKING + SPIN, ON_TICK), 5)) == 0


def test_an_alarm_wakes_the_core_at_its_count():
    alarm = store(RTC + 0x20, 1000) + store(RTC + 0x0A, 1 << 8, 2)
    handler = store(RTC + 0x0C, 1 << 8, 2) + copy(RTC + 0x18, SCRATCH) + RETURN
    machine = make(alarm, handler)
    assert word(run(machine, 60)) == 0
    assert word(run(machine, 2)) == 1000


def test_two_buttons_at_once_leave_the_shift_register_in_order():
    code = store(B_SET, 1)
    for index in range(8):
        code += copy(B_IN, SCRATCH + 4 * index) + store(B_SET, 1 << 31) + store(B_CLEAR, 1 << 31)
    machine = make(code)
    machine.buttons.set("A", True)
    machine.buttons.set("LEFT", True)
    run(machine)
    assert [name for n, name in enumerate(BUTTONS) if word(machine, n) >> 30 & 1] == ["A", "LEFT"]


def test_a_frame_shows_only_once_it_is_whole():
    window = to_panel(0x2A, b"\0\x0a\0\x0b") + to_panel(0x2B, b"\0\x14\0\x14")
    machine = make(window + to_panel(0x2C, b"\xf8\x00\x00\x1f"))
    frames = []
    machine.screen.on_frame = frames.append
    assert run(machine).screen.picture().getpixel((10, 20)) == (0, 0, 0)
    picture = run(machine, 10).screen.picture()
    assert [picture.getpixel((x, 20)) for x in (10, 11)] == [(255, 0, 0), (0, 0, 255)]
    assert [frame.pixels for frame in frames] == [2]


def test_dma_sends_pixels_at_the_speed_of_the_bus():
    pixels = SCRATCH + 0x1000
    descriptor = struct.pack("<HHIII", 0, 6000, pixels + 6000, SPI_DATA, 0)
    dma = store_bytes(SCRATCH, descriptor) + store(DMAC + 0x34, SCRATCH) + store(DMAC + 0x40, 2)
    machine = make(to_panel(0x2C) + dma)
    machine.cpu.write(pixels, b"\xff" * 6000)
    frames = []
    machine.screen.on_frame = frames.append
    run(machine, 20)
    assert [(f.pixels, f.end - f.start) for f in frames] == [(3000, 2 * CYCLES_PER_MS)]
    assert machine.screen.picture().getpixel((159, 17)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("beat", "samples", "channels"),
    [(0, b"\x00\xc0", 1), (1, b"\0\0\0\xc0", 1), (2, b"\0\0\1\1\0\xc0\1\1", 2)],
    ids=["8 bits", "16 bits", "both ears"],
)
def test_a_sound_is_recorded_and_plays_for_as_long_as_it_lasts(beat, samples, channels):
    source = SCRATCH + 0x1000
    descriptor = struct.pack("<HHIII", beat << 8, 100, source + 50 * len(samples), 0, 0)
    tables = store(DMAC + 0x34, SCRATCH + 16) + store(DMAC + 0x38, SCRATCH + 64)
    channel = store(0x4100E020, 34, 1) + store(DMAC + 0x40, 44 << 8 | 2)
    ten_kilohertz = store(0x4000381C, 4799, 2) + store(0x40003805, 1 << 5, 1)
    code = store_bytes(SCRATCH + 16, descriptor) + tables + channel + ten_kilohertz
    machine = make(code, count_at(SCRATCH) + RETURN)
    machine.cpu.write(source, samples * 50)
    assert run(machine, 9).dmac.playing and word(machine) == 0
    assert not run(machine, 2).dmac.playing and word(machine) == 1
    (sound,) = machine.sounds
    assert (sound.ms, sound.channels, sound.amplified) == (10, channels, False)
    assert list(sound.samples(10_000)) == [-32768, 16384] * 50


@pytest.mark.parametrize(("board", "count"), [("pybadge-lc", 1), ("pybadge", 5)])
def test_the_lights_read_the_width_of_each_pulse(board, count):
    bits = f"{0x102030:024b}{0x00FF01:024b}"
    code = thumb.move(0, A_CLEAR) + thumb.move(1, 1 << 15)
    for bit in bits:
        code += thumb.ops(0x6041) + thumb.delay(24 if bit == "1" else 8) + thumb.ops(0x6001)
    lit = [(0x20, 0x10, 0x30), (0xFF, 0, 1), (0, 0, 0), (0, 0, 0), (0, 0, 0)]
    assert run(make(code, board=board)).lights.colours == lit[:count]


def test_the_backlight_follows_its_timer_or_its_pin():
    timer = store(0x4101A030, 1000, 2) + store(0x4101A032, 250, 2)
    assert run(make(timer + store(0x41008041, 1, 1))).backlight == 0.25
    assert run(make(timer + store(A_SET, 2))).backlight == 1
    assert run(make(timer)).backlight == 0


def test_an_nvm_write_erases_all_of_it_and_is_told_when_whole():
    code = store(NVMCTRL + 0x14, 0x7E000) + store(NVMCTRL + 4, 0xA501, 2) + store(0x7E000, 7)
    for page in range(0x7E000, 0x80000, 512):
        code += store(NVMCTRL + 0x14, page) + store(NVMCTRL + 4, 0xA503, 2)
    machine = make(code)
    machine.nvm = bytes(8192)
    written = []
    machine.on_nvm_written = lambda: written.append((machine.cpu.now // CYCLES_PER_MS, machine.nvm))
    run(machine, 100)
    assert written == [(74, b"\7\0\0\0".ljust(8192, b"\xff"))]


def test_the_drive_shows_again_after_its_chip_has_given_its_id():
    ask = store(QSPI + 0x34, 0x9F) + store(QSPI + 0x38, 0) + copy(0x04000000, SCRATCH, 2)
    machine = run(make(ask + store(QSPI, 2) + copy(0x04000000, SCRATCH + 4), drive=b"FAT!"))
    assert (word(machine), word(machine, 1).to_bytes(4, "little")) == (0x40C8, b"FAT!")


@pytest.mark.parametrize(
    ("converter", "channel", "share"),
    [(0x43001C00, 13, 3.9 / 6.6), (0x43002000, 6, 0.1), (0x43002000, 9, 1), (0x43002000, 8, 0.5)],
    ids=["battery", "light", "joystick across", "joystick down"],
)
def test_the_converters_read_the_sensors(converter, channel, share):
    code = store(converter + 4, channel) + copy(converter + 0x40, SCRATCH, 2)
    machine = make(code, board="pygamer")
    machine.buttons.set("RIGHT", True)
    assert word(run(machine)) == round(4095 * share)


@pytest.mark.parametrize(("board", "answer"), [("pybadge", 0x33), ("pybadge-lc", 0)])
def test_the_accelerometer_gives_its_identity_on_i2c(board, answer):
    address, data = 0x41012024, 0x41012028
    code = store(0x41012000, 5 << 2) + store(address, 0x18 << 1) + store(data, 0x0F, 1)
    code += store(address, 0x18 << 1 | 1) + copy(data, SCRATCH, 1)
    assert word(run(make(code, board=board))) == answer


def test_a_uart_asks_for_each_byte_at_its_baud_rate():
    uart, baud_9600 = 0x43000400, 65326
    code = store(uart, 1 << 2) + store(uart + 0x0C, baud_9600, 2) + store(uart + 0x16, 1, 1)
    machine = make(code, store(uart + 0x28, 65) + count_at(SCRATCH) + RETURN)
    assert word(run(machine, 100)) == pytest.approx(96, abs=1)


def test_a_deep_sleep_ends_at_its_alarm_with_only_the_backup_ram():
    backup, one_second = 0x47000000, store(RTC + 0x24, 32) + store(RTC + 0x0A, 1 << 9, 2)
    code = count_at(backup) + count_at(SCRATCH) + copy(0x40000C00, SCRATCH + 4, 1)
    machine = make(code + one_second + store(0x40000401, 6, 1))
    assert run(machine, 990).cpu.unpack("<I", backup) == (1,)
    assert run(machine, 20).cpu.unpack("<I", backup) == (2,)
    assert (word(machine), word(machine, 1)) == (1, wiring.DEEP_SLEEP_ENDED)


def test_the_watchdog_resets_the_chip():
    quarter_second = store(0x40002001, 5, 1) + store(0x40002000, 2, 1)
    assert word(run(make(count_at(SCRATCH) + quarter_second), 600)) == 3


@pytest.mark.parametrize(("then", "stuck"), [(thumb.delay(1 << 30), True), (b"", False)])
def test_a_part_that_is_not_modelled_is_named(then, stuck, monkeypatch):
    monkeypatch.setattr("sim.firmware.unmodelled.PATIENCE", CYCLES_PER_MS)
    named = set()
    machine = run(make(store(0x40003809, 1, 1) + then, named=named), 3)
    assert "pulseio" in named.pop() and bool(machine.unmodelled.news()) == stuck


def test_a_seed_repeats_the_random_numbers():
    first, again, other = (word(run(make(copy(0x42002820, SCRATCH), seed=n))) for n in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(("reason", "safe"), [(0xAD0000AF, False), (0xAD0004AF, True)])
def test_a_reset_starts_again_and_says_if_it_is_for_safe_mode(reason, safe):
    code = count_at(SCRATCH) + copy(RTC + 0x18, SCRATCH + 4) + thumb.delay(60_000)
    machine = make(code + store(wiring.SAFE_MODE_WORD, reason) + RESET)
    resets = []
    machine.on_reset = resets.append
    run(machine, 5)
    assert (resets, word(machine), word(machine, 1)) == ([safe, safe], 3, 0)


@pytest.mark.parametrize(
    ("code", "why", "faulted"),
    [
        (store(0x40000401, 6, 1), "deep sleep", False),
        (store(wiring.BOOTLOADER_WORD, wiring.ENTER_BOOTLOADER) + RESET, "bootloader", True),
        (store(0x30000000, 0), "hard fault", True),
    ],
)
def test_what_stops_the_core(code, why, faulted):
    machine = run(make(code), 3)
    assert why in machine.stopped and machine.faulted == faulted


def test_the_laptop_opens_the_console_reads_it_and_types():
    table, setup, sent, typed = SCRATCH + 0x100, SCRATCH + 0x200, SCRATCH + 0x240, SCRATCH + 0x280
    console = USB + 0x120
    code = store(USB + 0x24, table) + store(table, setup) + store(table + 32, typed)
    code += store(table + 48, sent) + store(table + 52, 2) + store_bytes(sent, b"hi")
    code += store(console, 0x33, 1) + store(console + 4, 0x40, 1) + store(console + 5, 0x80, 1)
    code += store(USB + 0x18, 8, 2) + store(0xE000E108, 1 << 16)
    # Answer the first request 3 ms later. The handler only clears every flag.
    code += TICKING + thumb.delay(90_000) + store(USB + 0x105, 0x80, 1)
    handler = store(USB + 0x1C, 0xFF, 1) + store(USB + 0x107, 0xFF, 1) + store(console + 7, 0xFF, 1)
    laptop = Laptop(bytearray(b"x" * 70), reading=False)
    machine = run(make(code, handler + ON_TICK, laptop=laptop), 2)
    assert machine.cpu.read(setup, 8) == SET_CONFIGURATION
    run(machine, 3)
    assert machine.cpu.read(typed, 65) == b"x" * 64 + b"\0" and laptop.typed == b"x" * 6
    assert laptop.received == b""
    laptop.reading = True
    run(machine)
    assert laptop.received == b"hi"
