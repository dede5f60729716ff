import random

import numpy as np
import pytest
from ai_positions import brute_force, positions

from engine.ai import features, finish, network, opponent
from engine.rules.cards import NO_CARD, POINTS
from tools.arena.contest import Contest, interval
from tools.arena.players import Greedy, Level, Player, Random, bits, endgame_margins
from tools.arena.quick import quick_thinking
from tools.train import __main__ as trainer
from tools.train import layers, passes, rules
from tools.train.export import weights_file
from tools.train.jit import entry

start, play, legal, rate = map(entry, (rules.start, rules.play, rules.legal, passes.rate))


def both_ways(count):
    """Each position in the engine, and in the trainer's compiled rules, where seat 0 led first."""
    fast = np.zeros(rules.DEAL_SIZE, np.int64)
    for deal in positions(count):
        if deal.moves:
            play(fast, deal.moves[-1])
        else:
            fast[rules.DECK : rules.MOVES] = list(deal.deck)
            start(fast)
        yield deal, fast


@pytest.fixture(scope="module")
def trained():
    run = trainer.Run(seed=1, deals=8000)
    while run.step < run.steps:
        run.advance()
    return run.player[0]


@pytest.fixture(scope="module")
def exported(trained, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    (folder / network.MASTER_FILE).write_bytes(weights_file(trained))
    (folder / network.COACH_FILE).touch()
    net = network.Network(f"{folder}/")
    with net.master.file, net.coach.file:
        yield net


def test_the_trainers_rules_equal_the_engines():
    for deal, fast in both_ways(200):
        first = deal.leader
        assert fast[rules.TURN] == deal.turn ^ first
        assert fast[rules.MARGIN] == deal.points[first] - deal.points[1 - first]
        assert legal(fast[fast[rules.TURN]], fast[rules.LEAD]) == bits(deal.legal_moves())
        for seat in (0, 1):
            assert fast[seat] == bits(deal.hands[seat ^ first])
            most = fast[rules.MOST + 4 * seat :][:4]
            assert list(most) == list(deal.view(1 - seat ^ first).their_most)


def test_the_trainers_solver_equals_a_brute_force_solve():
    for deal in positions(30):
        if not deal.stock:
            left = sum(POINTS[card] for hand in deal.hands for card in hand)
            left += POINTS[deal.lead] * (deal.lead != NO_CARD)
            expected = {move: 2 * mine - left for move, mine in brute_force(deal).items()}
            assert endgame_margins(deal.view(deal.turn)) == expected


def test_the_trainers_features_and_ratings_equal_the_engines(trained, exported, monkeypatch):
    read = []
    add_rows = exported._add_rows

    def spy(sums):
        read.append(list(exported.rows[1 : 1 + exported.rows[0]]))
        return add_rows(sums)

    monkeypatch.setattr(exported, "_add_rows", spy)
    seen = passes.new_pass(network.WIDTH, 2)
    errors = []
    for deal, fast in both_ways(25):
        if deal.stock:
            moves, turn = deal.legal_moves(), len(deal.moves)
            read.clear()
            ratings = np.array(finish(exported.rate(deal.view(deal.turn), moves)))
            rate(trained, seen, fast, bits(moves))
            lists = seen.rows[turn, [passes.SHARED, *range(len(moves))]]
            assert read == [list(rows[1 : 1 + rows[0]]) for rows in lists]
            assert max(map(max, read)) < features.ROWS
            gaps = ratings[:, :2] / network.POINT - seen.outputs[turn, : len(moves)]
            errors.append(np.ptp(gaps, axis=0).max())
    assert np.mean(errors) < 0.15  # what rounding to whole numbers costs


def test_a_short_run_learns_to_beat_random_play(exported):
    chance = Random(random.Random(1))

    class Pupil(Player):
        def choose(self, view):
            if not view.stock:
                return chance.choose(view)
            return max(finish(exported.rate(view, view.legal_moves())))[2]

    contest = Contest([Pupil()] * 2, [chance] * 2)
    for seed in range(40):
        contest.play_pair(seed, whole_match=False)
    mean, spread = interval(contest.results)
    assert mean > spread


def test_a_short_run_of_the_coach_learns_that_a_five_in_hand_is_likelier_to_be_mine():
    run = trainer.CoachRun(seed=1, deals=6400)
    while run.step < run.steps:
        run.advance()
    seen, shares = passes.new_pass(network.WIDTH, network.PARTS), {True: [], False: []}
    jack = features.FIVES[-1]
    for deal, fast in both_ways(60):
        if deal.stock and deal.lead == NO_CARD and jack not in deal.moves:
            rate(run.player[0], seen, fast, bits(deal.legal_moves()))
            shares[jack in deal.hands[deal.turn]].append(seen.outputs[len(deal.moves), 0, 5])
    assert np.mean(shares[True]) > np.mean(shares[False]) + 0.3


def test_the_slopes_are_the_networks_true_slopes():
    net = layers.new_network(5, 64, 2, np.random.default_rng(1))
    rows, slopes = np.array([2, 1, 3]), np.zeros_like(net)
    first, back, zeros = np.zeros((3, 64), np.float32)
    second = np.zeros(network.SECOND, np.float32)
    outputs, pulls = np.zeros(2, np.float32), np.array([1, -2], np.float32)

    def output():
        layers.add_rows(net, rows, zeros, first)
        layers.forward(net, first, second, outputs)
        return np.dot(outputs, pulls)

    before = output()
    layers.backward(net, slopes, first, second, pulls, back)
    layers.spread(slopes, rows, back)
    nudge = np.random.default_rng(2).normal(0, 1e-4, net.shape).astype(np.float32)
    net += nudge
    assert output() - before == pytest.approx((slopes * nudge).sum(), rel=0.02)


def train(folder, name, *more):
    words = ["--deals", "256", "--checkpoints", str(folder), "--out", str(folder / name), *more]
    return trainer.main(words)


def test_a_seed_gives_the_same_weights_even_after_a_stop(tmp_path, monkeypatch, capsys):
    assert train(tmp_path, "whole") == train(tmp_path, "other", "--seed", "2") == 0
    advance, steps = trainer.Run.advance, []

    def stop_once(run):
        steps.append(run.step)
        if len(steps) == 4:
            raise KeyboardInterrupt
        return advance(run)

    monkeypatch.setattr(trainer, "CHECKPOINT_STEPS", 2)
    monkeypatch.setattr(trainer.Run, "advance", stop_once)
    assert train(tmp_path, "resumed") == 130
    assert "--resume" in capsys.readouterr().err
    assert train(tmp_path, "resumed", "--resume") == 0
    assert steps == [0, 1, 2, 3, 2, 3]
    whole, resumed, other = ((tmp_path / n).read_bytes() for n in ("whole", "resumed", "other"))
    assert whole == resumed != other


@pytest.mark.parametrize("content", [None, b"", b"PK\3\4 cut short", b"text"])
def test_a_bad_checkpoint_gets_a_message(tmp_path, capsys, content):
    if content is not None:
        (tmp_path / "master-seed-1-deals-256.npz").write_bytes(content)
    assert train(tmp_path, "weights", "--resume") == 2
    assert "is not a whole checkpoint" in capsys.readouterr().err


def test_the_shipped_weights_are_far_better_than_greedy():
    contest = Contest([Level(opponent.MASTER)] * 2, [Greedy()] * 2)
    with quick_thinking():
        for seed in range(200):  # with fewer, luck is worth more than the margin over 5
            contest.play_pair(seed, whole_match=False)
    assert interval(contest.results)[0] > 5
    assert contest.endgame_errors == 0 < contest.endgame_choices
