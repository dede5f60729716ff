"""A site, served on this machine, and a headless Chromium to visit it."""

import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tools.web.server import open_server
from tools.web.site import write_site


@contextmanager
def served(files: dict[str, bytes]) -> Iterator[tuple[Browser, str]]:
    """The browser, and the site's address."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(Path(folder), files)
        server = open_server(Path(folder), 0)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser, f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
