"""What a player sees and hears, read from the pixels and the speaker."""

import numpy as np

from tools.art import SOURCES, read_glyphs

GLYPHS = read_glyphs(SOURCES / "text.txt")
INKS = ("PAPER", "GOLD", "MINT", "PINK", "MUTED", "SKY", "PANEL")


def colour_of(badge, words, box=None):
    """The colour in which this line stands on the screen, or in that box of it, if it does."""
    lit = np.zeros((9, sum(len(GLYPHS[letter][0]) + 1 for letter in words) - 1), bool)
    left = 0
    for letter in words:
        rows = np.array([[mark == "#" for mark in row] for row in GLYPHS[letter]])
        lit[: len(rows), left : left + rows.shape[1]] = rows
        left += rows.shape[1] + 1
    lit = lit[: lit.nonzero()[0].max() + 1]
    picture = badge.screenshot().crop(box)
    pixels = np.array(picture, int) @ (1 << 16, 1 << 8, 1)
    if lit.shape[1] > pixels.shape[1]:
        return None
    places = np.lib.stride_tricks.sliding_window_view(pixels, lit.shape)
    inks = places[(..., *np.argwhere(lit)[0])]
    ys, xs = (inks != places[(..., *np.argwhere(~lit)[0])]).nonzero()
    for (y, x), wanted in np.ndenumerate(lit):
        fits = (places[ys, xs, y, x] == inks[ys, xs]) == wanted
        ys, xs = ys[fits], xs[fits]
        if not len(ys):
            return None
    return tuple(int(inks[ys[0], xs[0]]).to_bytes(3, "big"))


def shows(badge, text, box=None):
    """Each | starts another line."""
    return all(colour_of(badge, line, box) for line in text.split("|"))


def shows_sentence(badge, sentence):
    """On one line, or broken anywhere over two."""
    breaks = [at for at, letter in enumerate(sentence) if letter == " "]
    forms = [sentence] + [sentence[:at] + "|" + sentence[at + 1 :] for at in breaks]
    return any(shows(badge, form) for form in forms)


def ink_of(player, words, box=None):
    """The name in engine.art of this line's colour, or None if it does not show."""
    colour, art = colour_of(player, words, box), player.modules["engine.art"]

    def distance(name):
        ink = art.COLOURS[getattr(art, name)].to_bytes(3, "big")
        return sum(abs(one - other) for one, other in zip(ink, colour, strict=True))

    return colour and min(INKS, key=distance)


def tunes(badge):
    return [bytes(note.pitch for note in played.notes) for played in badge.sounds]
