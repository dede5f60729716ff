"""Uses the page as a person would: it presses, taps, looks, and reads what is shown."""

import base64
import functools
import io
import json
import re
import threading
from pathlib import Path

from PIL import Image

from extras.duels.link import read_link
from tools.web.runtime import axe_script
from tools.web.server import open_server
from tools.web.site import write_site

KEYS = {"A": "x", "B": "z", "START": "s", "SELECT": "h"}
KEYS |= {name.upper(): "Arrow" + name for name in ("Up", "Down", "Left", "Right")}
LAPTOP = {"viewport": {"width": 1366, "height": 680}}
TOUCH = {"device_scale_factor": 3, "is_mobile": True, "has_touch": True}
PHONE = {"viewport": {"width": 390, "height": 664}, **TOUCH}
PHONE_ON_ITS_SIDE = {"viewport": {"width": 750, "height": 340}, **TOUCH}
SAVE = "twotenjack.save"
CLOCK = Path(__file__).with_name("clock.js")
PATIENCE_MS = 120_000
REST_MS = 6000  # longer than anything that the game does by itself
SLOW_FRAME_MS = 200

CHANCE = b"\1\2\3"  # for a match's number
FIXED_CHANCE = "crypto.getRandomValues = (bytes) => (bytes.set(%s.slice(0, bytes.length)), bytes)"


class Host:
    """A plain static host, with the site in a folder of its own."""

    def __init__(self, folder, files):
        self.folder = folder / "games" / "two ten jack"
        write_site(self.folder, files)
        self._server = open_server(folder, 0)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}/games/two%20ten%20jack/"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def replace_source(self, module, source):
        (path,) = self.folder.glob("*/game.json")
        game = json.loads(path.read_bytes())
        game["text"][module] = source  # source is found before its .mpy
        path.write_text(json.dumps(game))

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Visitor:
    """One tab."""

    def __init__(self, context, url, errors):
        self.context, self.url, self._errors = context, url, errors
        self.console = []
        self.page = context.new_page()
        self.page.on("console", self._note)
        self.page.on("pageerror", errors.append)

    def _note(self, message):
        self.console.append(message.text)
        if message.type == "error" or message.text.startswith("Traceback"):
            self._errors.append(message.text)

    def open(self, fragment=""):
        self.page.goto(self.url + fragment)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("#copy-record:enabled")
        self.wait()
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def paste(self, fragment):
        """Paste a link into a tab that already has the game."""
        self.page.evaluate(
            """(fragment) => new Promise((resolve) => {
                addEventListener("hashchange", () => resolve(0), { once: true });
                location.hash = fragment;
            })""",
            fragment,
        )
        self.wait()

    def switch_on(self, save):
        """Start the game again with this save, which is far quicker than a new visit."""
        self.page.evaluate(
            """([key, save]) => {
                localStorage.setItem(key, "another tab's");
                dispatchEvent(new Event("storage"));
                localStorage.setItem(key, save);
                document.getElementById("take-over").click();
                document.getElementById("handheld").focus();
            }""",
            [SAVE, save.hex()],
        )
        self.wait()

    def another_tab(self, fragment=""):
        return Visitor(self.context, self.url, self._errors).open(fragment)

    def wait(self, ms=REST_MS):
        """A rest is spent as by a slow browser, which draws few frames of a slide."""
        return self.page.evaluate(
            "(times) => spend(...times)", [ms, SLOW_FRAME_MS * (ms == REST_MS)]
        )

    def press(self, buttons):
        for button in buttons.split():
            self.page.keyboard.press(KEYS[button])
            self.wait()

    def point(self, x, y, touch=False, wait=REST_MS):
        """Click or tap a pixel of the screen, and then wait."""
        (self.page.touchscreen.tap if touch else self.page.mouse.click)(*self._on_page(x, y))
        self.wait(wait)

    def drag(self, path, touch):
        """Go down on the first of these pixels, move through the others, and let go."""
        (x, y), *others = [self._on_page(*pixel) for pixel in path]
        if touch:
            steps = [("touchStart", [(x, y)]), *[("touchMove", [one]) for one in others]]
            for change, places in [*steps, ("touchEnd", [])]:
                touched = {"type": change, "touchPoints": [{"x": x, "y": y} for x, y in places]}
                self.devtools.send("Input.dispatchTouchEvent", touched)
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            for place in others:
                self.page.mouse.move(*place)
            self.page.mouse.up()
        self.wait()

    def _on_page(self, x, y):
        box = self.page.evaluate("document.getElementById('screen').getBoundingClientRect()")
        zoom = box["width"] / 160
        return box["x"] + (x + 0.5) * zoom, box["y"] + (y + 0.5) * zoom

    def button(self, name):
        """One of the game's targets, by the start of its spoken name or by a pattern."""
        name = re.compile("^" + re.escape(name)) if isinstance(name, str) else name
        return self.page.locator("#reader").get_by_role("button", name=name).first

    def follow(self, *path):
        """Choose each of these in turn, as someone with a screen reader would."""
        for name in path:
            self.button(name).press("Enter")
            self.wait()

    def middle(self, name):
        """The pixel of the screen in the middle of a target."""
        screen, box = self.page.locator("#screen").bounding_box(), self.button(name).bounding_box()
        zoom = screen["width"] / 160
        sides = ("x", "width"), ("y", "height")
        return [int((box[at] - screen[at] + box[size] / 2) / zoom) for at, size in sides]

    @property
    def heading(self):
        return self.text("#heading")

    @property
    def words(self):
        return self.text("#words")

    @functools.cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    def finger(self, change, selector=None, up=0):
        """One step of a touch. It starts on an element, and may then move up from there."""
        if change == "touchStart":
            box = self.page.locator(selector).bounding_box()
            self._touched = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        x, y = self._touched
        points = [] if change == "touchEnd" else [{"x": x, "y": y - up}]
        self.devtools.send("Input.dispatchTouchEvent", {"type": change, "touchPoints": points})

    def findings(self):
        """What axe-core finds wrong with the page as it stands. It needs the real timers."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(
                f"((setTimeout, clearTimeout) => {{{axe_script()}\n}})(...realTimers)"
            )
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]

    def set_hidden(self, hidden):
        """A headless browser hides no tab, so say what it would."""
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def picture(self):
        address = self.page.evaluate("document.getElementById('screen').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def text(self, selector):
        return self.page.text_content(selector)

    @property
    def notice(self):
        return self.text("#notice-text") if self.page.is_visible("#notice") else ""

    @property
    def stored(self):
        return bytes.fromhex(self.page.evaluate("(key) => localStorage.getItem(key) ?? ''", SAVE))

    def log(self, start):
        return [line for line in self.console if line.startswith(start)]

    def copy(self, kind):
        """The link that a button below the game gives, or nothing."""
        return self.page.evaluate(
            """(kind) => {
                const box = document.getElementById("link");
                box.value = "";
                document.getElementById(`copy-${kind}`).click();
                return box.value;
            }""",
            kind,
        )

    @property
    def moves(self):
        link = self.copy("record")
        return list(read_link("record", link.partition("#record=")[2])[0].moves) if link else []

    def download(self):
        with self.page.expect_download() as started:
            self.page.click("#download")
        return Path(started.value.path()).read_bytes()

    def choose_file(self, data):
        with self.page.expect_file_chooser() as chooser:
            self.page.click("#load")
        file = {"name": "save.nvm", "mimeType": "application/octet-stream", "buffer": data}
        chooser.value.set_files(file)
