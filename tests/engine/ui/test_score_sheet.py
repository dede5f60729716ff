"""The score sheet: its count, its figures, and the coach's."""

import re

import pytest
from looking import shows, tunes
from situations import last_card, start

from engine.device.sound import PLAY
from engine.rules.cards import POINTS, SCORING
from engine.ui.kit.tunes import DEAL_LOST, DEAL_WON
from tools.art import SOURCES, read_glyphs
from tools.follower import describe
from tools.player import find_match, lived_in
from tools.tour import positions

FIGURES = read_glyphs(SOURCES / "figures.txt")
TOPS = (63, 26)  # by seat
TOTAL = (107, 50, 123, 61)  # yours


def points_shown(player, seat):
    """The large figure, read from the pixels, and whether it is more green than red."""
    picture = player.screenshot().crop((114, TOPS[seat], 157, TOPS[seat] + 21))
    lit = picture.convert("L").point(lambda light: light > 140)
    rows = ["".join(".#"[lit.getpixel((x, y))] for x in range(43)).strip(".") for y in range(21)]
    for points in range(-15, 21):
        glyphs = [FIGURES[letter] for letter in f"{points:+}".replace("+0", "0")]
        if rows == [".".join(row).strip(".") for row in zip(*glyphs, strict=True)]:
            red, green, _ = max((colour for _, colour in picture.getcolors()), key=sum)
            return points, green > red
    return None, None  # it was caught half sent


@pytest.fixture
def counting(switch_on):
    """Boots, and plays a deal's last card up to the sheet's first frames."""

    def boot(match):
        player = switch_on(nvm=lived_in(match))
        player.resume()
        while player.at == "Table":
            player.wait(750)
            player.tap("A")
            player.wait_until(lambda: player.at == "ScoreSheet" or player.at_rest)
        return player

    return boot


@pytest.mark.parametrize(("sign", "tune"), [(1, DEAL_WON), (-1, DEAL_LOST)], ids=["won", "lost"])
def test_the_cards_are_counted_up_and_then_the_race_moves(counting, sign, tune):
    player = counting(find_match(lambda m: len(m.deal.moves) > 49 and sign * m.deal.points[0] > 12))
    deal = player.parts.session.deal
    total = player.parts.session.totals[0]
    seen = [points_shown(player, 0)[0]]
    while seen[-1] != deal.points[0]:
        assert shows(player, str(total - deal.points[0]), TOTAL)
        player.wait(90)
        seen.append(points_shown(player, 0)[0])
    mine = sorted((POINTS[card] for card in SCORING if deal.takers[card] == 0), reverse=True)
    assert (
        set(seen) - {None} <= {sum(mine[:count]) for count in range(len(mine) + 1)} and seen[0] == 0
    )
    assert len(set(seen)) > 3
    player.settle()
    assert [points_shown(player, seat) for seat in (0, 1)] == [(p, sign > 0) for p in deal.points]
    assert shows(player, str(total), TOTAL)
    heard = [notes for notes in tunes(player) if notes != PLAY[::2]]
    assert ([len(notes) for notes in heard].count(2), heard[-1]) == (len(SCORING), tune[::2])


def test_any_press_finishes_the_count_and_it_is_not_counted_again(counting):
    player = counting(positions()["deal_end"])
    player.settle()
    counted = player.screenshot()
    for keys in ("A", "B", "DOWN", "SELECT", "START B", "A DOWN B"):
        player = counting(positions()["deal_end"])
        player.run(keys)
        assert player.screenshot().crop((0, 0, 160, 86)) == counted.crop((0, 0, 160, 86)), keys
        assert shows(player, "Ⓐ Next deal"), keys


@pytest.mark.parametrize(("level", "pick"), [("Easy", last_card), ("Hard", None)])
def test_the_coachs_figures_add_up_and_are_the_laptops(switch_on, review, level, pick):
    player = switch_on(seed=6)
    start(player, level)
    player.finish_deal(pick)
    deal, lines = review(player)["deals"][-1], describe(player).lines
    lines = [line for line in lines if "slips" in line or "Luck" in line]
    mine, theirs, luck = (float((re.findall(r"\d+\.\d", line) or [0])[0]) for line in lines)
    luck *= 1 if lines[2].startswith("Luck gave you") else -1
    assert shows(player, "|".join(lines))
    assert [mine, theirs, luck] == pytest.approx([*deal["loss"], deal["luck"]], abs=0.1)
    assert deal["points"][0] == pytest.approx(2.5 - mine + theirs + luck)
