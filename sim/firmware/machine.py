"""The PyBadge's circuit: wires the parts together, and moves time forward."""

import random
from collections import defaultdict
from collections.abc import Callable

from sim.buttons import BUTTONS
from sim.chips.pins import Pin
from sim.chips.register import ShiftRegister
from sim.firmware.cpu import Cpu, Fault
from sim.firmware.cycles import CYCLES_PER_MS
from sim.firmware.fat import DRIVE_SIZE
from sim.firmware.image import NVM, RAM, Image
from sim.firmware.lights import Lights
from sim.firmware.samd51.analog import Adc, Trng
from sim.firmware.samd51.dma import Dmac, Evsys, Timer
from sim.firmware.samd51.port import A, B, Port
from sim.firmware.samd51.registers import BLOCK_SIZE, Registers
from sim.firmware.samd51.rtc import Rtc
from sim.firmware.samd51.sercom import Sercom
from sim.firmware.samd51.storage import Nvmctrl, Qspi
from sim.firmware.samd51.system import Nvic, PowerManager, SystemControl
from sim.firmware.samd51.usb import Laptop, PluggedUsb, Usb
from sim.firmware.screen import Screen

RTC = range(0x40002400, 0x40002400 + BLOCK_SIZE)
PERIPHERAL_AREAS = (
    range(0x40000000, RTC.start),
    range(RTC.stop, 0x44000000),
    range(0xE0000000, 0xE0100000),
)
SCREEN_SERCOM = 0x43000000
OTHER_SERCOMS = (0x40003000, 0x40003400, 0x41012000, 0x41014000, 0x43000400)
TIMERS = (0x40003800, 0x40003C00, 0x4101A000, 0x4101C000, 0x42001400, 0x42001800)
# Status registers that the firmware waits on, by block and offset.
ALWAYS_READY = {
    0x40001000: {0x10: 0x1FF, 0x40: 3, 0x54: 3},  # OSCCTRL: oscillators and PLLs are locked
    0x40001400: {0x0C: 1},  # OSC32KCTRL: ready
    0x40001800: {0x0C: 0xFFFD},  # SUPC: ready, and no brown-out
    0x43002400: {0x07: 3},  # DAC: ready
}
POWER_ON, SOFTWARE_RESET = 0x01, 0x40
RTC_INTERRUPT, EVSYS_INTERRUPT, USB_INTERRUPT = 11, 36, 80

OUTPUTS = {
    "TFT_RST": (A, 0),
    "TFT_LITE": (A, 1),
    "NEOPIXEL": (A, 15),
    "SPEAKER_ENABLE": (A, 27),
    "BUTTON_LATCH": (B, 0),
    "TFT_DC": (B, 5),
    "BUTTON_CLOCK": (B, 31),
}
INPUTS = {"SDA": (A, 12), "SCL": (A, 13), "BUTTON_OUT": (B, 30)}
BACKLIGHT_TIMER = 2
BATTERY_CHANNEL = 13  # A6, which sees half the battery's voltage

# What the firmware leaves in RAM before it resets.
BOOTLOADER_WORD, ENTER_BOOTLOADER = RAM.stop - 4, 0xF01669EF
SAFE_MODE_WORD, SAFE_MODE_MASK, SAFE_MODE_GUARD = RAM.stop - 0x2000, 0xFF0000FF, 0xAD0000AF

LONGEST_SLICE = 2 * CYCLES_PER_MS  # the firmware may start a timer in the middle of one
MASKED_SLICE = 500  # cycles between looks at whether interrupts are back on


