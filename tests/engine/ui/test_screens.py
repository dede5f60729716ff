"""A picture of each screen. After a change that is meant, run `python3 dev.py pictures`."""

import pytest
from PIL import Image

from engine.texts import languages
from extras.access.description import Description
from tools.art import build_all, read_glyphs
from tools.pictures import FOLDER, SCALE
from tools.player import ROUTES
from tools.tour import corner, positions, tour
from twotenjack.errors import UserError


@pytest.mark.parametrize("language", languages())
def test_each_screen_looks_as_the_docs_show_it(language):
    walked = tour(language)
    assert {screen for screen, _ in walked.values()} == set(ROUTES.values())
    shown = Image.open(FOLDER / f"screens-{language}.png").convert("RGB")
    shown = shown.resize((shown.width // SCALE, shown.height // SCALE), Image.Resampling.NEAREST)
    changed = []
    for index, (name, (_, picture)) in enumerate(walked.items()):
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


def test_dimmed_cards_stay_readable_and_differ_without_hue(resume):
    def levels(card):
        """How bright its paper is, and its rank."""
        left = card.box[0] + 1
        corner = picture.crop((left + 2, 86, left + 12, 88))
        found = [brightness(colour) + 0.05 for _, colour in corner.getcolors()]
        return max(found), min(found)

    player = resume(positions()["must_trump"])
    picture, hand = player.screenshot(), Description(player.screen).targets[:6]
    dimmed = [levels(card) for card in hand if not card.enabled]
    plain = [levels(card) for card in hand if card.enabled]
    assert all(paper / rank > 7 for paper, rank in dimmed)
    assert all(paper / rank > 3.5 for paper, rank in plain)
    assert plain[0][0] / dimmed[0][0] > 1.7


def test_the_built_art_matches_its_sources():
    built = build_all()
    assert len(built) == 6
    assert {path: path.read_bytes() for path in built} == built


@pytest.mark.parametrize(
    "text", ["= a b\n## ##\n##", "= a\n#x", "= a\n##\n#", "= a a\n# #", "= a\n" + "#\n" * 14, ""]
)
def test_a_bad_picture_is_refused_by_name(tmp_path, text):
    (tmp_path / "bad.txt").write_text(text)
    with pytest.raises(UserError, match=r"bad\.txt"):
        read_glyphs(tmp_path / "bad.txt")
