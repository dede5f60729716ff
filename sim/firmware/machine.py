"""The handheld's circuit: wires the parts together, and moves time forward."""

import random
from collections import defaultdict
from collections.abc import Callable

from sim.buttons import BUTTONS
from sim.chips.pins import Pin
from sim.chips.register import ShiftRegister
from sim.chips.sensors import Sensors
from sim.chips.speaker import Recording
from sim.firmware import wiring
from sim.firmware.cpu import NEVER, Cpu, Fault
from sim.firmware.cycles import CYCLES_PER_MS
from sim.firmware.image import NVM, RAM, Image
from sim.firmware.lights import Lights
from sim.firmware.samd51.analog import Adc, Dac, Trng
from sim.firmware.samd51.dma import Dmac, Evsys, Timer
from sim.firmware.samd51.port import Port
from sim.firmware.samd51.registers import BLOCK_SIZE, Registers
from sim.firmware.samd51.rtc import PIN_ALARM, Rtc
from sim.firmware.samd51.sercom import Sercom
from sim.firmware.samd51.storage import Nvmctrl, Qspi
from sim.firmware.samd51.system import Nvic, PowerManager, SystemControl, Watchdog
from sim.firmware.samd51.usb import Laptop, PluggedUsb, Usb
from sim.firmware.screen import Screen
from sim.firmware.unmodelled import Missing, Unmodelled

LONGEST_SLICE = 2 * CYCLES_PER_MS  # the firmware may start a timer in the middle of one
MASKED_SLICE = 500  # cycles between looks at whether interrupts are back on


