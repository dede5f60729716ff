"""The handheld's parts under real firmware. These run when TWOTENJACK_FIRMWARE names a UF2."""

import re
import textwrap

import pytest

from sim.chips.files import Mark

SHOW = "import board, displayio, time\nboard.DISPLAY.root_group = displayio.Group()\n"
WRITABLE = {"boot.py": "import storage\nstorage.remount('/', readonly=False)"}


def showing(code):
    """A program that draws at once, so that the boot returns."""
    return SHOW + "board.DISPLAY.refresh()\n" + textwrap.dedent(code)


def test_the_accelerometer_and_the_light_sensor_follow_the_script(boot):
    code = """
        import analogio, struct
        bus, light, data = board.I2C(), analogio.AnalogIn(board.LIGHT), bytearray(6)
        bus.try_lock()
        (address,) = bus.scan()
        bus.writeto(address, b"\\x20\\x77")
        while True:
            bus.writeto_then_readfrom(address, b"\\xa8", data)
            print([round(n / 16380, 1) for n in struct.unpack("<3h", data)], light.value // 6500)
            time.sleep(0.1)
    """
    badge = boot(showing(code))
    badge.run('until:"[0.0, 0.0, -1.0] 1":500 tilt:-30:0 until:"[-0.5, 0.0, -0.9] 1":500')
    badge.run('tilt:0:90 light:80 until:"[0.0, 1.0, 0.0] 8":500')
    assert not badge.failed and not badge.not_modelled


@pytest.mark.parametrize(("kind", "zero", "height"), [("H", 32768, 9000), ("b", 0, 35)])
def test_a_looping_tone_is_heard_until_it_stops(boot, kind, zero, height):
    code = f"""
        import array, audiocore, audioio
        wave = array.array("{kind}", [{zero + height}] * 10 + [{zero - height}] * 10)
        out = audioio.AudioOut(board.SPEAKER)
        out.play(audiocore.RawSample(wave, sample_rate=8800), loop=True)
        time.sleep(0.5)
        out.stop()
        time.sleep(9)
    """
    badge = boot(showing(code))
    badge.wait(300)
    (sound,) = badge.sounds
    assert badge.playing and sound.loop and not sound.amplified
    assert [note.pitch for note in sound.notes] == [69]
    assert sound.samples(8800).max() == pytest.approx(9000, abs=50)
    badge.wait(400)
    assert not badge.playing and not badge.not_modelled


@pytest.mark.parametrize("channels", [1, 2])
def test_only_a_stereo_sound_reaches_both_ears(boot, channels):
    code = f"""
        import audioio, synthio
        out = audioio.AudioOut(board.A0, right_channel=board.A1)
        synth = synthio.Synthesizer(channel_count={channels})
        synth.press(72)
        out.play(synth)
        time.sleep(0.2)
        out.stop()
    """
    badge = boot(showing(code))
    badge.wait(500)
    (sound,) = badge.sounds
    assert (sound.channels, [note.pitch for note in sound.notes]) == (channels, [72])
    assert sound.ms == pytest.approx(200, abs=5)


def test_files_are_there_at_the_next_power_on(boot):
    code = """
        import os
        if "Scores" not in os.listdir():
            os.mkdir("Scores")
            os.remove("old.txt")
        with open("Scores/best.txt", "a") as file:
            file.write("x")
        print("runs", len(open("Scores/best.txt").read()))
        time.sleep(9)
    """
    kept = []
    badge = boot(showing(code), WRITABLE | {"old.txt": "old"}, on_files=kept.append)
    badge.run('until:"runs 1":2000 power:off power:on until:"runs 2":2000')
    assert badge.files == {"Scores/best.txt": b"xx"} and not badge.failed
    assert kept[-1] == {"Scores": Mark.FOLDER, "Scores/best.txt": b"xx", "old.txt": Mark.REMOVED}