class Machine:
    """The hooks are called between instructions, and never from inside the emulator."""

    def __init__(
        self, image: Image, drive: bytes, seed: int, lights: int = 5, laptop: Laptop | None = None
    ) -> None:
        self.cpu = cpu = Cpu(image)
        self.pins = {name: Pin(name) for name in OUTPUTS | INPUTS}
        self.pins["SDA"].level = self.pins["SCL"].level = True  # they are pulled up
        self.buttons = ShiftRegister(self.pins, BUTTONS)
        self.screen = Screen(cpu, self.pins["TFT_DC"], self.pins["TFT_RST"])
        self.lights = Lights(cpu, self.pins["NEOPIXEL"], lights)
        self.volts: dict[int, float] = {}  # by the converter's channel
        self.slept = 0  # cycles in all
        self.stopped = ""  # why, once the core runs no more
        self.faulted = False
        self.on_nvm_written: Callable[[], None] = lambda: None
        self.on_reset: Callable[[bool], None] = lambda safe_mode: None
        self._laptop = laptop
        self._random = random.Random(seed)
        self._after_slice: list[Callable[[], None]] = []

        cpu.map_ram(Qspi.WINDOW, DRIVE_SIZE)
        cpu.write(Qspi.WINDOW, drive)
        for area in PERIPHERAL_AREAS:
            cpu.map_registers(area, self._read, self._write)
        cpu.map_registers(RTC, None, self._write)
        self._start_peripherals(POWER_ON)

    def _start_peripherals(self, cause: int) -> None:
        cpu, pins = self.cpu, self.pins
        self._asleep = False
        self._rtc, self._events, self._nvic = Rtc(cpu), Evsys(), Nvic()
        self._usb = PluggedUsb(cpu, self._laptop) if self._laptop else Usb()
        self._port = Port(
            {place: pins[name] for name, place in OUTPUTS.items()},
            {place: pins[name] for name, place in INPUTS.items()},
        )
        self.nvmctrl = Nvmctrl(cpu, lambda: self._soon(self.on_nvm_written))
        self.dmac = Dmac(cpu, self._events, {SCREEN_SERCOM + Sercom.DATA: self.screen.send})
        self._timers = [Timer(number, self.dmac) for number in range(len(TIMERS))]
        blocks: dict[int, Registers] = {
            0x40000400: PowerManager(lambda: self._soon(self._sleep_deeply)),
            0x40000C00: Registers({0: cause}),  # RSTC
            RTC.start: self._rtc,
            0x41000000: self._usb,
            0x41004000: self.nvmctrl,
            0x41008000: self._port,
            0x4100A000: self.dmac,
            0x4100E000: self._events,
            0x42002800: Trng(self._random),
            0x42003400: Qspi(cpu),
            0x43001C00: Adc(self.volts),
            0x43002000: Adc({}),
            0xE000E000: self._nvic,
            0xE000EC00: SystemControl(lambda: self._soon(self._reset)),
            SCREEN_SERCOM: Sercom(self.screen.send),
            **{base: Sercom() for base in OTHER_SERCOMS},
            **dict(zip(TIMERS, self._timers, strict=True)),
            **{base: Registers(fixed) for base, fixed in ALWAYS_READY.items()},
        }
        self._blocks = defaultdict(Registers, blocks)

    @property
    def nvm(self) -> bytes:
        return bytes(self.cpu.flash[NVM])

    @nvm.setter
    def nvm(self, data: bytes) -> None:
        self.cpu.flash[NVM] = data

    @property
    def backlight(self) -> float:
        if self._port.is_lent(*OUTPUTS["TFT_LITE"]):
            return self._timers[BACKLIGHT_TIMER].duty
        return float(self.pins["TFT_LITE"].level)

    def step(self, end: int) -> None:
        """Run or sleep to the next timer event, or to `end`, and take the interrupts due."""
        if self.stopped:
            self.cpu.spend(max(end - self.cpu.now, 0))
            return
        try:
            self._step(end)
        except Fault as fault:
            self.stopped, self.faulted = str(fault), True
        while self._after_slice:
            self._after_slice.pop(0)()

    def _step(self, end: int) -> None:
        cpu = self.cpu
        if not self._asleep:
            self._asleep = cpu.run_until(min(end, self._next_event(), cpu.now + LONGEST_SLICE))
        if self._asleep and not (self._after_slice or self._usb_wants_interrupt()):
            nap = max(min(end, self._next_event()) - cpu.now, 0)
            cpu.spend(nap)
            self.slept += nap
        # Wait until interrupts are allowed. Asleep they count as allowed, because the
        # firmware masks them just before it sleeps and unmasks them on waking.
        while not self._asleep and not cpu.interrupts_enabled():
            if cpu.now >= end or self._after_slice:
                return
            self._asleep = cpu.run_until(cpu.now + MASKED_SLICE)
        self.dmac.advance()
        if self._events.pending:
            self._events.pending = False
            self._interrupt(EVSYS_INTERRUPT)
        if self._usb_wants_interrupt():
            self._interrupt(USB_INTERRUPT)
        if self._rtc.wants_interrupt():
            self._interrupt(RTC_INTERRUPT)

    def _next_event(self) -> int:
        return min(self._rtc.next_event, self.dmac.next_event())

    def _usb_wants_interrupt(self) -> bool:
        return self._nvic.usb_enabled and self._usb.wants_interrupt()

    def _interrupt(self, number: int) -> None:
        self._asleep = False
        self.cpu.call(self.cpu.image.handler(number))

    def _read(self, address: int, size: int) -> int:
        offset = address % BLOCK_SIZE
        return self._blocks[address - offset].read(offset, size)

    def _write(self, address: int, size: int, value: int) -> None:
        offset = address % BLOCK_SIZE
        self._blocks[address - offset].write(offset, size, value)

    def _soon(self, action: Callable[[], None]) -> None:
        self._after_slice.append(action)
        self.cpu.pause()

    def _sleep_deeply(self) -> None:
        self.stopped = "the program went into deep sleep, and waking is not emulated"

    def _reset(self) -> None:
        if self.cpu.unpack("<I", BOOTLOADER_WORD) == (ENTER_BOOTLOADER,):
            self.stopped = "the program started the bootloader, which is not emulated"
            return
        (word,) = self.cpu.unpack("<I", SAFE_MODE_WORD)
        self.cpu.reset()
        self._start_peripherals(SOFTWARE_RESET)
        self.on_reset(word & SAFE_MODE_MASK == SAFE_MODE_GUARD and word != SAFE_MODE_GUARD)
