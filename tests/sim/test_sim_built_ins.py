"""Blinka's built-in modules give the firmware's answers. A test that can, runs on both."""

import io
import struct

import pytest
from PIL import Image


def test_pixelbuf_takes_and_refuses_the_same_colours(check_answers):
    setup = """
    import adafruit_pixelbuf
    class Strip(adafruit_pixelbuf.PixelBuf):
        def _transmit(self, data):
            self.sent = bytes(data)
    strip = Strip(2, byteorder="GRB", brightness=0.3, header=b"a")
    def fill(colour):
        strip.fill(colour)
        strip.show()
        return strip[-1], strip.sent
    """
    answers = [
        ("fill((255, 100.7, 3))", r"((255, 100, 3), b'a\x1dK\x00\x1dK\x00')"),
        ("strip[:]", "((255, 100, 3), (255, 100, 3))"),
        ("fill([256, -1, 0, 9])", "((0, 255, 0),"),
        ("fill(0x1FF00FF)", "((255, 0, 255),"),
        ("strip.brightness", "0.3"),
        ("strip[2]", "IndexError: index out of range"),
        ("fill((1, 2))", "ValueError: color length must be 3-4"),
        ("fill('red')", "TypeError: object 'str' isn't a tuple or list"),
    ]
    check_answers(setup, answers)


def test_pwm_and_the_buses(check_answers):
    setup = """
    import board, busio, pwmio, time
    from adafruit_bus_device.i2c_device import I2CDevice
    wave, i2c, uart = pwmio.PWMOut(board.D5), board.I2C(), board.UART()
    def ask(register):
        answer = bytearray(1)
        with I2CDevice(i2c, 0x18) as chip:
            chip.write_then_readinto(bytes([register]), answer)
        return answer[0]
    def tenths(action):
        start = time.monotonic()
        return action(), round((time.monotonic() - start) * 10)
    """
    answers = [
        ("wave.frequency, wave.duty_cycle", "(500, 0)"),
        ("setattr(wave, 'frequency', 5)", "AttributeError: Invalid variable_frequency"),
        ("setattr(wave, 'duty_cycle', 65536)", "ValueError: duty_cycle must be 0-65535"),
        ("setattr(wave, 'duty_cycle', 1.5)", "TypeError"),
        ("pwmio.PWMOut(board.D6, frequency=0)", "ValueError: Invalid frequency"),
        ("pwmio.PWMOut(board.SPEAKER)", "ValueError: Invalid pin"),
        ("pwmio.PWMOut(board.D5)", "ValueError: D5 in use"),
        ("wave.deinit(), wave.frequency", "ValueError: Object has been deinit"),
        ("i2c is board.STEMMA_I2C()", "True"),
        ("busio.I2C(board.SCL, board.SDA)", "ValueError: SCL in use"),
        ("ask(0x0F)", "51"),
        ("I2CDevice(i2c, 0x40)", "ValueError: No I2C device at address: 0x40"),
        ("i2c.scan()", "RuntimeError: Function requires lock"),
        ("i2c.try_lock(), i2c.try_lock(), i2c.scan()", "(True, False, [24])"),
        ("i2c.writeto(0x40, b'a')", "errno 5"),
        ("board.SPI().write(b'a')", "RuntimeError: Function requires lock"),
        ("tenths(lambda: uart.write(bytes(192)))", "(192, 2)"),
        ("tenths(lambda: uart.read(1))", "(None, 10)"),
    ]
    check_answers(setup, answers)


@pytest.mark.parametrize(("board", "found"), [("pybadge", "[24]"), ("pybadge-lc", "[]")])
def test_the_sensors_follow_the_script(either_board, board, found):
    code = """
    import analogio, board, struct, time
    light, i2c, reading = analogio.AnalogIn(board.LIGHT), board.I2C(), bytearray(6)
    i2c.try_lock()
    chips = i2c.scan()
    while True:
        for chip in chips:
            i2c.writeto(chip, b"\\x20\\x77")
            i2c.writeto_then_readfrom(chip, b"\\xa8", reading)
        force = [round(axis / 16380) for axis in struct.unpack("<3h", reading)]
        print(chips, round(light.value / 655), force)
        time.sleep(0.5)
    """
    badge = either_board(code, board=board)
    badge.run("light:80 tilt:0:90")
    badge.wait_for(f"{found} 80 [0, {int(found != '[]')}, 0]", 1000)


