"""Train master's network, or the coach's. With no options it rebuilds the shipped file."""

import argparse
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from engine.ai import features
from engine.ai.network import COACH_FILE, FOLDER, MASTER_FILE, PARTS, WIDTH
from tools.train import critic, forecast, selfplay
from tools.train.export import as_floats, weights_file
from tools.train.jit import ROOT, Floats
from tools.train.layers import climb, new_network
from tools.train.passes import new_pass
from twotenjack.errors import UserError
from twotenjack.paths import user_path

MOST_DEALS = 1_000_000_000
BATCH = 64  # deals in a step
CHECKPOINT_STEPS = 1000
CRITIC_WIDTH = 128
# Each rate is for the table, then for the layers after it. All fall to 0 over the run.
PLAYER_RATES = (0.004, 0.0008)
CRITIC_RATES = (0.003, 0.0006)
DECAY = 0.01
FIRST_HEAT, LAST_HEAT = 0.25, 0.03


class Run:
    """Master's training. Its seed and its length decide everything, however often it is stopped."""

    DEALS = 4_000_000
    OUTPUTS = 2
    FILE = Path(FOLDER, MASTER_FILE)

    def __init__(self, seed: int, deals: int) -> None:
        self.seed = seed
        self.steps = -(-deals // BATCH)
        self.step = 0
        random, outputs = np.random.default_rng(seed), self.OUTPUTS
        self.player = _with_optimiser(new_network(features.ROWS, WIDTH, outputs, random))
        self.judge = _with_optimiser(new_network(critic.ROWS, CRITIC_WIDTH, outputs, random))
        self.passes = new_pass(WIDTH, outputs), new_pass(CRITIC_WIDTH, outputs)

    def advance(self) -> float:
        """Take one step, and return the critic's mean square error in it."""
        ahead = 1 - self.step / self.steps
        self.step += 1
        selfplay.seed(int(np.random.SeedSequence((self.seed, self.step)).generate_state(1)[0]))
        error = self.learn(ahead)
        for state, rows, (table, dense) in (
            (self.player, features.ROWS, PLAYER_RATES),
            (self.judge, critic.ROWS, CRITIC_RATES),
        ):
            climb(state, rows, table * ahead, dense * ahead, DECAY, self.step)
        return error

    def learn(self, ahead: float) -> float:
        """Play one step's deals, with this share of the run still to come."""
        heat = LAST_HEAT + (FIRST_HEAT - LAST_HEAT) * ahead
        return selfplay.learn(self.player, self.judge, *self.passes, BATCH, heat)

    def save(self, path: Path) -> None:
        draft = path.with_name(path.name + ".new")
        with draft.open("wb") as file:
            counts = (self.seed, self.steps, self.step)
            np.savez(file, counts=counts, player=self.player, judge=self.judge)
        draft.replace(path)

    def restore(self, path: Path) -> None:
        try:
            with path.open("rb") as file, np.load(file) as saved:
                seed, steps, step = saved["counts"].tolist()
                player, judge = saved["player"], saved["judge"]
        except (OSError, ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile):
            raise UserError(f"{path} is not a whole checkpoint. Leave out --resume") from None
        ours = (self.seed, self.steps, self.player.shape, self.judge.shape)
        if (seed, steps, player.shape, judge.shape) != ours:
            raise UserError(f"{path} has another seed, length or network. Leave out --resume")
        self.step, self.player, self.judge = step, player, judge


class CoachRun(Run):
    """The coach's training, in which the shipped master plays both seats."""

    DEALS = 900_000
    OUTPUTS = PARTS
    FILE = Path(FOLDER, COACH_FILE)

    def __init__(self, seed: int, deals: int) -> None:
        super().__init__(seed, deals)
        self.master = as_floats(Run.FILE.read_bytes())
        self.mind = new_pass(WIDTH, Run.OUTPUTS)._replace(rows=self.passes[0].rows)

    def learn(self, ahead: float) -> float:
        passes = (*self.passes, self.mind)
        return forecast.learn(self.player, self.judge, self.master, passes, BATCH)


RUNS = {"master": Run, "coach": CoachRun}


def _with_optimiser(net: Floats) -> Floats:
    return np.stack([net, *np.zeros((3, *net.shape), np.float32)])


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dev.py train", description=__doc__, allow_abbrev=False)
    parser.add_argument("network", nargs="?", type=str.lower, choices=RUNS, default="master")
    parser.add_argument("--deals", type=int, help="default: as many as the shipped file had")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--out", type=user_path, help="default: its file in engine/ai")
    parser.add_argument(
        "--checkpoints",
        type=user_path,
        default=ROOT / ".cache" / "train",
        metavar="DIR",
        help="default: .cache/train",
    )
    parser.add_argument("--resume", action="store_true", help="go on from the last checkpoint")
    args = parser.parse_args(argv)
    args.out = args.out or RUNS[args.network].FILE
    if args.deals is None:
        args.deals = RUNS[args.network].DEALS
    if not 1 <= args.deals <= MOST_DEALS:
        parser.error(f"--deals must be from 1 to {MOST_DEALS}, not {args.deals}")
    if not 0 <= args.seed < 1 << 32:
        parser.error(f"--seed must be from 0 to {(1 << 32) - 1}, not {args.seed}")
    if args.out.is_dir() or not args.out.parent.is_dir():
        parser.error(f"--out must name a file in a folder that exists, not {args.out}")
    try:
        _train(args)
    except (UserError, OSError) as error:
        print(f"train: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("train: stopped. Add --resume to go on from the last checkpoint", file=sys.stderr)
        return 130
    print(f"wrote {args.out}")
    return 0


def _train(args: argparse.Namespace) -> None:
    run = RUNS[args.network](args.seed, args.deals)
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoint = args.checkpoints / f"{args.network}-seed-{args.seed}-deals-{args.deals}.npz"
    if args.resume:
        run.restore(checkpoint)
    interval = 0.5 if sys.stderr.isatty() else 30  # a log needs few lines
    done, total = run.step * BATCH, run.steps * BATCH
    with tqdm(
        initial=done, total=total, unit=" deals", mininterval=interval, maxinterval=60
    ) as bar:
        while run.step < run.steps:
            bar.set_postfix_str(f"critic's error {run.advance() ** 0.5:.2f}", refresh=False)
            bar.update(BATCH)
            if run.step % CHECKPOINT_STEPS == 0 or run.step == run.steps:
                run.save(checkpoint)
    draft = args.out.with_name(args.out.name + ".new")
    draft.write_bytes(weights_file(run.player[0]))
    draft.replace(args.out)


if __name__ == "__main__":
    sys.exit(main())
