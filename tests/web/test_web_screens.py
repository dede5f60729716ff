"""Every screen, in each language, drawn and described by the page's own MicroPython."""

import collections
import json

import pytest
from web_visitor import CHANCE, CLOCK, KEYS, PATIENCE_MS, Visitor

from engine.rules.terms import DUEL, Terms
from engine.save import mistakes
from engine.texts import Section, languages
from extras.duels import routes
from extras.duels.attempt import Attempt, attempt_of
from extras.duels.link import write_link
from tools import tour
from tools.follower import describe
from tools.player import Player, best_move, lived_in
from twotenjack.paths import game_folder
from twotenjack.simulate.pointing import import_on

SPOKEN = """() => ["#heading", "#words p", "#facts p", "#targets button"].map((selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.textContent))"""
TELLS_THE_ROUTE = """
_read = Reader.read
Reader.read = lambda self, shown: print("route", shown.screen.route) or _read(self, shown)
"""
REPLAY = """(changes) => {
    for (const [wait, key, down] of changes) {
        spend(wait);
        const event = new KeyboardEvent(down ? "keydown" : "keyup", { key, bubbles: true,
            code: key.length === 1 ? `Key${key.toUpperCase()}` : key });
        if (key) document.activeElement.dispatchEvent(event);
    }
}"""
BATTERY = {"TITLE": (145, 119), "PAUSE": (145, 2)}


class Watched(Player):
    """Notes each change of a button, so that the page can be given the same."""

    def __init__(self, **options):
        self.first_save, self.changes, self.noted_at = options["nvm"], [], None
        super().__init__(**options)
        self.noted_at = self.now
        self.parts.handheld.random_bytes = lambda count: CHANCE

    def note(self, key="", down=False):
        self.changes.append((self.now - self.noted_at, key, down))
        self.noted_at = self.now

    def _set_button(self, button, down):
        self.note(KEYS[button], down)
        super()._set_button(button, down)


def replace_source(host, module, source):
    (path,) = host.folder.glob("*/game.json")
    game = json.loads(path.read_bytes())
    game["text"][module] = source  # source is found before its .mpy
    path.write_text(json.dumps(game))


def spoken(player):
    read = import_on(player, "extras.access.reader").Reader().read(describe(player))
    facts, targets = [fact for _, fact in read["facts"]], [one["label"] for one in read["targets"]]
    return [[read["heading"]], read["words"], facts, targets]


def learn_a_mistake(language):
    """The tour finds a mistake once. This one is found for the second time."""
    with Player(nvm=lived_in(language=language)) as player:
        save = player.parts.save
        mistakes.practised(save, mistakes.due(save)[0], True)
        for _ in range(mistakes.WAIT_ONCE_FOUND):
            mistakes.deal_ended(save)
        for entry in mistakes.kept(save)[:-1]:
            mistakes.dropped(save, entry)
        player.game.save()
        nvm = bytes(player.nvm)
    with Watched(nvm=nvm) as player:
        player.run("DOWN DOWN A UP A")
        player.settle()
        player.play(best_move(player.screen.deal))
        assert describe(player).title == Section(language, "mistakes")("learnt")
        yield "mistake-learnt", player


@pytest.mark.parametrize("language", languages())
def test_the_tour_has_the_simulators_pixels_and_words_and_passes_axe(
    visit, host, monkeypatch, language
):
    # The tour counts its presses through a board's menus, which lack the page's own rows.
    replace_source(host, "extras/duels/extras.py", "def Extras(parts, page): pass")
    monkeypatch.setattr(tour, "Player", Watched)
    visitor, following, same, different, checked = visit(), None, [], [], set()
    for stops in (tour._stops(language, render_all=False), learn_a_mistake(language)):
        for name, player in stops:
            if player.route == "CRASH":  # which is made by damaging a drive
                continue
            if player is not following:
                following = player
                visitor.switch_on(player.first_save)
            player.wait(1500)  # a slide is at another frame on each
            player.note()
            visitor.page.evaluate(REPLAY, player.changes)
            player.changes.clear()
            if player.route == "ABOUT":  # which tells of the hardware
                continue
            assert visitor.page.evaluate(SPOKEN) == spoken(player), name
            if player.screen.job:  # it is still moving
                continue
            expected = player.screenshot().copy()
            if player.route in BATTERY:  # which a page cannot measure
                left, top = BATTERY[player.route]
                expected.paste(expected.getpixel((left - 1, top)), (left, top, left + 13, top + 7))
            (same if visitor.picture() == expected else different).append(name)
            if language == "it" and player.route not in checked:
                checked.add(player.route)
                assert visitor.findings() == [], name
    assert different == [] and len(same) > 25


@pytest.mark.parametrize("language", languages())
def test_the_pages_own_screens_describe_themselves(visit, host, language):
    """A traceback fails the test."""
    source = (game_folder() / "extras/access/reader.py").read_text(encoding="utf-8")
    replace_source(host, "extras/access/reader.py", source + TELLS_THE_ROUTE)
    visitor, tried = visit(save=lived_in(language=language)), collections.Counter()
    terms, match = Terms(346847, 1, True, DUEL), tour.positions()["deal_end"]
    hers, his = attempt_of(terms, 10**22, "Мария Щукина"), attempt_of(terms, 10**21, "Ōke 🂡")
    other = attempt_of(Terms(7, 0, True, DUEL), 10**22, "WWWWWWWWWWWW")

    def route():
        return visitor.log("route")[-1].split()[1]

    def from_link(kind, *attempts, steps):
        """Open a link, and then choose the rows that have been tried least."""
        visitor.paste(write_link(kind, list(attempts)))
        for _ in range(steps):
            if not route().startswith("extras"):
                visitor.press("B")
            label = min(visitor.page.evaluate(SPOKEN)[-1], key=lambda one: tried[route(), one])
            tried[route(), label] += 1
            visitor.follow(label)

    def from_title(keys):
        visitor.switch_on(visitor.stored)
        visitor.press(keys)

    from_title("UP UP UP A A A")  # the last ten deals
    from_title("DOWN DOWN A")  # the deal of the day
    from_link("reply", hers, his, steps=6)
    from_link("record", Attempt(match.terms, match.moves()), steps=0)
    visitor.press("B")
    from_link("duel", other, steps=1)
    from_link("record", other, steps=1)
    from_title("DOWN DOWN DOWN DOWN A")  # the duels
    seen = {line.split()[1] for line in visitor.log("route")}
    assert seen >= {route for name, route in vars(routes).items() if name.isupper()}


def test_an_error_shows_the_games_own_screen_and_a_restarts(browser, host):
    for screen, fault in (("setup", "1 / 0"), ("quick", "SCREEN.describe = lambda *_: 1 / 0")):
        module = f"engine/ui/screens/{screen}.py"
        replace_source(host, module, (game_folder() / module).read_text(encoding="utf-8") + fault)
    with browser.new_context(locale="en") as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(path=CLOCK)
        visitor = Visitor(context, host.url, []).open()
        title = visitor.picture()
        for row in ("Play", "Quick play"):
            visitor.follow(row)
            assert "ZeroDivisionError" in visitor.words and visitor.picture() != title
            assert not visitor.page.is_visible("#cover") and visitor.findings() == []
            visitor.press("A")
            assert visitor.picture() == title
        assert len(visitor.log("ZeroDivisionError")) == 2
