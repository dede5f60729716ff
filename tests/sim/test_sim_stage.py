"""`_stage`, `ulab`, `stage` and `ugame`. Each checksum is that of the firmware's own picture."""

import io
import random
import zlib

import pytest
from PIL import Image

from sim.badge import Badge
from sim.blinka.display import Display
from twotenjack.paths import game_folder

NOISE = random.Random(1).randbytes(4096)
FILES = {"noise": NOISE}


def checksum(badge):
    badge.wait(1500)
    assert not badge.failed, badge.console
    badge.wait_for("drawn", 3000)
    badge.wait(100)
    return zlib.crc32(badge.screenshot().tobytes())


def bank(kind, size=(16, 256), colours=16):
    picture = Image.frombytes("P", size, bytes(byte % colours for byte in NOISE))
    picture.putpalette(b"\xff\0\xff" + NOISE[: 3 * colours - 3])
    file = io.BytesIO()
    picture.save(file, kind)
    return file.getvalue()


def unfiltered_png():
    """Pillow chooses a filter for each row."""
    rows = b"".join(b"\0" + NOISE[at : at + 8] for at in range(0, 2048, 8))
    chunk = b"IDAT" + zlib.compress(rows)
    head, crc = bank("PNG").partition(b"IDAT")[0][:-4], zlib.crc32(chunk).to_bytes(4, "big")
    return head + (len(chunk) - 4).to_bytes(4, "big") + chunk + crc + bank("PNG")[-12:]


def four_bit_bmp():
    """Pillow writes none."""
    head = bytearray(bank("BMP")[: 54 + 64])
    head[28] = 4
    return bytes(head) + NOISE[:2048]


def test_tiles_turns_letters_scale_and_scrolling(either_board):
    code = """
    import _stage, board
    display, buffer = board.DISPLAY, bytearray(64)
    display.auto_refresh = False
    noise = open("noise", "rb").read()
    sheet, colours = noise[:2048], b"\\xf8\\x1f" + noise[:30]
    layers = [_stage.Text(9, 3, sheet, colours, noise[:26] + b"\\x80")]
    layers[0].move(-3, 90)
    for turn in range(8):
        layers.append(_stage.Layer(1, 1, sheet, colours))
        layers[-1].frame(15 - turn, turn)
        layers[-1].move(15 * turn - 5, 9 * turn - 5)
    layers.append(_stage.Layer(7, 6, sheet, colours, noise))
    _stage.render(0, 0, 160, 128, layers, buffer, display, 1, 0, 0)
    _stage.render(60, 5, 80, 60, layers, buffer, display, 2, -55, 20)
    print("drawn")
    input()
    """
    assert checksum(either_board(code, FILES)) == 3444103902


def test_the_games_sender_draws_the_firmwares_pixels(either_board):
    code = """
    import bitmaptools, displayio
    from sending import QuickSender, open_display
    noise = open("noise", "rb").read()
    bitmap = displayio.Bitmap(160, 128, 16)
    bitmaptools.arrayblit(bitmap, noise * 5, 0, 0, 160, 128)
    sender = QuickSender(open_display(), bitmap, [n * 0x0F1E2D & 0xFFFFFF for n in range(16)])
    sender.send(0, 0, 160, 128)
    bitmap.fill(3)
    sender.send(13, 21, 99, 77)
    print("drawn")
    input()
    """
    files = FILES | {"sending.py": (game_folder() / "hw/display.py").read_bytes()}
    assert checksum(either_board(code, files)) == 587243043


def test_the_game_draws_its_menus_without_displayio(monkeypatch):
    monkeypatch.setattr(Display, "_render", lambda display, area: None)
    with Badge(game_folder()) as badge:
        assert len(badge.screenshot().getcolors()) > 4 and not badge.failed


def test_ulab_sees_a_bitmap_as_the_board_packs_it(check_answers):
    setup = """
    import displayio
    from ulab import numpy
    bitmap, plain = displayio.Bitmap(8, 1, 16), bytearray(b"\\xff\\x01\\x02\\x03")
    for x in range(8):
        bitmap[x] = 15 - x
    items, others = (numpy.frombuffer(one, dtype=numpy.uint16) for one in (bitmap, plain))
    before = hex(items[0]), hex(others[1])
    items += others
    """
    answers = [
        ("before", "('0xdcfe', '0x302')"),
        ("[bitmap[x] for x in range(8)]", "[15, 13, 13, 14, 11, 12, 9, 11]"),
        ("items.reshape((3, 1))", "ValueError"),
    ]
    check_answers(setup, answers)


@pytest.mark.parametrize("image", ["tiles.bmp", "tiles.png"])
def test_a_stage_game_looks_the_same(either_board, image):
    code = f"""
    import stage, ugame
    bank = stage.Bank.from_image("{image}")
    floor = stage.Grid(bank, 9, 7)
    for place in range(63):
        floor.tile(place % 9, place // 9, place % 16)
    sprite = stage.Sprite(bank, 2, 30, 40, rotation=3)
    text = stage.Text(5, 2, font=open("noise", "rb").read(2048))
    text.move(70, 60)
    text.cursor(9, 0)
    print("size", text.text("Hello\\nyou", True), text.char(0, 0) == chr(ord("y") + 128))
    game = stage.Stage(ugame.display, 20)
    game.layers = [text, sprite, stage.WallGrid(floor, (3, 4, 12), bank), floor]
    game.render_block()
    while not ugame.buttons.get_pressed() == ugame.K_X | ugame.K_LEFT:
        game.tick()
    sprite.move(sprite.x + 9.5, 33)
    game.render_sprites([sprite])
    print("drawn", ugame.display.root_group, stage.collide(0, 0, 4, 4, 4, 2))
    while True:
        game.tick()
    """
    badge = either_board(code, FILES | {"tiles.bmp": four_bit_bmp(), "tiles.png": unfiltered_png()})
    badge.run("wait:300 hold:A+LEFT:300")
    assert checksum(badge) == {"tiles.bmp": 386139409, "tiles.png": 2029358387}[image]
    assert "size (40, 24) True\ndrawn None True\n" in badge.console and badge.brightness == 1


def test_the_same_banks_and_layers_are_refused(check_answers):
    files = {"wide.bmp": bank("BMP", (32, 128)), "rich.png": bank("PNG", colours=17)}
    files["filtered.png"] = bank("PNG")
    answers = [
        ("Bank.from_bmp16('wide.bmp')", "ValueError: Image size not 16x256"),
        ("Bank.from_image('rich.png')", "ValueError: 16-color PNG expected"),
        ("Bank.from_image('filtered.png')", "AssertionError"),
        ("Bank.from_image('code.py')", "ValueError: Unsupported format"),
        ("Layer(1, 1, bytes(9), bytes(32))", "ValueError: graphic must be 2048 bytes long"),
        ("Layer(1, 1, bytes(2048), bytes(9))", "ValueError: palette must be 32 bytes long"),
        ("Layer(4, 4, bytes(2048), bytes(32), bytes(7))", "ValueError: map buffer too small"),
        ("Layer(1, 1, bytes(2048), bytes(32)).move(1.5, 0)", "TypeError"),
    ]
    check_answers("from stage import Bank\nfrom _stage import Layer\n", answers, files)


def test_stages_own_font_has_letters(switch_on):
    code = """
    import stage, ugame
    game = stage.Stage(ugame.display)
    game.layers = [stage.Text(9, 1)]
    game.layers[0].text(" Tg")
    game.render_block()
    while True: pass
    """
    assert switch_on(code).screenshot().getbbox() == (9, 0, 22, 8)
