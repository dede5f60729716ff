"""A picture of each screen. After a change that is meant, run `python3 dev.py pictures`."""

import functools

import pytest
from PIL import Image

from engine.texts import languages
from tools.art import build_all, read_glyphs
from tools.pictures import FOLDER, SCALE
from tools.player import ROUTES
from tools.tour import corner, tour
from twotenjack.errors import UserError

walked = functools.cache(tour)


def test_the_tour_visits_every_screen():
    assert {screen for screen, _ in walked("en").values()} == set(ROUTES.values())


@pytest.mark.parametrize("language", languages())
def test_each_screen_looks_as_the_docs_show_it(language):
    shown = Image.open(FOLDER / f"screens-{language}.png").convert("RGB")
    shown = shown.resize((shown.width // SCALE, shown.height // SCALE), Image.Resampling.NEAREST)
    changed = []
    for index, (name, (_, picture)) in enumerate(walked(language).items()):
        x, y = corner(index)
        # These two show the version, a time and a line number, in their lower part.
        height = {"about": 16, "crash": 52}.get(name, 128)
        if shown.crop((x, y, x + 160, y + height)) != picture.crop((0, 0, 160, height)):
            changed.append(name)
    assert changed == []


def brightness(colour):
    return sum(
        weight * (part / 255) ** 2.2
        for weight, part in zip((0.21, 0.72, 0.07), colour, strict=True)
    )


def test_dimmed_cards_stay_readable_and_differ_without_hue(player):
    def level(palette, index):
        return brightness(palette[index].to_bytes(3, "big")) + 0.05

    art, stage = player.modules["engine.art"], player.parts.scene
    for ink in (art.BLUE, art.ORANGE, art.BLACK, art.RED):
        assert level(stage.dim, art.PAPER) / level(stage.dim, ink) > 3.5
        assert level(stage.plain, art.PAPER) / level(stage.plain, ink) > 3.5
    assert level(stage.plain, art.PAPER) / level(stage.dim, art.PAPER) > 1.8


def test_the_built_art_matches_its_sources():
    built = build_all()
    assert len(built) == 4
    assert {path: path.read_bytes() for path in built} == built


@pytest.mark.parametrize(
    "text", ["= a b\n## ##\n##", "= a\n#x", "= a\n##\n#", "= a a\n# #", "= a\n" + "#\n" * 14, ""]
)
def test_a_bad_picture_is_refused_by_name(tmp_path, text):
    (tmp_path / "bad.txt").write_text(text)
    with pytest.raises(UserError, match=r"bad\.txt"):
        read_glyphs(tmp_path / "bad.txt")