def wave_file(kind=1, channels=1, rate=8000, bits=16, extra=b"", data=bytes(4000)):
    form = struct.pack("<HHIIHH", kind, channels, rate, 0, 0, bits) + extra
    chunks = (b"fmt ", form), (b"LIST", b"skip"), (b"data", data)
    return b"RIFF\0\0\0\0WAVE" + b"".join(n + struct.pack("<I", len(d)) + d for n, d in chunks)


def test_the_same_sounds_are_refused(check_answers):
    setup = """
    import array, audioio, board, io
    from audiocore import RawSample, WaveFile
    from audiomixer import Mixer
    def about(name):
        sound = WaveFile(name)
        return sound.sample_rate, sound.channel_count, sound.bits_per_sample
    mixer = Mixer(channel_count=1)
    """
    files = {
        "plain.wav": wave_file(),
        "stereo.wav": wave_file(channels=2, rate=22050, bits=8, extra=b"\0\0"),
        "deep.wav": wave_file(bits=24),
        "float.wav": wave_file(kind=3),
        "long.wav": wave_file(extra=bytes(30)),
        "cut.wav": wave_file()[:40],
        "junk.wav": wave_file().replace(b"WAVE", b"WAVEJUNK\0\0\0\0"),
    }
    answers = [
        ("about('plain.wav')", "(8000, 1, 16)"),
        ("about(open('stereo.wav', 'rb'))", "(22050, 2, 8)"),
        *((f"about('{name}.wav')", "ValueError") for name in ("deep", "float", "long", "junk")),
        ("about('cut.wav')", "errno 5"),
        ("about('none.wav')", "errno 2"),
        ("about(open('plain.wav'))", "TypeError: file must be a file opened in byte mode"),
        ("about(io.BytesIO(b'RIFF'))", "TypeError: file must be a file opened in byte mode"),
        ("WaveFile('plain.wav', bytearray(2000))", "ValueError: buffer length must be 8-1024"),
        ("RawSample([1])", "TypeError"),
        ("RawSample(array.array('i', [1]))", "ValueError: buffer must be a bytearray or array"),
        ("mixer.play(WaveFile('stereo.wav'))", "ValueError: The sample's sample_rate does not"),
        ("mixer.play(RawSample(array.array('H', [1])))", "ValueError: The sample's signedness"),
        ("mixer.play(WaveFile('plain.wav'), voice=2)", "ValueError: Invalid voice"),
        ("audioio.AudioOut(board.SPEAKER).play(3)", "TypeError: 'int' object does not support"),
    ]
    check_answers(setup, answers, files)


@pytest.mark.parametrize(
    "play",
    [
        "out.play(RawSample(array.array('B', [0] * 9 + [200] * 9), sample_rate=7920), loop=True)",
        "out.play(WaveFile('tone.wav'))",
        "mixer = Mixer(channel_count=1, sample_rate=7920); out.play(mixer); mixer.play(tone)",
    ],
)
def test_a_tone_is_heard(either_board, play):
    code = f"""
    import array, audioio, board, time
    from audiocore import RawSample, WaveFile
    from audiomixer import Mixer
    out, tone = audioio.AudioOut(board.SPEAKER), WaveFile("tone.wav")
    {play}
    time.sleep(0.4)
    """
    data = struct.pack("<18h", *[-9000] * 9, *[9000] * 9) * 100
    badge = either_board(code, {"tone.wav": wave_file(rate=7920, data=data)})
    assert [note.pitch for note in badge.sounds[0].notes] == [69] and not badge.failed