class Machine:
    """The hooks are called between instructions, and never from inside the emulator.

    `not_modelled` is given the name of each part that the program uses and the emulator lacks.
    """

    def __init__(
        self,
        image: Image,
        drive: bytes,
        seed: int,
        sensors: Sensors,
        not_modelled: set[str],
        laptop: Laptop | None = None,
    ) -> None:
        self.cpu = cpu = Cpu(image)
        model = sensors.model
        self.pins = {name: Pin(name) for name in wiring.OUTPUTS | wiring.INPUTS}
        self.pins["SDA"].level = self.pins["SCL"].level = True  # they are pulled up
        self.buttons = ShiftRegister(self.pins, BUTTONS[:4] if model.joystick else BUTTONS)
        self.screen = Screen(cpu, self.pins["TFT_DC"], self.pins["TFT_RST"])
        self.lights = Lights(cpu, self.pins["NEOPIXEL"], model.lights)
        self.qspi = Qspi(cpu, drive, model.drive_bytes)
        self.sounds: list[Recording] = []
        self.unmodelled = Unmodelled(lambda: cpu.now, not_modelled)
        self.slept = 0  # cycles in all
        self.stopped = ""  # why, once the core runs no more
        self.faulted = False
        self.on_nvm_written: Callable[[], None] = lambda: None
        self.on_reset: Callable[[bool], None] = lambda safe_mode: None
        self._sensors, self._laptop = sensors, laptop
        self._random = random.Random(seed)
        self._after_slice: list[Callable[[], None]] = []

        for area in wiring.PERIPHERAL_AREAS:
            cpu.map_registers(area, self._read, self._write)
        cpu.map_registers(wiring.RTC, None, self._write)
        self._start_peripherals(wiring.POWER_ON)

    def _start_peripherals(self, cause: int) -> None:
        cpu, pins = self.cpu, self.pins
        note, touch = self.unmodelled.note, self.unmodelled.touch
        self._asleep = False
        self._wakes_at = NEVER  # from a deep sleep
        self._rtc, self._events, self._nvic = Rtc(cpu, touch), Evsys(), Nvic()
        self._power, self._watchdog = PowerManager(), Watchdog(cpu)
        self._usb = PluggedUsb(cpu, self._laptop, note) if self._laptop else Usb()
        self._port = Port(
            {place: pins[name] for name, place in wiring.OUTPUTS.items()},
            {place: pins[name] for name, place in wiring.INPUTS.items()},
        )
        self.nvmctrl = Nvmctrl(cpu, lambda: self._soon(self.on_nvm_written))
        dac = Dac(cpu, pins["SPEAKER_ENABLE"], self.sounds, note)
        to_screen = {wiring.SCREEN_SERCOM + Sercom.DATA: self.screen.send}
        self.dmac = Dmac(cpu, self._events, dac, to_screen)
        self._timers = [Timer(number, self.dmac, touch) for number in range(len(wiring.TIMERS))]
        self._sercoms = {base: Sercom(cpu, self._sensors.i2c, touch) for base in wiring.SERCOMS}
        self._sercoms[wiring.SCREEN_SERCOM].send = self.screen.send
        blocks: dict[int, Registers] = {
            0x40000400: self._power,
            0x40000C00: Registers({0: cause}),  # RSTC
            0x40002000: self._watchdog,
            wiring.RTC.start: self._rtc,
            0x41000000: self._usb,
            0x41004000: self.nvmctrl,
            0x41008000: self._port,
            0x4100A000: self.dmac,
            0x4100E000: self._events,
            0x42002800: Trng(self._random),
            0x42003400: self.qspi,
            0x43002400: dac,
            0xE000E000: self._nvic,
            0xE000EC00: SystemControl(lambda: self._soon(self._reset_by_request)),
            **self._sercoms,
            **dict(zip(wiring.TIMERS, self._timers, strict=True)),
            **{base: Adc(on, self._level, note) for base, on in wiring.ANALOG_INPUTS.items()},
            **{base: Registers(fixed) for base, fixed in wiring.ALWAYS_READY.items()},
            **{base: Missing(*part, touch) for base, part in wiring.MISSING.items()},
        }
        self._blocks = defaultdict(Registers, blocks)

    @property
    def will_wake(self) -> bool:
        """Whether an alarm is set that will start the program again, or let it go on."""
        return self._rtc.time_alarm_set

    @property
    def nvm(self) -> bytes:
        return bytes(self.cpu.flash[NVM])

    @nvm.setter
    def nvm(self, data: bytes) -> None:
        self.cpu.flash[NVM] = data

    @property
    def backlight(self) -> float:
        if self._port.is_lent(*wiring.OUTPUTS["TFT_LITE"]):
            return self._timers[wiring.BACKLIGHT_TIMER].duty
        return float(self.pins["TFT_LITE"].level)

    def step(self, end: int) -> None:
        """Run or sleep to the next timer event, or to `end`, and take the interrupts due."""
        if self.stopped:
            self.cpu.spend(max(end - self.cpu.now, 0))
            return
        try:
            if self._asleep and self._power.deep_sleep:
                self._sleep_deeply(end)
            else:
                self._step(end)
            while self._after_slice:
                self._after_slice.pop(0)()
        except Fault as fault:
            self.stopped, self.faulted = str(fault), True

    def _step(self, end: int) -> None:
        cpu = self.cpu
        if not self._asleep:
            self._run_until(min(end, self._next_event(), cpu.now + LONGEST_SLICE))
        if self._asleep and self._power.deep_sleep:
            return
        if self._asleep and not (self._after_slice or self._usb_wants_interrupt()):
            nap = max(min(end, self._next_event()) - cpu.now, 0)
            cpu.spend(nap)
            self.slept += nap
        # Wait until interrupts are allowed. Asleep they count as allowed, because the
        # firmware masks them just before it sleeps and unmasks them on waking.
        while not self._asleep and not cpu.interrupts_enabled():
            if cpu.now >= end or self._after_slice:
                return
            self._run_until(cpu.now + MASKED_SLICE)
        if self._watchdog.bites_at <= cpu.now:
            self._reset(wiring.WATCHDOG_RESET)
        elif not (self._asleep and self._power.deep_sleep):
            self._take_interrupts()

    def _run_until(self, deadline: int) -> None:
        self._asleep = self.cpu.run_until(deadline)
        if self._asleep:
            self._fall_asleep()

    def _take_interrupts(self) -> None:
        self.dmac.advance()
        if self._events.pending:
            self._events.pending = False
            self._interrupt(wiring.EVSYS_INTERRUPT)
        if self._usb_wants_interrupt():
            self._interrupt(wiring.USB_INTERRUPT)
        if self._rtc.wants_interrupt():
            self._interrupt(wiring.RTC_INTERRUPT)
        for number, sercom in enumerate(self._sercoms.values()):
            if sercom.next_event <= self.cpu.now:
                first = wiring.FIRST_SERCOM_INTERRUPT + number * wiring.INTERRUPTS_PER_SERCOM
                self._interrupt(first)

    def _next_event(self) -> int:
        uarts = [sercom.next_event for sercom in self._sercoms.values()]
        return min(self._rtc.next_event, self.dmac.next_event(), self._watchdog.bites_at, *uarts)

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

    def _level(self, pin: str) -> float:
        return self._sensors.level(pin, self.buttons.down)

    def _fall_asleep(self) -> None:
        """Only an alarm ends the two deeper sleeps, and only a time's alarm is modelled."""
        power, rtc = self._power, self._rtc
        if power.deep_sleep and rtc.time_alarm_set:
            self._wakes_at = self.cpu.now + rtc.deep_sleep_cycles
        elif power.deep_sleep and not rtc.pin_alarm_set:
            self.stopped = "the program went into deep sleep, with no alarm to wake it"
        if (rtc.pin_alarm_set or power.light_sleep) and not rtc.time_alarm_set:
            self.unmodelled.touch(PIN_ALARM)
        else:
            self.unmodelled.moved_on()

    def _sleep_deeply(self, end: int) -> None:
        nap = max(min(end, self._wakes_at) - self.cpu.now, 0)
        self.cpu.spend(nap)
        self.slept += nap
        if self.cpu.now >= self._wakes_at:
            self.cpu.write(RAM.start, bytes(len(RAM)))  # only the backup RAM had power
            self._reset(wiring.DEEP_SLEEP_ENDED)

    def _reset_by_request(self) -> None:
        if self.cpu.unpack("<I", wiring.BOOTLOADER_WORD) == (wiring.ENTER_BOOTLOADER,):
            self.unmodelled.note("the bootloader")
            raise Fault("the program started the bootloader, which is not modelled")
        self._reset(wiring.SOFTWARE_RESET)

    def _reset(self, cause: int) -> None:
        (word,) = self.cpu.unpack("<I", wiring.SAFE_MODE_WORD)
        guard = wiring.SAFE_MODE_GUARD
        self.cpu.reset()
        for name in wiring.OUTPUTS:
            self.pins[name].drive(False)
        self.unmodelled.moved_on()
        self._start_peripherals(cause)
        self.on_reset(word & wiring.SAFE_MODE_MASK == guard and word != guard)
