"""The page as a handheld: its size, keys, buttons, pads, sound, lights and words."""

import io

import pytest
from PIL import Image
from web_visitor import LAPTOP, PHONE, PHONE_ON_ITS_SIDE

from tools.player import saved

SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 500}, "device_scale_factor": 2}
ANDROID = {**PHONE, "viewport": {"width": 360, "height": 640}}
SHORT_PHONE = {**SMALL_PHONE, "viewport": {"width": 375, "height": 553}}
ODD_LAPTOP = {"viewport": {"width": 1280, "height": 600}, "device_scale_factor": 1.25}

KEY = """(options) => {
    const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...options });
    document.activeElement.dispatchEvent(event);
    const down = document.querySelector(".down")?.dataset.button ?? null;
    dispatchEvent(new KeyboardEvent("keyup", options));
    return [down, event.defaultPrevented];
}"""
PAD = """
    window.pad = { index: 0, mapping: "standard", axes: [0, 0] };
    pad.buttons = Array.from({ length: 16 }, () => ({}));
    navigator.getGamepads = () => [null, pad];
"""
LISTEN = """
    window.heard = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function () {
        heard++;
        window.audio = this.context;
        start.call(this);
    };
"""


def held(visitor):
    return visitor.page.eval_on_selector_all(".down", "all => all.map(one => one.dataset.button)")


@pytest.mark.parametrize("device", [LAPTOP, ODD_LAPTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE])
def test_the_whole_handheld_fits_with_even_pixels(visit, device):
    page, (width, height) = visit(device=device, locale="it").page, device["viewport"].values()
    screen = page.locator("#screen").bounding_box()
    zoom = screen["width"] * device.get("device_scale_factor", 1) / 160
    assert zoom >= 3 and zoom == pytest.approx(round(zoom), abs=0.005)
    buttons = [button.bounding_box() for button in page.locator("[data-button]").all()]
    assert len(buttons) == 8
    for box in (screen, *buttons):
        assert 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("device", [PHONE, ANDROID, SHORT_PHONE])
def test_a_phones_screen_takes_its_width_and_a_row_fits_a_finger(visit, device):
    page, (width, height) = visit(device=device).page, device["viewport"].values()
    screen = page.locator("#screen").bounding_box()
    assert 0 <= (width - screen["width"]) * device["device_scale_factor"] < 160
    assert 11 * screen["height"] / 128 >= 24
    for button in page.locator("[data-button]").all():
        box = button.bounding_box()
        assert screen["y"] + screen["height"] < box["y"] < height - box["height"]


def test_on_its_side_it_keeps_clear_of_a_notch(visit):
    visitor = visit(device=PHONE_ON_ITS_SIDE)
    insets = {"insets": {"left": 59, "right": 59}}
    visitor.devtools.send("Emulation.setSafeAreaInsetsOverride", insets)
    box = visitor.reload().page.locator("#handheld").bounding_box()
    assert 59 <= box["x"] <= 750 - 59 - box["width"]


