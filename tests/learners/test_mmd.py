import numpy as np
import pytest
from helpers import ROOT, train_one

import rlbench
from rlbench.runners.learners.mmd.learner import mirror_step


def test_a_step_by_hand_and_its_fixed_point():
    values, magnet = np.array([1.0, 0.0]), np.array([0.0, 2.0])
    assert mirror_step(np.array([1.0, 1.0]), values, magnet, 2, 0.5).tolist() == [1.5, 1.5]
    resting = magnet + values / 0.5
    assert mirror_step(resting, values, magnet, 2, 0.5) == pytest.approx(resting)


@pytest.mark.parametrize("name", ["stag_hunt", "classic_2", "capture_2", "tictactoe"])
def test_it_finds_an_equilibrium(name):
    (report,) = rlbench.verify("nashconv", train_one(benchmark=name, algorithm="mmd"))
    assert report.nashconv < 0.02
    # Cooperation; then what natural policy gradient finds in pursuit; then a draw.
    expected = {"stag_hunt": 1, "classic_2": 0.12, "capture_2": 0.131, "tictactoe": 0}[name]
    assert report.agents["player_0"].value == pytest.approx(expected, abs=0.015)


def test_it_mixes_in_matching_pennies_where_plain_gradients_cycle():
    own = ROOT / "examples/own_benchmark"
    run = train_one("algorithm.lr=0.2", benchmark="pennies", algorithm="mmd", config_dir=own)
    for policy in rlbench.load_policy(run, config_dir=own).values():
        odds = policy.probabilities(np.ones((1, 1), np.float32), np.ones((1, 2), bool))
        assert odds[0] == pytest.approx([0.5, 0.5], abs=0.01)
