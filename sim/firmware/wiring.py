"""Where things are on the SAMD51, and what the handheld has on its pins."""

from sim.firmware.image import RAM
from sim.firmware.samd51.port import A, B
from sim.firmware.samd51.registers import BLOCK_SIZE

RTC = range(0x40002400, 0x40002400 + BLOCK_SIZE)
PERIPHERAL_AREAS = (
    range(0x40000000, RTC.start),
    range(RTC.stop, 0x44000000),
    range(0xE0000000, 0xE0100000),
)
SERCOMS = (0x40003000, 0x40003400, 0x41012000, 0x41014000, 0x43000000, 0x43000400)
SCREEN_SERCOM = SERCOMS[4]
TIMERS = (0x40003800, 0x40003C00, 0x4101A000, 0x4101C000, 0x42001400, 0x42001800)
# Status registers that the firmware waits on, by block and offset.
ALWAYS_READY = {
    0x40001000: {0x10: 0x1FF, 0x40: 3, 0x54: 3},  # OSCCTRL: oscillators and PLLs are locked
    0x40001400: {0x0C: 1},  # OSC32KCTRL: ready
    0x40001800: {0x0C: 0xFFFD},  # SUPC: ready, and no brown-out
}
# What is not modelled, by block: its name, and the register that shows it to be in use.
MISSING = {
    0x40002800: ("interrupts from pins (countio, rotaryio, PulseIn, PinAlarm)", 0x10),
    0x43002800: ("I2S sound (audiobusio)", 0x04),
}

RTC_INTERRUPT, EVSYS_INTERRUPT, FIRST_SERCOM_INTERRUPT, USB_INTERRUPT = 11, 36, 46, 80
INTERRUPTS_PER_SERCOM = 4
POWER_ON, WATCHDOG_RESET, SOFTWARE_RESET, DEEP_SLEEP_ENDED = 0x01, 0x20, 0x40, 0x80

# What the firmware leaves in RAM before it resets.
BOOTLOADER_WORD, ENTER_BOOTLOADER = RAM.stop - 4, 0xF01669EF
SAFE_MODE_WORD, SAFE_MODE_MASK, SAFE_MODE_GUARD = RAM.stop - 0x2000, 0xFF0000FF, 0xAD0000AF

OUTPUTS = {
    "TFT_RST": (A, 0),
    "TFT_LITE": (A, 1),
    "NEOPIXEL": (A, 15),
    "SPEAKER_ENABLE": (A, 27),
    "BUTTON_LATCH": (B, 0),
    "TFT_DC": (B, 5),
    "BUTTON_CLOCK": (B, 31),
}
INPUTS = {
    "SDA": (A, 12),
    "SCL": (A, 13),
    "ACCELEROMETER_INTERRUPT": (B, 14),
    "BUTTON_OUT": (B, 30),
}
BACKLIGHT_TIMER = 2
# For each of the two converters, the pins on its channels.
ANALOG_INPUTS = {
    0x43001C00: {13: "A6"},
    0x43002000: {6: "A7", 8: "JOYSTICK_Y", 9: "JOYSTICK_X"},
}
