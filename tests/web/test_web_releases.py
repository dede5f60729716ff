"""The service worker: play without the server, and updates."""

from engine.rules.terms import DUEL, Terms
from extras.duels.attempt import attempt_of
from extras.duels.link import write_link
from tools.web.site import PAGE, RELEASE, TEMPLATES, arrange, write_site

LOOK_FOR_AN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state;
}"""
CONTROLLED = """() => navigator.serviceWorker.controller ? 0 : new Promise((resolve) =>
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(0)))"""
HOLD_MESSAGES = """() => {
    window.messages = [];
    ServiceWorker.prototype.postMessage = (message) => messages.push(message);
}"""

FILLED = """async () => {
    for (let tries = 0; !(await caches.match("index.html")); tries++) {
        if (tries > 1000) throw new Error("the cache stays empty");
        await new Promise(requestAnimationFrame);
    }
}"""


def installed(visit):
    visitor = visit(service_workers="allow")
    visitor.page.evaluate(CONTROLLED)
    return visitor


def next_release(site):
    files = {name.partition("/")[2]: data for name, data in site.items() if "/" in name}
    files |= {name: (PAGE / name).read_bytes() for name in TEMPLATES}
    files["words.js"] = files["words.js"].replace(b"The rules in brief", b"The new rules")
    return arrange(files)


def test_it_plays_with_the_server_stopped(visit, host):
    visitor = installed(visit)
    visitor.press("A A A")
    moves = visitor.moves
    host.stop()
    visitor.devtools.send("Network.clearBrowserCache")
    for address in ("", "index.html?from=home"):
        assert visitor.open(address).moves == moves
    visitor.press("A A")
    assert len(visitor.moves) > len(moves)


def test_a_cache_that_another_site_deleted_is_filled_again(visit, host):
    visitor = installed(visit)
    visitor.page.evaluate("async () => caches.delete((await caches.keys())[0])")
    visitor.reload().page.evaluate(FILLED)
    host.stop()
    visitor.devtools.send("Network.clearBrowserCache")
    visitor.open().press("A A A")
    assert visitor.moves


def test_a_browser_finds_it_fit_for_a_home_screen(visit):
    visitor = installed(visit)
    manifest = visitor.devtools.send("Page.getAppManifest")
    assert manifest["errors"] == [] and "standalone" in manifest["data"]


def test_a_new_release_waits_for_the_title_and_then_replaces_the_old_whole(visit, host, site):
    visitor = installed(visit)
    visitor.press("A A A")
    new = next_release(site)
    write_site(host.folder, new)
    assert visitor.page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    visitor.press("A A")
    moves = visitor.moves
    assert visitor.page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    assert visitor.text("#more h2") == "The rules in brief"

    visitor.press("START UP")
    with visitor.page.expect_event("load"):
        visitor.page.keyboard.press("x")  # to the title
        visitor.wait()
    assert visitor.ready().text("#more h2") == "The new rules" and visitor.moves == moves
    (cache,) = visitor.page.evaluate("caches.keys()")
    assert cache.endswith(RELEASE.search(new["index.html"].decode())[0])


def test_the_old_worker_is_not_woken_while_a_new_one_waits(visit, host, site):
    visitor = installed(visit)
    visitor.press("A A A")
    visitor.page.evaluate(HOLD_MESSAGES)
    visitor.set_hidden(True)
    assert visitor.page.evaluate("messages.splice(0)") == ["refill"]
    write_site(host.folder, next_release(site))
    assert visitor.page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    visitor.set_hidden(False)
    assert visitor.page.evaluate("messages") == []


def test_an_update_does_not_lose_what_a_link_has_opened(visit, host, site):
    visitor = installed(visit)
    visitor.paste(write_link("duel", [attempt_of(Terms(346847, 1, True, DUEL), 10**22, "Eve")]))
    write_site(host.folder, next_release(site))
    assert visitor.page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    assert "Eve challenges you" in visitor.words
    assert "Eve challenges you" in visitor.reload().words
    assert "first to 31 points" in visitor.text("#more")


def test_a_half_published_release_is_not_taken(visit, host, site):
    visitor = installed(visit)
    new = next_release(site)
    write_site(host.folder, {name: data for name, data in new.items() if "game.json" not in name})
    assert visitor.page.evaluate(LOOK_FOR_AN_UPDATE) in ("redundant", None)
    assert visitor.reload().text("#more h2") == "The rules in brief"
