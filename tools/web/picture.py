"""Remake the picture of the page in the docs: a laptop at the table, and a phone at the title."""

import io

from PIL import Image

from tools.web.chromium import served
from tools.web.runtime import ROOT
from tools.web.site import site_files

HEIGHT = 630
GAP = 16


def main() -> None:
    shots = []
    with served(site_files()) as (browser, address):
        for width, link, plays in ((1000, "#challenge=346847-normal", 7), (368, "", 0)):
            phone = width < HEIGHT
            page = browser.new_page(
                viewport={"width": width, "height": HEIGHT}, is_mobile=phone, has_touch=phone
            )
            page.goto(address + link)
            page.wait_for_selector("#cover", state="hidden")
            for _ in range(plays):
                page.wait_for_timeout(5000)
                page.keyboard.press("x")
            page.wait_for_timeout(5000)
            shots.append(Image.open(io.BytesIO(page.screenshot())))
    laptop, upright = shots
    picture = Image.new("RGB", (laptop.width + GAP + upright.width, HEIGHT), "white")
    picture.paste(laptop)
    picture.paste(upright, (laptop.width + GAP, 0))
    picture.save(ROOT / "docs" / "pictures" / "web.png", optimize=True)


if __name__ == "__main__":
    main()
