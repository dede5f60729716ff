"""Measure the page in headless Chromium: its size, its start, and the CPU that it idles on."""

import statistics

from playwright.sync_api import Browser, Page

from tools.web.chromium import served
from tools.web.site import BOARD_ZIP, download_size, site_files

VISITS = 5
IDLE_S = 20
NOTE_THE_TITLE = """
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...picture) {
        put.apply(this, picture);
        const loaded = performance.getEntriesByType("resource").filter(
            (entry) => /\\.(wasm|js)$|game\\.json$/.test(entry.name));
        window.titleAfter ??= performance.now() - Math.max(...loaded.map((one) => one.responseEnd));
    };
"""


def _first_visit(browser: Browser, address: str) -> tuple[Page, float]:
    """A page in a new profile, and the milliseconds from the end of the download to the title."""
    page = browser.new_page()
    page.wait_for_timeout(3000)  # for the new profile's own processes to start
    page.add_init_script(NOTE_THE_TITLE)
    page.goto(address)
    return page, page.wait_for_function("() => window.titleAfter", polling=200).json_value()


def _idle_percent(browser: Browser, page: Page) -> float:
    """Of one core, for all of the browser's processes."""
    session = browser.new_browser_cdp_session()

    def used() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))

    page.wait_for_timeout(10_000)
    before = used()
    page.wait_for_timeout(1000 * IDLE_S)
    return 100 * (used() - before) / IDLE_S


def main() -> None:
    files = site_files()
    plain = sum(len(data) for name, data in files.items() if name != BOARD_ZIP)
    print(f"A visit: {download_size(files) // 1000} KB gzipped, {plain // 1000} KB plain")
    with served(files) as (browser, address):
        times = []
        for _ in range(VISITS):
            page, milliseconds = _first_visit(browser, address)
            times.append(milliseconds)
            page.close()
        median = statistics.median(times)
        print(f"Chromium {browser.version}")
        print(f"The title: {median:.0f} ms after the download, {max(times):.0f} at worst")
        page, _ = _first_visit(browser, address)
        for _ in range(2):
            page.keyboard.press("x")
            page.wait_for_timeout(1000)
        print(f"Idle at the table: {_idle_percent(browser, page):.2f}% of a core")
        page.wait_for_timeout(30_000)
        print(f"After a minute: {_idle_percent(browser, page):.2f}%")
        page.goto("about:blank")
        print(f"A blank page: {_idle_percent(browser, page):.2f}%")


if __name__ == "__main__":
    main()
