"""The window, on SDL's dummy screen, stepped by hand."""

from unittest.mock import Mock, call

import numpy as np
import pytest
from PIL import Image

from sim.chips.speaker import Recording
from sim.window import audio, face
from sim.window.window import Window, has_screen, pygame

PAINT = "canvas.fill(len(presses) % 4); display.refresh()"


@pytest.fixture
def open_window(boot, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    opened = []

    def start(*program, pointer=None, **options):
        badge = boot(*program, **options)
        window = Window(badge, "Test", "test", pointer)
        opened.append(window.window)
        window.window.size = face.SIZE
        window.step(0)
        return badge, window

    yield start
    for window in opened:  # if it were collected later, it would take the next test's with it
        window.destroy()
    pygame.quit()


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, details))


def type_keys(*keys, mod=0):
    for key in keys:
        post(pygame.KEYDOWN, key=key, mod=mod)
        post(pygame.KEYUP, key=key, mod=mod)


def colour_at(window, x, y):
    return window.window.get_surface().get_at(window.view.place(x, y))[:3]


def test_a_dummy_screen_is_no_screen(open_window):
    assert not has_screen()


def test_taps_quicker_than_a_frame_all_arrive_in_order(open_window):
    badge, window = open_window()
    type_keys(pygame.K_z, pygame.K_x, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_RIGHT)
    type_keys(pygame.K_DOWN, pygame.K_UP, pygame.K_LEFT, pygame.K_RETURN, pygame.K_RETURN)
    type_keys(pygame.K_TAB, mod=pygame.KMOD_LALT)
    for _ in range(40):
        window.step(16)
    assert badge.globals["presses"] == [0, 1, 2, 3, 4, 5, 6, 7, 1, 1]


def test_the_mouse_presses_the_button_under_it_at_any_size(open_window):
    badge, window = open_window()
    window.window.size = (900, 500)
    window.step(0)
    for name in ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT"):
        post(pygame.MOUSEBUTTONDOWN, button=1, pos=window.view.place(*face.BUTTONS[name][:2]))
        post(pygame.MOUSEBUTTONUP, button=1)
    post(pygame.MOUSEBUTTONDOWN, button=1, pos=window.view.place(*face.SCREEN))
    window.step(1000)
    assert badge.globals["presses"] == list(range(8))


def test_game_pads_press_buttons_and_a_trembling_stick_is_one_press(open_window):
    badge, window = open_window()
    post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_START)
    for value in (-25000, -17000, -25000, 0):
        post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=value)
    post(pygame.JOYBUTTONDOWN, instance_id=1, button=0)
    post(pygame.JOYHATMOTION, instance_id=1, value=(0, 1))
    post(pygame.JOYAXISMOTION, instance_id=1, axis=0, value=0.9)
    window.step(1000)
    assert badge.globals["presses"] == [2, 7, 1, 6, 4]


def test_a_held_button_sinks_and_losing_the_focus_lets_it_go(open_window):
    _, window = open_window()
    point = face.BUTTONS["B"][0] - 8, face.BUTTONS["B"][1]
    raised = colour_at(window, *point)
    post(pygame.KEYDOWN, key=pygame.K_z, mod=0)
    window.step(16)
    assert colour_at(window, *point) != raised
    post(pygame.WINDOWFOCUSLOST)
    window.step(16)
    assert colour_at(window, *point) == raised


@pytest.mark.parametrize(("size", "scale"), [((330, 700), 1), ((801, 533), 2), ((1111, 777), 3)])
def test_each_pixel_is_a_sharp_square(open_window, size, scale):
    badge, window = open_window("bitmaptools.arrayblit(canvas, os.urandom(160 * 128))")
    window.window.size = size
    window.step(0)
    box = (*window.view.place(*face.SCREEN), 160 * scale, 128 * scale)
    shown = pygame.image.tobytes(window.window.get_surface().subsurface(box), "RGB")
    assert shown == badge.screenshot(scale).tobytes()


def test_the_backlight_and_the_lights_show(open_window):
    setup = "import digitalio, neopixel_write; pin = digitalio.DigitalInOut(board.NEOPIXEL)"
    on_press = "display.brightness -= 0.5; neopixel_write.neopixel_write(pin, b'\\4\\0\\0')"
    _, window = open_window(setup + "; canvas.fill(1)", on_press)
    reds = []
    for _ in range(3):
        reds.append(colour_at(window, *face.SCREEN)[0])
        type_keys(pygame.K_x if len(reds) < 3 else pygame.K_0)
        window.step(100)
    assert 255 == reds[0] > reds[1] > reds[2] == 0
    lit, unlit = (colour_at(window, x + 2, face.LIGHTS_Y) for x in face.light_places(5)[:2])
    assert lit[1] > lit[0] + 100 and abs(unlit[1] - unlit[0]) < 10