def test_a_voice_loops_until_it_is_told_to_end(check_answers):
    setup = """
    import audiocore, audioio, audiomixer, board, time
    out, mixer = audioio.AudioOut(board.SPEAKER), audiomixer.Mixer(channel_count=1)
    out.play(mixer)
    voice, clip = mixer.voice[1], audiocore.WaveFile("plain.wav")
    def after(seconds):
        time.sleep(seconds)
        return voice.playing, mixer.playing, out.playing
    """
    answers = [
        ("voice.play(clip, loop=True) or after(0.5)", "(True, True, True)"),
        ("setattr(voice, 'loop', False) or after(0.5)", "(False, False, True)"),
        ("voice.play(clip) or voice.stop() or after(0)", "(False, False, True)"),
        ("out.stop() or after(0)", "(False, False, False)"),
    ]
    check_answers(setup, answers, {"plain.wav": wave_file()})


def test_the_same_pictures_are_refused(check_answers):
    file = io.BytesIO()
    Image.new("RGB", (4, 4)).save(file, "BMP")
    good = file.getvalue()
    files = {"good": good, "rle": good[:30] + b"\1" + good[31:], "v3": good[:14] + b"8" + good[15:]}
    answers = [
        ("OnDiskBitmap('good').width", "4"),
        ("OnDiskBitmap('rle')", "ValueError: RLE-compressed BMP not supported"),
        ("OnDiskBitmap('v3')", "ValueError: Only Windows format"),
        ("OnDiskBitmap('code.py')", "ValueError: Invalid file"),
        ("OnDiskBitmap(open('good'))", "TypeError: file must be a file opened in byte mode"),
    ]
    check_answers("from displayio import OnDiskBitmap\n", answers, files)


def test_what_public_programs_ask_of_the_language_and_its_modules(check_answers):
    setup = """
    import io, msgpack, time
    low, stream = -8, io.BytesIO()
    same = low * 2 is -16, low * 2 is not -16
    msgpack.pack({1: [1.5, "a"]}, stream)
    msgpack.pack(7, stream)
    stream.seek(0)
    """
    answers = [
        ("same", "(True, False)"),
        ("bytearray('text')", "TypeError: string argument without an encoding"),
        ("len(stream.getvalue()), msgpack.unpack(stream)", "(11, {1: [1.5, 'a']})"),
        ("msgpack.unpack(stream)", "7"),
        ("msgpack.unpack(stream)", "EOFError"),
        ("tuple(time.localtime(10**9))", "(2001, 9, 9, 1, 46, 40, 6, 252, -1)"),
        ("time.mktime(time.localtime(10**9)), time.localtime().tm_year", "(1000000000, 2000)"),
    ]
    check_answers(setup, answers)


def test_a_pull_up_does_not_press_a_button(check_answers):
    setup = """
    import board, digitalio
    data = digitalio.DigitalInOut(board.BUTTON_OUT)
    data.pull = digitalio.Pull.UP
    """
    check_answers(setup, [("data.value", "False")])


def test_sleep_ends_by_its_alarm(either_board):
    code = """
    import alarm, time
    def soon():
        return alarm.time.TimeAlarm(monotonic_time=time.monotonic() + 3)
    print("woken by", type(alarm.wake_alarm).__name__, alarm.sleep_memory[0])
    if not alarm.wake_alarm:
        alarm.sleep_memory[0] = 7
        print("lightly by", type(alarm.light_sleep_until_alarms(soon())).__name__)
        alarm.exit_and_deep_sleep_until_alarms(soon())
    """
    badge = either_board(code)
    badge.run('until:"by NoneType 0":1 until:"lightly by TimeAlarm":4000')
    badge.wait_for("woken by TimeAlarm 7", 9000)
    assert badge.now >= 6000 and not badge.failed


def test_a_sleep_that_only_a_pin_could_end_fails_and_is_named(switch_on):
    badge = switch_on(
        "import alarm, board\nalarm.light_sleep_until_alarms(alarm.pin.PinAlarm(board.D5, True))"
    )
    assert badge.failed and badge.not_modelled == {"an alarm on a pin"}


def test_a_module_that_blinka_lacks_is_named_even_if_the_program_does_without(switch_on):
    badge = switch_on("try: import usb_hid\nexcept ImportError: pass")
    assert not badge.failed and badge.not_modelled == {"the module usb_hid"}