def test_a_program_that_never_stops_writing_keeps_its_file(boot):
    code = "file = open('log', 'a')\nwhile True:\n file.write('x')\n file.flush()"
    badge = boot(showing(code), WRITABLE)
    sizes = []
    for _ in range(4):
        badge.wait(7)
        sizes.append(len(badge.files.get("log", b"")))
    assert sizes == sorted(sizes) and sizes[-1] > 0 and set(badge.files) == {"log"}


def test_a_write_to_a_uart_takes_its_time_and_ends(boot):
    code = """
        import board, time
        uart, began = board.UART(), time.monotonic()
        print("sent", uart.write(bytes(96)), round(time.monotonic() - began, 1), uart.read(1))
    """
    assert "sent 96 0.1 None" in boot(code).console


@pytest.mark.parametrize("usb", [False, True], ids=["truly", "pretending, for a laptop"])
def test_deep_sleep_wakes_by_its_alarm(boot, usb):
    code = """
        import alarm
        alarm.sleep_memory[0] += 1
        print("start", alarm.sleep_memory[0], type(alarm.wake_alarm).__name__)
        later = alarm.time.TimeAlarm(monotonic_time=time.monotonic() + 20)
        alarm.exit_and_deep_sleep_until_alarms(later)
    """
    badge = boot(showing(code), usb=usb)
    badge.wait(19_000)
    assert badge.running and "start 2" not in badge.console
    badge.wait(4000)
    assert re.findall(r"start \d \w+", badge.console) == ["start 1 NoneType", "start 2 TimeAlarm"]
    assert not badge.failed and not badge.not_modelled


def test_the_watchdog_resets_a_program_that_does_not_feed_it(boot):
    code = """
        import microcontroller, watchdog
        print("started")
        dog = microcontroller.watchdog
        dog.timeout, dog.mode = 1, watchdog.WatchDogMode.RESET
        for _ in range(4):
            time.sleep(0.5)
            dog.feed()
        time.sleep(99)
    """
    badge = boot(showing(code))
    badge.wait(2900)
    assert badge.console.count("started") == 1
    badge.wait(2500)
    assert badge.console.count("started") == 2


PIN_ALARM = "import alarm\npin = alarm.pin.PinAlarm(board.A0, value=False, pull=True)\n"


@pytest.mark.parametrize(
    ("code", "name", "stuck"),
    [
        ("import countio\ncountio.Counter(board.D5)", "countio", False),
        ("import microcontroller\nmicrocontroller.cpu.temperature", "temperature", False),
        (
            "import analogio\no = analogio.AnalogOut(board.A0)\nwhile 1: o.value = 9",
            "AnalogOut",
            False,
        ),
        (
            "import array, pulseio\npulseio.PulseOut(board.D5).send(array.array('H', [9] * 4))",
            "pulseio",
            True,
        ),
        (PIN_ALARM + "alarm.light_sleep_until_alarms(pin)", "PinAlarm", True),
        (
            PIN_ALARM + "time.sleep(5)\nalarm.exit_and_deep_sleep_until_alarms(pin)",
            "PinAlarm",
            True,
        ),
    ],
)
def test_what_is_not_modelled_is_named_and_a_run_stuck_on_it_fails(boot, code, name, stuck):
    badge = boot(showing(code + "\ntime.sleep(99)"))
    badge.wait(6000 if "deep" in code else 300)
    badge.power_off()
    assert name in " ".join(badge.not_modelled)
    assert badge.failed == stuck == ("is stuck on" in badge.console)
    assert "Traceback" not in badge.console


def test_a_pin_alarm_is_no_failure_beside_a_time_alarm(boot):
    code = "soon = alarm.time.TimeAlarm(monotonic_time=time.monotonic() + 0.5)\n"
    code += "alarm.light_sleep_until_alarms(pin, soon)\nprint('awake')\ntime.sleep(99)"
    with boot(showing(PIN_ALARM + code)) as badge:
        badge.wait_for("awake", 1000)
        badge.wait(100)
    assert badge.not_modelled and not badge.failed