@pytest.mark.parametrize("driver", ["dummy", "none-at-all"])
def test_a_sound_plays_if_there_is_a_device(open_window, monkeypatch, driver):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    setup = """
    import audioio, digitalio, synthio
    digitalio.DigitalInOut(board.SPEAKER_ENABLE).switch_to_output(True)
    audioio.AudioOut(board.SPEAKER).play(synthio.MidiTrack(b"\\0\\x90AA\\x0a\\x80AA", 1))
    """
    badge, _ = open_window(setup)
    assert badge.playing
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == (driver == "dummy")


def test_a_sound_that_is_still_being_made_reaches_the_laptop_whole(open_window, monkeypatch):
    open_window()
    channel = Mock(**{"get_queue.return_value": None})
    monkeypatch.setattr(pygame.mixer, "Channel", lambda number: channel)
    wave = np.arange(1, audio.RATE // 2 + 1, dtype=np.int16)
    sound = Recording(0, audio.RATE, amplified=True)
    badge = Mock(sounds=[sound])
    player = audio.Audio(badge)
    for badge.now in range(0, 600, 16):
        sound.data[:] = wave[: (badge.now + 20) * audio.RATE // 1000].tobytes()
        badge.playing = badge.amplifier_on = badge.now < 500
        player.update()
    pieces = [sent.args[0].get_raw() for sent in channel.queue.call_args_list]
    assert len(pieces) > 5
    assert np.array_equal(np.trim_zeros(np.frombuffer(b"".join(pieces), np.int16)), wave)


def test_keys_and_the_mouse_tilt_the_badge_until_they_let_go(open_window):
    badge, window = open_window()
    post(pygame.KEYDOWN, key=pygame.K_j, mod=0)
    window.step(1000)
    assert badge.sensors.tilt == (-45, 0)
    post(pygame.KEYUP, key=pygame.K_j, mod=0)
    for start, tilt in (((20, 170), (30, -10)), (face.SCREEN, (0, 0))):
        post(pygame.MOUSEBUTTONDOWN, button=1, pos=start)
        post(pygame.MOUSEMOTION, pos=(start[0] + 60, start[1] - 20))
        window.step(1000)
        assert badge.sensors.tilt == tilt
        post(pygame.MOUSEBUTTONUP, button=1)
    assert badge.globals["presses"] == []


def test_pictures_and_gifs_never_overwrite_a_file(open_window, tmp_path):
    (tmp_path / "test-1.png").write_text("mine")
    _, window = open_window("", PAINT)
    type_keys(pygame.K_p, pygame.K_g, pygame.K_x, pygame.K_x)
    window.step(500)
    window.close()  # which ends the recording
    assert (tmp_path / "test-1.png").read_text() == "mine"
    with Image.open(tmp_path / "test-2.png") as shot, Image.open(tmp_path / "test-1.gif") as gif:
        assert (shot.size, gif.convert("RGB").size) == ((640, 512), (480, 384))
        gif.seek(gif.n_frames - 1)
        assert gif.convert("RGB").getpixel((0, 0)) == (0, 255, 0)


def test_closing_gives_the_board_the_last_presses(open_window):
    badge, window = open_window()
    type_keys(*[pygame.K_x] * 20)
    post(pygame.QUIT)
    window.run(Mock())
    window.close()
    assert len(badge.globals["presses"]) == 20


def test_the_screensaver_may_start(open_window):
    open_window()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("letters", ["zx", "yx", "wx", "яч", ";q", "xz"])
def test_b_and_a_are_side_by_side_on_any_layout(open_window, letters):
    badge, window = open_window()
    for letter, place in zip(letters, (pygame.KSCAN_Z, pygame.KSCAN_X), strict=True):
        post(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=0)
        post(pygame.KEYUP, key=ord(letter), scancode=place, mod=0)
    window.step(200)
    assert (badge.globals["presses"], window.open) == ([0, 1], True)


def test_the_letter_keys_work_in_another_alphabet(open_window, tmp_path):
    _, window = open_window()
    post(pygame.KEYDOWN, key=ord("\N{CYRILLIC SMALL LETTER ZE}"), scancode=pygame.KSCAN_P, mod=0)
    window.step(0)
    assert (tmp_path / "test-1.png").exists()


@pytest.mark.parametrize(("key", "delay"), [("K_TAB", 0), ("K_TAB", 660), ("K_RETURN", 40)])
def test_a_key_held_as_the_focus_comes_does_nothing_until_it_is_let_go(open_window, key, delay):
    badge, window = open_window()
    post(pygame.WINDOWFOCUSGAINED)
    post(pygame.KEYDOWN, key=pygame.K_LALT, mod=pygame.KMOD_LALT)
    post(pygame.KEYUP, key=pygame.K_LALT, mod=0)
    window.step(delay)
    for _ in range(30):
        post(pygame.KEYDOWN, key=getattr(pygame, key), mod=0)
        window.step(40)
    assert badge.globals["presses"] == []
    post(pygame.KEYUP, key=getattr(pygame, key), mod=0)
    type_keys(getattr(pygame, key))
    window.step(100)
    assert len(badge.globals["presses"]) == 1


def test_keys_pressed_after_the_focus_has_come_count(open_window):
    badge, window = open_window()
    for key, delay in ((pygame.K_x, 100), (pygame.K_TAB, 800)):
        post(pygame.WINDOWFOCUSGAINED)
        window.step(delay)
        type_keys(key)
        window.step(100)
    assert badge.globals["presses"] == [1, 3]


@pytest.mark.parametrize(("size", "scale"), [((328, 218), 1), ((1312, 872), 6), ((640, 900), 4)])
def test_the_large_view_is_the_screen_alone(open_window, size, scale):
    badge, window = open_window("bitmaptools.arrayblit(canvas, os.urandom(160 * 128))")
    window.window.size = size
    window.step(0)
    handheld = pygame.image.tobytes(window.window.get_surface(), "RGB")
    type_keys(pygame.K_v)
    window.step(5000)  # by when the note on how to leave has gone
    expected = Image.new("RGB", size, face.BLACK)
    corner = (size[0] - 160 * scale) // 2, (size[1] - 128 * scale) // 2
    expected.paste(badge.screenshot(scale), corner)
    assert pygame.image.tobytes(window.window.get_surface(), "RGB") == expected.tobytes()
    type_keys(pygame.K_v)
    window.step(0)
    assert pygame.image.tobytes(window.window.get_surface(), "RGB") == handheld


@pytest.mark.parametrize("keys", [(), (pygame.K_v,)])
def test_a_click_on_the_screen_goes_to_the_pointer_in_either_view(open_window, keys):
    pointer = Mock()
    badge, window = open_window(pointer=pointer)
    window.window.size = (900, 500)
    type_keys(*keys)
    window.step(0)
    left, top = window.view.SCREEN
    for x, y, touch in ((0, 0, False), (159, 127, True), (-1, 0, False), (0, 128, False)):
        post(
            pygame.MOUSEBUTTONDOWN, button=1, pos=window.view.place(left + x, top + y), touch=touch
        )
        post(pygame.MOUSEBUTTONUP, button=1, touch=touch)
    window.step(200)
    assert pointer.click.call_args_list == [call(0, 0, False), call(159, 127, True)]
    assert badge.globals["presses"] == []


def test_a_mouse_that_slides_with_its_button_down_drags_and_does_not_click(open_window):
    pointer = Mock()
    _, window = open_window(pointer=pointer)
    left, top = window.view.SCREEN
    post(pygame.MOUSEBUTTONDOWN, button=1, pos=window.view.place(left + 20, top + 100))
    for x, y in ((22, 99), (50, 70), (80, 40)):
        post(pygame.MOUSEMOTION, pos=window.view.place(left + x, top + y))
    post(pygame.MOUSEBUTTONUP, button=1)
    window.step(200)
    told = [one for one in pointer.method_calls if one[0] != "hover"]
    dragged = [call.drag(50, 70), call.drag(80, 40), call.drop(80, 40)]
    assert told == [call.pick_up(20, 100, False), *dragged]


def test_esc_asks_the_pointer_for_the_way_out_in_place_of_pressing_start(open_window):
    pointer = Mock()
    badge, window = open_window(pointer=pointer)
    type_keys(pygame.K_ESCAPE)
    window.step(200)
    assert pointer.leave.call_count == 1 and badge.globals["presses"] == []
