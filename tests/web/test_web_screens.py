"""Every screen, in each language, drawn and described by the page's own MicroPython."""

import pytest
from web_visitor import CHANCE, CLOCK, KEYS, PATIENCE_MS, Visitor

from engine.rules.terms import PEOPLE
from engine.save import mistakes
from engine.texts import Section, languages
from tools import tour
from tools.follower import describe
from tools.player import Player, best_move, find_match, lived_in, results, saved
from twotenjack.paths import game_folder
from twotenjack.simulate.pointing import import_on

SPOKEN = """() => ["#heading", "#words p", "#facts p", "#targets button"].map((selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.textContent))"""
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
        player.resume()
        yield "no-mistake-left", player


def take_help(language):
    """A hint in a mistake, and then the question before a match is replaced."""
    with Watched(nvm=lived_in(tour.positions()["winning"], language=language)) as player:
        player.run("DOWN DOWN DOWN A UP A")
        player.settle()
        player.tap("A")
        yield "mistake-with-no-card-raised", player
        player.tap("SELECT")
        player.settle()
        player.play(best_move(player.screen.deal))
        assert describe(player).title == Section(language, "mistakes")("hinted")
        yield "mistake-hinted", player
        player.run("B wait:500 B wait:500 DOWN DOWN A wait:500 A")
        assert player.route == "CONFIRM"
        yield "replace-a-match", player


def win_medals(language):
    """The tour wins only a silver one."""
    twice_running = results([[0] * 4 + [-99, 0, 0], [2, 0, 2, 2, 9, 0, 0]] * 4)
    for match, parts, medal in (
        (find_match(about_to_win_a_first_deal), {}, 1),
        (tour.positions()["winning"], {"stats": twice_running}, 3),
    ):
        with Watched(nvm=saved(match, language=language, **parts)) as player:
            player.resume()
            player.finish_deal()
            yield f"medal-{medal}-sheet", player
            assert player.parts.session.new_medal == medal
            player.resume()
            yield f"medal-{medal}-next", player


def about_to_win_a_first_deal(match):
    return match.number == 1 and len(match.deal.moves) > 49 and match.deal.points[0] > 8


def end_between_people(language):
    with Watched(nvm=saved(tour.positions()["winning"], PEOPLE, language=language)) as player:
        player.resume()
        player.finish_match()
        yield "people-result", player


@pytest.mark.parametrize("language", languages())
def test_the_tour_has_the_simulators_pixels_and_words_and_passes_axe(
    visit, host, monkeypatch, language
):
    # The tour counts its presses through a board's menus, which lack the page's own rows.
    host.replace_source("extras/duels/extras.py", "def Extras(parts, page): pass")
    monkeypatch.setattr(tour, "Player", Watched)
    visitor, following, same, different, checked = visit(), None, [], [], set()
    others = learn_a_mistake, take_help, win_medals, end_between_people
    for stops in (tour._stops(language, render_all=False), *[walk(language) for walk in others]):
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


def test_an_error_shows_the_games_own_screen_and_a_restarts(browser, host):
    for screen, fault in (("setup", "1 / 0"), ("quick", "SCREEN.describe = lambda *_: 1 / 0")):
        module = f"engine/ui/screens/{screen}.py"
        host.replace_source(module, (game_folder() / module).read_text(encoding="utf-8") + fault)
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
