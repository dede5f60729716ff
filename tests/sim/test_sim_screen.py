"""Pixels reach the panel as they do on the board, and cost what they cost there."""

import pytest
from PIL import Image

from sim.blinka import displayio
from sim.gif import Recording

BLACK, RED, GREEN = (0, 0, 0), (255, 0, 0), (0, 255, 0)
SPRITE = """
dot = Bitmap(4, 4, 4)
dot.fill(1)
sprite = TileGrid(dot, pixel_shader=palette, x=10, y=20)
"""


def test_blinkas_refresh_thread_is_stopped():
    assert not displayio.background_thread.is_alive()


def test_the_panel_shows_rgb565(boot):
    badge = boot("palette[1] = 0x123456; canvas[159, 127] = 1; canvas[3, 0] = 2")
    picture = badge.screenshot()
    assert picture.size == (160, 128)
    assert [picture.getpixel(p) for p in ((159, 127), (3, 0), (0, 3))] == [
        (16, 52, 82),
        GREEN,
        BLACK,
    ]


def test_a_full_refresh_is_sent_once(boot):
    badge = boot(on_press="display.refresh()")
    badge.tap("A")
    assert (badge.refreshes, badge.pixels_sent) == (2, 160 * 128)


def test_a_move_sends_only_what_it_covers(boot):
    badge = boot(SPRITE + "root.append(sprite)", "sprite.x += 1; display.refresh()")
    badge.tap("A")
    assert badge.pixels_sent - 160 * 128 == 5 * 4
    assert [badge.screenshot().getpixel((x, 20)) for x in (10, 11, 14)] == [BLACK, RED, RED]


def test_a_layer_shows_once_it_leaves_a_hidden_group(boot):
    setup = SPRITE + "box = Group(); box.append(sprite); root.append(box); box.hidden = True"
    badge = boot(setup, "root.append(box.pop()); display.refresh()", render_all=True)
    assert badge.screenshot().getpixel((10, 20)) == BLACK
    badge.tap("A")
    assert badge.screenshot().getpixel((10, 20)) == RED


def test_rendering_every_refresh_shows_up_a_forgotten_one(boot):
    badge = boot(on_press="canvas.fill(1)", render_all=True)
    badge.tap("A")
    assert badge.screenshot().getpixel((0, 0)) == BLACK


def test_a_scripts_screenshot_shows_up_a_refresh_forgotten_at_the_last_press(boot, tmp_path):
    boot(on_press="canvas.fill(1); display.refresh(); canvas.fill(2)").run(
        "A A wait:9 shot:a.png", tmp_path
    )
    with Image.open(tmp_path / "a.png") as shot:
        assert shot.getpixel((0, 0)) == RED


def test_rendering_never_sleeps_by_the_laptops_clock(boot, monkeypatch):
    monkeypatch.delattr("time.sleep")
    assert not boot(render_all=True).failed


def test_auto_refresh_runs_by_the_boards_clock(boot):
    badge = boot("display.auto_refresh = True", "canvas.fill(2)", render_all=True)
    badge.tap("A")
    assert badge.screenshot().getpixel((0, 0)) == GREEN


def test_both_ways_of_rendering_give_the_same_pictures_times_and_counts(boot):
    on_press = """
    sprite.x, sprite.y = os.urandom(1)[0] % 170 - 5, len(presses)
    sprite.hidden = event.key_number == 0
    bitmaptools.fill_region(canvas, event.key_number, len(presses), 50, 70, len(presses) % 4)
    display.refresh()
    """
    quick, full = (boot(SPRITE + "root.append(sprite)", on_press, render_all=r) for r in (0, 1))
    for seed in range(5):
        for badge in (quick, full):
            badge.run(f"mash:8:{seed}")
        assert quick.screenshot() == full.screenshot()
        assert (quick.now, quick.pixels_sent) == (full.now, full.pixels_sent)


def test_a_full_screen_takes_as_long_as_on_the_board(boot):
    assert boot().now == pytest.approx(83, abs=2)


def test_a_label_is_drawn_with_the_laptops_copy_of_its_library(boot):
    badge = boot("""
    import terminalio
    from adafruit_display_text import label
    root.append(label.Label(terminalio.FONT, text="Hi", color=0xFF0000, x=5, y=9))
    """)
    assert {colour for _, colour in badge.screenshot().getcolors()} == {BLACK, RED}


def test_the_frame_hook_makes_a_gif_with_the_boards_timing(boot, tmp_path):
    recording = Recording()
    badge = boot(
        on_press="canvas.fill(len(presses)); display.refresh(); display.refresh()",
        on_frame=lambda badge: recording.add(badge.screenshot(), badge.now),
    )
    badge.run("A wait:750 A")
    recording.save(tmp_path / "a.gif", badge.now, scale=2)
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.size, gif.n_frames) == ((320, 256), 3)
        gif.seek(1)
        assert (gif.convert("RGB").getpixel((0, 0)), gif.info["duration"]) == (RED, 1000)


def test_an_error_in_a_hook_reaches_the_test_and_not_the_program(boot):
    badge = boot(on_press="try: canvas.fill(1); display.refresh()\nexcept Exception: print('seen')")
    badge.on_frame = lambda _: 1 / 0
    with pytest.raises(ZeroDivisionError):
        badge.tap("A")
    assert badge.console == ""


@pytest.mark.parametrize(
    ("start", "wakes"),
    [(b"", False), (b"\x00\x80\x64", False), (b"\x00\x80\x78", True), (b"\x01\x80\x96", True)],
)
def test_a_panel_that_is_woken_within_120_ms_of_a_reset_stays_white(boot, start, wakes):
    sequence = start + b"\x11\x80\x78\x3a\x01\x05\x29\x00"
    badge = boot(f"""
import busdisplay, busio, displayio, fourwire
displayio.release_displays()
spi = busio.SPI(board.TFT_SCK, board.TFT_MOSI)
bus = fourwire.FourWire(spi, command=board.TFT_DC, chip_select=board.TFT_CS, reset=board.TFT_RST)
display = busdisplay.BusDisplay(bus, {sequence}, width=160, height=128)
""")
    badge.wait(1000)
    assert (badge.screenshot().getpixel((80, 100)) != (255, 255, 255)) == wakes
