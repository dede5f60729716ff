"""Press buttons at random, with holds, chords, idles, reloads and power cuts, to find faults."""

import argparse
import random
import sys
from collections import Counter

from engine.rules.match import Match, dealt
from engine.save import games, history
from engine.save.reading import read_save
from engine.save.sections import MATCH, ONE_DEAL, PUZZLES, SETTINGS, STATS, Sections
from sim.buttons import BUTTONS
from tools.player import ROUTES, Player, StalledError, lived_in
from tools.tour import positions

BOARDS = ("pybadge", "pybadge-lc", "edgebadge", "pygamer")

# An even mix undoes and pauses too often to finish a deal, so the monkey has moods.
MOODS = (
    list(BUTTONS),
    ["A"] * 30 + ["LEFT", "RIGHT"] * 3 + ["SELECT"],
    ["A"] * 40 + list(BUTTONS),
    ["A"] * 12 + ["DOWN", "DOWN", "LEFT"],
    ["A", "A", "DOWN", "DOWN", "UP", "B", "START"],
    ["A", "UP", "UP", "UP", "B", "LEFT"],
)


def rampage(seed: int, presses: int) -> Counter[str]:
    """One handheld's life. Returns how many presses each screen got, and raises on a fault."""
    chance = random.Random(seed)
    seen: Counter[str] = Counter()
    nvm = None
    while seen.total() < presses:
        if seen and chance.random() < 0.3:  # a save is restored, to get to the rarer moments
            match = chance.choice(list(positions().values()))
            nvm = lived_in(match, chance.randrange(5), autoplay=chance.random() < 0.5)
        held = chance.sample(BUTTONS, chance.choice((0, 0, 1, 2)))
        board, usb = BOARDS[seed % len(BOARDS)], chance.random() < 0.3
        with Player(
            seed=chance.getrandbits(16), nvm=nvm, board=board, held=held, usb=usb
        ) as player:
            player.wait(chance.randrange(1500))
            for button in held:
                player.release(button)
            cut = chance.random() < 0.1
            if cut:
                player.cut_next_write(chance.choice(("before", "erased", "partial", "complete")))
            stop_at = min(presses, seen.total() + chance.choice((10, 30, 60, 150, 600)))
            while player.running and seen.total() < stop_at:
                mood = chance.choice(MOODS)
                for _ in range(min(chance.randrange(10, 120), stop_at - seen.total())):
                    if player.running:
                        seen[player.route] += 1
                        _act(player, chance, mood)
                _check(player, cut)
            nvm = player.nvm
    return seen


def _act(player: Player, chance: random.Random, mood: list[str]) -> None:
    button, luck = chance.choice(mood), chance.random()
    menu = getattr(player.screen, "menu", None) if player.game.navigator.screens else None
    if menu and menu.labels and chance.random() < 0.4:  # or the lower rows are seldom chosen
        player.tap(*["DOWN"] * chance.randrange(len(menu.labels)))
        button = "A"
    if luck < 0.05:
        player.hold(button, chance.randrange(300, 2500))
    elif luck < 0.1:
        other = chance.choice(BUTTONS)
        for step, which in ((player.press, button), (player.press, other)):
            step(which)
            player.wait(chance.choice((0, 0, 15, 60)))
        player.wait(chance.randrange(20, 600))
        player.release(button)
        player.release(other)
        player.wait(30)
    else:
        player.press(button)
        player.wait(chance.choice((20, 40, 80)))
        player.release(button)
        player.wait(chance.choice((20, 100, 170, 400, 900)))
    if luck > 0.998:
        player.wait(chance.randrange(25_000, 200_000))
    elif luck > 0.995:
        player.battery_volts = chance.uniform(3.2, 4.2)
    elif luck > 0.985 and player.usb:
        player.run(chance.choice(("usb:stall", "usb:read")))
    elif luck > 0.98 and player.usb and player.running:
        _reload(player)


def _reload(player: Player) -> None:
    """A laptop writes to the drive, and the game must come back with all that it had."""
    before = _lasting(player.parts.save)
    player.reload()
    if player.running and _lasting(player.parts.save) != before:
        raise AssertionError(f"a reload made {_lasting(player.parts.save)} of {before}")


def _lasting(save: Sections) -> list[bytes]:
    """What a start leaves as it is. The coach may add to the other sections at once."""
    return [save.get(tag) for tag in (MATCH, ONE_DEAL, SETTINGS, STATS, PUZZLES)]


def _check(player: Player, cut: bool) -> None:
    player.wait_until(lambda: not player.running or player.at_rest)
    if player.failed or not (player.running or cut):
        raise AssertionError(f"the game crashed\n{player.console[-3000:]}")
    if not player.running:
        return
    if player.at == "Table" and not player.choosing:
        raise StalledError("the table neither moves nor waits for the player")
    if player.nvm_writes:  # before then it may hold what a power cut left
        _replay(read_save(player.nvm))


def _replay(save: Sections) -> None:
    """Play every saved move by the rules, which raise at an illegal one."""
    for game in games.unfinished(save):
        match = Match(game.terms)
        for move in game.moves:
            match.play(move)
    for finished in history.last_deals(save):
        deal = dealt(finished.terms.seed, finished.number)
        for move in finished.moves:
            deal.play(move)


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py monkey", description=__doc__)
    parser.add_argument("--presses", type=int, default=100_000, help="in all (default: 100000)")
    parser.add_argument("--seed", type=int, default=0, help="of the first handheld (default: 0)")
    args = parser.parse_args()
    seen: Counter[str] = Counter()
    for seed, done in enumerate(range(0, args.presses, 2500), args.seed):
        try:
            seen += rampage(seed, min(2500, args.presses - done))
        except Exception:
            print(f"\nA fault, with --seed {seed}:", file=sys.stderr)
            raise
        print(f"\r{seen.total():,} presses", end="", file=sys.stderr)
    print("", *(f"{count:>7,} {name}" for name, count in seen.most_common()), sep="\n")
    print("Not reached:", ", ".join(sorted(set(ROUTES.values()) - set(seen) - {"CRASH"})) or "none")
    return 0


if __name__ == "__main__":
    sys.exit(main())
