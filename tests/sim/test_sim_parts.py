"""The buttons, the clock, the nvm, the speaker, the lights, and the kinds of board."""

import threading

import numpy as np
import pytest

from sim.chips.nvm import BLANK
from sim.errors import SimulatorError


def test_each_button_has_the_boards_key_number(boot):
    badge = boot()
    badge.tap("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "left")
    assert badge.globals["presses"] == list(range(8))


def test_two_buttons_can_be_down_at_once(boot):
    badge = boot()
    badge.press("LEFT")
    badge.hold("A", 100)
    badge.tap("A")
    assert badge.globals["presses"] == [1, 7, 1]


@pytest.mark.parametrize(("setup", "presses"), [("", []), ("keys.reset()", [2])])
def test_a_button_held_from_power_on_is_a_press_only_after_a_reset_of_the_keys(
    boot, setup, presses
):
    badge = boot(setup, held=["START"])
    badge.wait(1000)
    assert badge.globals["presses"] == presses


def test_a_press_between_two_scans_is_missed(boot):
    badge = boot()
    badge.press("A")
    badge.release("A")
    badge.wait(100)
    assert badge.globals["presses"] == []


def test_an_event_has_the_time_of_its_scan(boot):
    badge = boot(on_press="stamp = event.timestamp")
    badge.tap("A")
    assert badge.globals["stamp"] == 2**29 - 65536 + 100


def test_keys_work_after_a_reset_and_report_what_is_held(boot):
    badge = boot(on_press="if len(presses) == 1: keys.reset()")
    badge.tap("A", "B")
    assert badge.globals["presses"] == [1, 1, 0]


def test_keys_start_no_thread_and_deinit_frees_their_pins(boot):
    threads = threading.active_count()
    badge = boot(
        on_press="keys.deinit(); import digitalio; digitalio.DigitalInOut(board.BUTTON_OUT)"
    )
    assert threading.active_count() <= threads + 1
    badge.tap("A", "B")
    assert (badge.globals["presses"], badge.failed) == ([1], False)


def test_an_unknown_button_or_board_is_named(boot):
    with pytest.raises(SimulatorError, match="'C'"):
        boot().tap("C")
    with pytest.raises(SimulatorError, match="'pico'"):
        boot(board="pico")


def test_the_ticks_wrap_about_a_minute_after_power_on(boot):
    badge = boot("ticks = []", "ticks.append(supervisor.ticks_ms())")
    badge.run("wait:65000 A wait:750 A")
    before, after = badge.globals["ticks"]
    assert before > 2**29 - 1000 > 1000 > after
    assert (after - before) % 2**29 == 1000


@pytest.mark.parametrize(
    "condition", ["time.monotonic() < 0.3", "not keys.events.get()", "not keys.events"]
)
def test_time_passes_for_a_loop_that_never_sleeps(boot, condition):
    badge = boot(f"display.refresh()\nwhile {condition}: pass\nprint('out')")
    badge.run("wait:100")
    assert badge.console == ""
    badge.tap("A")
    assert badge.console == "out\n"


def test_a_seed_gives_the_bytes_that_it_gives_the_emulated_firmware(boot):
    assert boot("print(list(os.urandom(4)))").console == "[205, 190, 172, 130]\n"
    assert boot("print(list(os.urandom(4)))", seed=1).console != "[205, 190, 172, 130]\n"


def test_the_nvm_starts_blank_and_counts_every_assignment(boot):
    badge = boot("print(microcontroller.nvm[:2])", "microcontroller.nvm[1:3] = b'hi'")
    badge.tap("A", "A")
    assert badge.console == "bytearray(b'\\xff\\xff')\n"
    assert (badge.nvm, badge.nvm_writes) == (b"\xffhi" + BLANK[3:], 2)


@pytest.mark.parametrize(
    ("cut", "left"),
    [
        (["before"], b"old data"),
        (["erased"], b""),
        (["partial"], b"NE"),
        (["partial", 6], b"NEW!da"),
        (["complete"], b"NEW!data"),
    ],
)
def test_the_power_can_go_at_each_stage_of_a_write(boot, cut, left):
    badge = boot(on_press="microcontroller.nvm[:4] = b'NEW!'; print('saved')", nvm=b"old data")
    badge.cut_next_write(*cut)
    badge.tap("A", "A")
    assert (badge.nvm, badge.console, badge.running) == (left + BLANK[len(left) :], "", False)


def test_nothing_is_saved_or_printed_once_the_power_has_gone(boot):
    badge = boot("""
    display.refresh()
    try:
        time.sleep(9)
    finally:
        try: microcontroller.nvm[0] = 1
        finally: print("late")
    """)
    badge.power_off()
    assert (badge.nvm, badge.console) == (BLANK, "")


SPEAKER = """
import array, audioio, digitalio, synthio
amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
amplifier.switch_to_output(True)
out = audioio.AudioOut(board.SPEAKER)
wave = array.array("h", [-8000, 8000])
track = synthio.MidiTrack(b"\\0\\x90\\x45\\x7f\\x81\\0\\x80\\x45\\0", 256, waveform=wave)
"""


def test_a_track_plays_its_notes_and_stops_by_itself(boot):
    badge = boot(SPEAKER, "print(out.playing)\nif len(presses) == 1: out.play(track)")
    badge.run("A A wait:100 A")
    assert badge.console.split() == ["False", "True", "False"]
    (sound,) = badge.sounds
    assert (sound.ms, sound.notes, sound.amplified) == (500, ((69, 0, 0.5),), True)
    samples = sound.samples(8000)
    assert np.abs(np.fft.rfft(samples)).argmax() / 0.5 == 440
    assert samples.max() == 4000


def test_a_faulty_track_ends_early_and_raises_nothing(boot):
    badge = boot(SPEAKER + "out.play(synthio.MidiTrack(b'\\0\\x90\\x45\\x7f\\x0a\\x45', 100))")
    assert (badge.failed, badge.sounds[0].ms) == (False, 100)


def test_the_amplifier_backlight_and_battery_can_be_watched(boot):
    on_press = "amplifier.value = False; display.brightness = 0.25; print(battery.value)"
    badge = boot(SPEAKER + "import analogio; battery = analogio.AnalogIn(board.A6)", on_press)
    assert (badge.amplifier_on, badge.brightness) == (True, 1)
    badge.battery_volts = 3.3
    badge.tap("A")
    assert (badge.amplifier_on, badge.brightness, badge.console) == (False, 0.25, "32768\n")


@pytest.mark.parametrize(
    ("board", "identity", "lights"),
    [
        ("pybadge", "pybadge False", 5),
        ("pybadge-lc", "pybadge False", 1),
        ("edgebadge", "pybadge False", 5),
        ("pygamer", "pygamer True", 5),
    ],
)
def test_each_kind_of_board(boot, board, identity, lights):
    setup = """
    import digitalio, neopixel_write
    neopixel_write.neopixel_write(digitalio.DigitalInOut(board.NEOPIXEL), b"\\1\\2\\3" * 5)
    print(board.board_id, hasattr(board, "JOYSTICK_X"))
    """
    badge = boot(setup, board=board)
    assert (badge.console, badge.lights) == (identity + "\n", [(2, 1, 3)] * lights)


def test_the_pygamers_directions_move_its_joystick(boot):
    setup = (
        "from analogio import AnalogIn\nx, y = map(AnalogIn, (board.JOYSTICK_X, board.JOYSTICK_Y))"
    )
    badge = boot(setup, "print(x.value, y.value)", board="pygamer", held=["LEFT", "DOWN"])
    badge.run("A LEFT DOWN A")
    assert badge.console == "0 65535\n32768 32768\n"


@pytest.mark.parametrize(("hundredths", "channels"), [(2, []), (3, [1])])
def test_a_sound_under_256_samples_is_dropped_and_a_mono_one_reaches_one_ear(
    boot, hundredths, channels
):
    setup = f"""
    import audioio, synthio
    out = audioio.AudioOut(board.SPEAKER, right_channel=board.A1)
    out.play(synthio.MidiTrack(bytes((0, 0x90, 60, 127, {hundredths}, 0x80, 60, 0)), tempo=100))
    """
    badge = boot(setup, board="pygamer")
    assert [sound.channels for sound in badge.sounds] == channels and not badge.failed
