"""Where the cursor starts on a lead: never on what the strategy pages forbid, if it can help it."""

import pytest
from test_coach import endgame

from engine.play.choices import harmless_card
from engine.rules.cards import move_name


@pytest.mark.parametrize(
    ("hand", "start"),
    [
        ("KC 9S 3H", "9S"),
        ("3C KC AD", "AD"),
        ("3C KC 3H", "3C"),
        ("KC 3H JH", "3H"),
        ("KC 6D JH", "6D"),
        ("JC KC JH", "KC"),
        ("2C TC JC KC 3H", "KC"),  # no -5 is left to be unloaded under it
    ],
)
def test_the_cursor_starts_on_the_lead_that_risks_least(hand, start):
    assert move_name(harmless_card(endgame(hand, "4D"))) == start
