"""It is the same game: whole matches, the simulator's pixels, and CPython's moves."""

import json

from web_visitor import CHANCE, CLOCK, KEYS, PATIENCE_MS, PHONE, Visitor

from duels.link import read_link
from engine.rules.cards import ACE, card_of
from engine.rules.match import Match
from engine.rules.record import read_record
from engine.save import decode
from tools import tour
from tools.player import Player, best_move, saved

REPLAY = """(changes) => {
    for (const [wait, key, down] of changes) {
        spend(wait);
        const event = new KeyboardEvent(down ? "keydown" : "keyup", { key, bubbles: true,
            code: key.length === 1 ? `Key${key.toUpperCase()}` : key });
        if (key) document.activeElement.dispatchEvent(event);
    }
}"""
# About tells of the hardware, and the crash is made by damaging a drive.
NOT_THE_SAME = {"ABOUT", "CRASH"}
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


def test_every_screen_of_the_tour_has_the_simulators_pixels_and_passes_axe(
    visit, host, monkeypatch
):
    # The tour counts its presses through a board's menus, which lack the page's own rows.
    replace_source(host, "duels/extras.py", "def Extras(parts, page): pass")
    monkeypatch.setattr(tour, "Player", Watched)
    visitor, following, same, different = None, None, [], []
    checked = set()
    for name, player in tour._stops("it", render_all=False):
        if player.route in NOT_THE_SAME:
            continue
        if player is not following:
            following = player
            visitor = visit(save=player.first_save)
        player.wait(1500)  # a slide is at another frame on each
        player.note()
        visitor.page.evaluate(REPLAY, player.changes)
        player.changes.clear()
        expected = player.screenshot().copy()
        if player.route in BATTERY:  # which a page cannot measure
            left, top = BATTERY[player.route]
            expected.paste(expected.getpixel((left - 1, top)), (left, top, left + 13, top + 7))
        (same if visitor.picture() == expected else different).append(name)
        if player.route not in checked:
            checked.add(player.route)
            assert visitor.findings() == [], name
    assert different == [] and len(same) > 25


def test_a_match_by_keys_ends_and_masters_moves_are_cpythons(visit):
    visitor = visit("#challenge=346847-master")
    for _ in range(500):
        visitor.press("A")
        if visitor.log("match over"):
            break
    terms, moves = read_record(visitor.log("record")[-1].split()[1])
    assert (terms.seed, terms.opponent) == (346847, 3)
    match = Match(terms)
    for move in moves:
        if match.deal.is_over():
            match.next_deal()
        assert match.deal.turn == 0 or move == best_move(match.deal)
        match.play(move)
    assert match.is_over() and visitor.log("match") == ["match over {} {}".format(*match.totals)]
    sheet = visitor.picture()
    visitor.press("A")
    assert visitor.picture() != sheet and decode(visitor.stored).deals == 0


def test_about_and_the_pages_own_dialog_pass_axe_on_a_phone(visit):
    visitor = visit(device=PHONE, save=saved())
    visitor.follow("Settings", "About")
    assert visitor.findings() == []
    visitor.choose_file(saved())
    visitor.page.wait_for_selector("dialog[open]")
    assert visitor.findings() == []


def card_place(deal, card):
    hand = deal.hands[0]
    return 93 - 13 * len(hand) + 26 * hand.index(card), 98


def deal_of(visitor):
    (line,) = read_link("challenge", visitor.copy("challenge").partition("=")[2])
    match = Match(line.terms)
    for move in visitor.moves:
        match.play(move)
    return match.deal


def test_a_deal_by_touch_on_a_phone(visit):
    visitor = visit("#challenge=346847-easy", device=PHONE)
    visitor.press("A")  # from here on, the record shows the opponent's lead
    tapped = 0
    while not visitor.log("deal"):
        deal = deal_of(visitor)
        if "No points are left" in visitor.words:
            visitor.page.tap("[data-button=A]")
            visitor.wait()
            continue
        card = max(move for move in deal.legal_moves() if move <= ACE)
        visitor.point(*card_place(deal, card), touch=True)
        assert deal_of(visitor).moves == deal.moves  # the first tap only raises it
        visitor.point(*card_place(deal, card), touch=True)
        if deal_of(visitor).moves == deal.moves:  # the ace's declaration
            visitor.page.tap("[data-button=A]")
            visitor.wait()
        assert card_of(deal_of(visitor).moves[len(deal.moves)]) == card
        tapped += 1
    assert tapped > 15


def test_a_click_takes_a_menu_row_and_plays_a_card(visit):
    visitor = visit()
    title = visitor.picture()
    visitor.point(112, 30)
    assert visitor.picture() != title
    visitor.press("A A")
    deal = deal_of(visitor)
    card = min(deal.legal_moves())
    visitor.point(*card_place(deal, card))
    assert deal_of(visitor).moves[len(deal.moves)] == card


def test_an_error_shows_the_games_own_screen_and_a_restarts(browser, host):
    replace_source(host, "engine/ui/screens/setup.py", "1 / 0")
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(path=CLOCK)
        visitor = Visitor(context, host.url, []).open()
        title = visitor.picture()
        visitor.press("A")
        assert visitor.log("ZeroDivisionError") and visitor.picture() != title
        assert "ZeroDivisionError" in visitor.words and visitor.findings() == []
        visitor.press("A")
        assert visitor.picture() == title
