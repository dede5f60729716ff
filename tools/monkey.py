"""Press buttons at random, with holds, chords, long idles and power cuts, and watch for faults."""

import argparse
import random
import sys
from collections import Counter

from engine.rules.match import Match
from sim.buttons import BUTTONS
from tools.player import ROUTES, Player, StalledError

BOARDS = ("pybadge", "pybadge-lc", "edgebadge", "pygamer")
# An even mix undoes and pauses too often to finish a deal, so the monkey has moods.
MOODS = (
    list(BUTTONS),
    ["A"] * 30 + ["LEFT", "RIGHT"] * 3 + ["SELECT"],
    ["A"] * 40 + list(BUTTONS),
    ["A", "A", "DOWN", "DOWN", "UP", "B", "START"],
    ["A", "UP", "UP", "UP", "B", "LEFT"],
)


def rampage(seed: int, presses: int) -> Counter[str]:
    """One handheld's life. Returns how many presses each screen got, and raises on a fault."""
    chance = random.Random(seed)
    seen: Counter[str] = Counter()
    nvm = None
    while seen.total() < presses:
        held = chance.sample(BUTTONS, chance.choice((0, 0, 1, 2)))
        board = BOARDS[seed % len(BOARDS)]
        with Player(seed=chance.getrandbits(16), nvm=nvm, board=board, held=held) as player:
            player.wait(chance.randrange(1500))
            for button in held:
                player.release(button)
            cut = chance.random() < 0.1
            if cut:
                player.cut_next_write(chance.choice(("before", "erased", "partial", "complete")))
            stop_at = min(presses, seen.total() + chance.choice((10, 60, 300, 1200)))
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


def _check(player: Player, cut: bool) -> None:
    player.wait_until(lambda: not player.running or player.at_rest)
    if player.failed or not (player.running or cut):
        raise AssertionError(f"the game crashed\n{player.console[-3000:]}")
    if not player.running:
        return
    if player.at == "Table" and not player.screen.choosing:
        raise StalledError("the table neither moves nor waits for the player")
    if player.nvm_writes:
        record = player.modules["engine.save"].decode(player.nvm)
        match = Match(record.seed)
        for move in record.moves:
            match.play(move)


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
