"""The chips that both boards share, with no board."""

import struct

import numpy as np
import pytest

from sim.chips.clock import Clock
from sim.chips.files import Mark, WrittenFiles
from sim.chips.pins import Pin
from sim.chips.sensors import Sensors
from sim.chips.speaker import FLAT, Note, Recording, Sound, Speaker
from sim.hardware import MODELS


def reading(chip):
    chip.write(b"\xa8")
    return struct.unpack("<3h", chip.read(6))


@pytest.mark.parametrize(
    ("tilt", "force"),
    [((0, 0), (0, 0, -1)), ((90, 0), (1, 0, 0)), ((0, 90), (0, 1, 0)), ((180, 0), (0, 0, 1))],
)
@pytest.mark.parametrize(("scale", "counts_per_g"), [(0x08, 16380), (0x38, 1365)])
def test_the_accelerometer_reads_the_tilt_once_it_is_woken(tilt, force, scale, counts_per_g):
    sensors = Sensors(MODELS["pybadge"], print)
    chip, sensors.tilt = sensors.i2c[0x18], tilt
    assert reading(chip) == (0, 0, 0)
    chip.write(bytes([0xA0, 0x77, 0, 0, scale]))
    assert [count / counts_per_g for count in reading(chip)] == pytest.approx(force, abs=0.01)
    sensors.power_on()
    assert reading(sensors.i2c[0x18]) == (0, 0, 0)


def test_the_lc_has_no_accelerometer_and_taps_are_named_as_not_modelled():
    named = []
    assert Sensors(MODELS["pybadge-lc"], named.append).i2c == {}
    Sensors(MODELS["pygamer"], named.append).i2c[0x19].write(b"\x38\x15")
    assert named == ["the accelerometer's tap detection"]


def test_written_files_lie_over_the_makers_whatever_their_case():
    told = []
    written = WrittenFiles({"Old.txt": Mark.REMOVED}, told.append)
    for path, data in (("/Best.txt", b"1"), ("best.TXT", b"2"), ("best.txt", b"2")):
        written.note(path, data)
    assert written.names_in("/", ["old.txt", "code.py"]) == ["Best.txt", "code.py"]
    assert [changes["Best.txt"] for changes in told] == [b"1", b"2"]
    assert written.find("code.py") is None


@pytest.mark.parametrize(("channels", "pins", "ears"), [(1, 2, 1), (2, 1, 1), (2, 2, 2)])
def test_both_ears_need_two_channels_and_two_pins(channels, pins, ears):
    speaker = Speaker(Pin("SPEAKER_ENABLE"), Clock())
    speaker.play(Recording(0, 8000, True, channels), pins, loop=False)
    assert speaker.sounds[0].channels == ears


@pytest.mark.parametrize("rate", [11025, 44100])
@pytest.mark.parametrize("waveform", [(-9000, 9000), (0, 6000, 9000, 6000, 0, -6000, -9000, -6000)])
def test_the_notes_of_a_recording_are_heard_again(rate, waveform):
    notes = [(45, 0, 0.1), (57, 0.1, 0.2), (64, 0.2, 0.25), (64, 0.35, 0.4), (91, 0.4, 0.5)]
    tune = Sound(0, 600, tuple(Note(*note) for note in notes), waveform, FLAT, True)
    heard = Recording(0, rate, True, data=bytearray(tune.samples(rate))).notes
    assert np.array(heard) == pytest.approx(np.array(notes), abs=0.015)


def test_silence_and_noise_have_no_notes():
    noise = np.random.default_rng(1).integers(-9000, 9000, 4000, np.int16)
    for data in (b"", bytes(4000), noise):
        assert Recording(0, 8000, True, data=bytearray(data)).notes == ()
