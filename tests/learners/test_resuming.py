import subprocess
import sys

import numpy as np
import pytest
from helpers import ALGORITHMS, FEW_EPISODES, outcome, train_one, train_partly

from rlbench.runners.store import tensors

FAMILIES = ("ippo", "iql", "nashq", "q_learning")
NAMES = [name for name in ALGORITHMS if any(family in name for family in FAMILIES)]
RECURRENT = ("algorithm.recurrent=true", "algorithm.window=3", "algorithm.burn_in=2")


def small(name, task):
    overrides = [f"benchmark={task}", f"algorithm={name}", "steps=640", "evaluation.points=2"]
    overrides += ["algorithm.envs=16", "algorithm.rollout_length=5", *FEW_EPISODES]
    if "iql" in name:
        # The buffer overflows, and the stop falls between two copies to the target network.
        overrides += ["algorithm.replay_size=200", "algorithm.batches=3", "algorithm.batch_size=32"]
    return [*overrides, "algorithm.epochs=1"] if "ippo" in name else overrides


@pytest.mark.parametrize(
    "overrides",
    [
        *(small(name, "stag_hunt" if "nashq" in name else "classic_2") for name in NAMES),
        small("q_learning", "tictactoe"),
        [*small("iql", "tictactoe"), *RECURRENT],
        [*small("pr2_iql_cer", "classic_3"), *RECURRENT],
    ],
    ids=[*NAMES, "turns", "recurrent", "recurrent_pr2_cer"],
)
def test_a_resumed_run_is_bit_identical(overrides):
    unbroken = train_one(*overrides, exports="unbroken")
    train_partly(*overrides, updates=4)
    assert outcome(train_one(*overrides)) == outcome(unbroken)


@pytest.mark.parametrize("name", ["iql", "nashq_cer"])
def test_a_child_starts_from_its_parents_policy_without_its_replay(name):
    parent = train_one(*small(name, "stag_hunt"))
    final = (parent / "checkpoints/final.safetensors").read_bytes()
    assert b"next_mask" not in final
    before, after = (
        tensors.decode((run / "policy.safetensors").read_bytes())
        for run in (parent, train_one(f"init_from={parent}", "steps=0"))
    )
    np.testing.assert_equal(after, before)


def test_training_and_playing_do_not_import_pytorch():
    for name, extra in [("pr2_iql", ()), ("iql", RECURRENT), ("pr2_ippo", ()), ("nashq", ())]:
        train_one(*small(name, "stag_hunt"), *extra)
    script = """
import sys, pathlib, numpy as np, rlbench
for run in pathlib.Path("exports").glob("*/*/*/seed_0"):
    policy = rlbench.load_policy(run)["player_0"]
    obs, mask = np.zeros((1, 8), "f"), np.array([[False, True]])
    print(*policy.act(obs, mask, policy.blank_memory(1), np.random.default_rng(0))[0])
print(rlbench.train(benchmark="stag_hunt", algorithm="ippo", steps=1)[0].steps)
print("torch" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == ["1"] * 4 + ["4096", "False"]