def test_the_arrows_show_in_high_contrast(visit):
    arrow = visit(forced_colors="active").page.locator("[data-button=UP]")
    picture = Image.open(io.BytesIO(arrow.screenshot())).convert("L")
    middle, side = ((x, picture.height // 2) for x in (picture.width // 2, picture.width // 6))
    assert abs(picture.getpixel(middle) - picture.getpixel(side)) > 150


def test_a_swipe_from_a_drawn_button_scrolls_and_presses_nothing(visit):
    visitor = visit("#challenge=346847-easy-onedeal", device=PHONE)
    table = visitor.picture()
    for button in ("A", "DOWN"):
        visitor.page.evaluate("scrollTo(0, 0)")
        visitor.finger("touchStart", f"[data-button={button}]")
        for up in (10, 40, 80, 80):
            visitor.finger("touchMove", up=up)
        visitor.finger("touchEnd")
        visitor.page.wait_for_function("scrollY > 0")
        visitor.wait()
        assert visitor.picture() == table


def test_a_finger_that_rests_on_an_arrow_holds_it(visit):
    visitor = visit(device=PHONE)
    visitor.finger("touchStart", "[data-button=DOWN]")
    visitor.wait(400)
    assert held(visitor) == ["DOWN"]
    visitor.finger("touchEnd")
    assert held(visitor) == []


def test_keys_are_the_windows_and_shortcuts_stay_the_browsers(visit):
    page = visit("#challenge=346847-easy").page
    for key, code, more, button in (
        ("Tab", "Tab", {}, None),  # until a key of the game's is used, it walks through the page
        ("ArrowLeft", "ArrowLeft", {}, "LEFT"),
        ("Tab", "Tab", {}, "SELECT"),
        ("ч", "KeyX", {}, "A"),  # Russian
        ("y", "KeyZ", {}, "B"),  # German
        ("z", "KeyY", {}, None),
        ("Enter", "NumpadEnter", {}, "A"),
        ("Backspace", "Backspace", {}, "B"),
        ("S", "KeyS", {"shiftKey": True}, "START"),
        ("Tab", "Tab", {"shiftKey": True}, None),
        ("s", "KeyS", {"ctrlKey": True}, None),
        ("ArrowLeft", "ArrowLeft", {"altKey": True}, None),
        ("a", "KeyA", {"metaKey": True}, None),
        ("F5", "F5", {}, None),
    ):
        assert page.evaluate(KEY, {"key": key, "code": code, **more}) == [button, bool(button)], key


def test_a_tab_that_was_held_as_the_focus_came_is_no_press(visit):
    visitor, tab = visit("#challenge=346847-easy"), {"key": "Tab", "code": "Tab"}
    visitor.press("LEFT")
    assert visitor.page.evaluate(KEY, {**tab, "repeat": True})[0] is None
    visitor.page.evaluate("dispatchEvent(new Event('focus'))")
    assert visitor.page.evaluate(KEY, tab)[0] is None


def test_the_keyboard_can_leave_the_game_and_use_the_page(visit):
    visitor = visit()
    title = visitor.picture()
    for key in ("Shift+Tab", "Enter", "Tab", "Enter"):
        visitor.page.keyboard.press(key)
    assert "Start a game first" in visitor.notice
    visitor.press("DOWN")
    assert visitor.picture() == title


def test_the_drawn_buttons_and_a_pad_press_what_the_keys_do(visit):
    visitor = visit(device=PHONE, script=PAD)
    title = visitor.picture()
    visitor.press("A")
    after_a = visitor.picture()
    assert after_a != title
    for button, picture in (("B", title), ("A", after_a)):
        visitor.page.tap(f"[data-button={button}]")
        visitor.wait()
        assert visitor.picture() == picture
    for change, down in (
        ("pad.buttons[1].pressed = true", ["B"]),
        ("pad.buttons[1].pressed = false; pad.axes[0] = 0.5", []),
        ("pad.axes[0] = 0.7", ["RIGHT"]),
        ("pad.axes[0] = 0.5", ["RIGHT"]),
        ("pad.axes[0] = 0.3", []),
    ):
        visitor.page.evaluate(change)
        visitor.wait(100)
        assert held(visitor) == down
    assert visitor.picture() != after_a


def test_a_pad_may_come_late_and_go_with_a_button_down(visit):
    visitor = visit()
    visitor.wait(300_000)
    visitor.page.mouse.move(5, 5)
    visitor.page.evaluate(
        PAD + "pad.buttons[13].pressed = true; dispatchEvent(new Event('gamepadconnected'))"
    )
    assert held(visitor) == ["DOWN"]
    visitor.page.evaluate("void (navigator.getGamepads = () => [])")
    visitor.wait(100)
    assert held(visitor) == []


def test_an_odd_pad_has_a_trigger_that_holds_nothing_and_its_cross_on_one_axis(visit):
    odd = "pad.mapping = ''; pad.axes = [0, -1, 9 / 7]; pad.buttons[12].pressed = true"
    visitor = visit(script=PAD + odd)
    for axes, down in (
        ([0, -1, 9 / 7], []),
        ([1, -1, 9 / 7], ["RIGHT"]),
        ([0, -1, -1], ["UP"]),
        ([0, -1, -3 / 7], ["RIGHT"]),
        ([0, -1, 1 / 7], ["DOWN"]),
        ([0, -1, 5 / 7], ["LEFT"]),
        ([0, -1, 23 / 7], []),
    ):
        visitor.page.evaluate("(axes) => void (pad.axes = axes)", axes)
        visitor.wait(100)
        assert held(visitor) == down


def test_it_plays_where_game_pads_are_forbidden(visit):
    visitor = visit(script="navigator.getGamepads = () => { throw new DOMException('no') }")
    visitor.press("A A A")
    assert visitor.moves


def test_the_sound_comes_back_after_the_browser_has_closed_it(visit):
    visitor = visit(script=LISTEN)
    visitor.press("DOWN")
    visitor.page.evaluate("audio.close()")
    visitor.press("DOWN")
    assert visitor.page.evaluate("[heard, audio.state === 'closed']") == [2, False]


def test_a_key_is_let_go_with_the_focus(visit):
    visitor = visit()
    visitor.page.keyboard.down("ArrowDown")
    assert held(visitor) == ["DOWN"]
    visitor.page.evaluate("dispatchEvent(new Event('blur'))")
    assert held(visitor) == []


def test_the_table_sounds_and_lights_up(visit):
    visitor = visit(script=LISTEN)
    assert not visitor.page.locator(".lit").count()
    visitor.press("A A A")
    assert visitor.page.evaluate("heard") > 0
    assert visitor.page.locator(".lit").count() == 1


def test_an_idle_page_rests_and_neither_dims_nor_swallows_a_key(visit):
    visitor = visit()
    visitor.press("A A")
    assert visitor.wait(300_000) <= 600
    assert visitor.page.evaluate("document.getElementById('screen').style.filter") == ""
    visitor.set_hidden(True)
    assert visitor.wait(300_000) <= 2
    visitor.set_hidden(False)
    visitor.press("A")
    assert visitor.moves


@pytest.mark.parametrize(
    ("locale", "save", "language"),
    [("it-CH", b"", "it"), ("de-DE", b"", "en"), ("it-IT", saved(language="en"), "en")],
    ids=["italian", "german", "saved"],
)
def test_only_the_first_visit_follows_the_browsers_language(visit, locale, save, language):
    visitor = visit(locale=locale, save=save)
    assert visitor.page.get_attribute("html", "lang") == language
    assert (
        visitor.text("#more h2")
        == {"en": "The rules in brief", "it": "Le regole in breve"}[language]
    )
    assert visitor.picture() == visit(save=saved(language=language)).picture()


def test_a_page_opened_as_a_file_says_that_it_needs_a_server(browser, host):
    with browser.new_context(locale="en") as context:
        page = context.new_page()
        page.goto((host.folder / "index.html").as_uri())
        page.wait_for_selector("#cover-text[data-word=needsServer]")
        assert "web server" in page.inner_text("#cover")
