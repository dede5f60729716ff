"""The built site in headless Chromium. Without --chromium, the tests that need them skip."""

import shutil

import pytest
from web_visitor import CHANCE, CLOCK, FIXED_CHANCE, LAPTOP, PATIENCE_MS, SAVE, Host, Visitor

from tools.web.site import site_files

KEEPS_DATA = "if (navigator.storage) navigator.storage.persist = async () => true"


def pytest_addoption(parser):
    parser.addoption("--chromium", action="store_true", help="drive the page in a browser")


@pytest.fixture(scope="session")
def site(request):
    if not request.config.getoption("--chromium", False):
        pytest.skip("needs Node and Chromium: python3 dev.py test tests/web --chromium")
    return site_files()


@pytest.fixture(scope="session")
def browser(site):
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("google-chrome")
    assert program, "there is no browser. On Debian: sudo apt install chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def host(site, tmp_path):
    host = Host(tmp_path / "www", site)
    yield host
    host.stop()


@pytest.fixture
def visit(browser, host):
    """visit() opens the page in a new profile. An error or a request to elsewhere fails a test."""
    contexts, errors = [], []

    def check(request):
        if not request.url.removeprefix("blob:").startswith(host.origin + "/"):
            errors.append(f"a request to {request.url}")

    def start(fragment="", save=b"", chance=CHANCE, script="", device=LAPTOP, **options):
        kept = [{"name": SAVE, "value": save.hex()}]
        state = {"cookies": [], "origins": [{"origin": host.origin, "localStorage": kept}]}
        options = {"locale": "en-GB", "service_workers": "block", **device, **options}
        context = browser.new_context(storage_state=state if save else None, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", check)
        context.add_init_script(path=CLOCK)
        context.add_init_script(f"{FIXED_CHANCE % list(chance)};{KEEPS_DATA};{script}")
        return Visitor(context, host.url, errors).open(fragment)

    yield start
    for context in contexts:
        context.close()
    assert errors == []
