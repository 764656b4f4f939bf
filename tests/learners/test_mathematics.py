import numpy as np
import pytest
import torch
from helpers import softmax_policy
from hypothesis import given
from hypothesis import strategies as st

from rlbench.envs.seeds import Purpose, episode_seeds, stream
from rlbench.runners.learners.ippo.advantages import gae
from rlbench.runners.learners.neural.adam import adam_step
from rlbench.runners.learners.neural.mlp import initial_layers
from rlbench.runners.learners.q_learning.student import q_updates
from rlbench.runners.learners.q_learning.table import QTable
from rlbench.runners.learners.transitions import successors
from rlbench.runners.rows import RowIndex, digest


def test_gae_by_hand():
    # Environment 0 is cut by a time limit and starts again; environment 1 terminates.
    env, ended = np.array([0, 1, 0, 1, 0]), np.array([False, False, True, True, False])
    advantage, correction = gae(
        following=successors(env, ended),
        reward=np.array([1.0, 0, 2, 3, 8]),
        value=np.array([1, 2, 4, 2, 1], np.float32),
        next_value=np.array([4, 2, 8, 99, 2], np.float32),
        terminated=np.array([False, False, False, True, False]),
        weight=np.ones(5),
        gamma=0.5,
        gae_lambda=0.5,
    )
    assert advantage.tolist() == correction.tolist() == [2 + 0.25 * 2, -1 + 0.25 * 1, 2, 1, 8]


def test_q_updates_by_hand():
    values = np.array([[0.0, 0.0], [4.0, 100.0]])
    error = q_updates(
        values,
        row=np.array([0, 0], np.int32),
        action=np.array([0, 1]),
        reward=np.array([1.0, 1.0]),
        next_row=np.array([1, 1], np.int32),
        next_mask=np.array([[True, False]] * 2),
        terminated=np.array([False, True]),
        rate=0.5,
        gamma=0.5,
    )
    assert (values[0].tolist(), error) == ([1.5, 0.5], 2)


def test_the_table_splits_ties_and_respects_masks():
    obs = np.array([[1], [1], [2]], np.float32)
    table = QTable(digest(obs[:1]), np.array([[1.0, 1.0, 5.0]]))
    mask = np.array([[1, 1, 1], [1, 1, 0], [0, 1, 1]], bool)
    assert table.probabilities(obs, mask).tolist() == [[0, 0, 1], [0.5, 0.5, 0], [0, 0.5, 0.5]]
    assert table.probabilities(obs, mask, 0.3)[0] == pytest.approx([0.1, 0.1, 0.8])


def test_the_digest_that_stored_tables_depend_on_is_fixed():
    def scramble(bits):
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
            bits = (bits ^ bits >> shift) * factor % 2**64
        return bits ^ bits >> 31

    one = 0x3F800000
    expected = [scramble(one * (scramble(3 + family) | 1) % 2**64) for family in range(2)]
    assert digest(np.array([[0, 1]], np.float32)).view(np.uint64).tolist() == [expected]


def test_adam_agrees_with_pytorch():
    rng = np.random.default_rng(0)
    ours, moments = rng.normal(size=50).astype(np.float32), np.zeros((2, 50), np.float32)
    theirs = torch.tensor(ours, requires_grad=True)
    optimiser = torch.optim.Adam([theirs], lr=0.01, eps=1e-5)
    for count in range(1, 30):
        theirs.grad = torch.tensor(rng.normal(size=50).astype(np.float32))
        adam_step(ours, moments, theirs.grad.numpy(), count, 0.01)
        optimiser.step()
    assert ours == pytest.approx(theirs.detach().numpy(), abs=1e-5)


def test_a_policy_plays_the_network_that_was_trained():
    rng = np.random.default_rng(0)
    layers, obs = initial_layers([4, 8, 3], 1, rng), rng.normal(size=(6, 4)).astype(np.float32)
    mask = np.array([[True, False, True]] * 6)
    odds = np.exp(np.tanh(obs @ layers[0] + layers[1]) @ layers[2] + layers[3]) * mask
    expected = odds / odds.sum(axis=1, keepdims=True)
    assert softmax_policy(layers).probabilities(obs, mask) == pytest.approx(expected, abs=1e-6)
    assert layers[0] @ layers[0].T == pytest.approx(2 * np.eye(4), abs=1e-5)


@given(st.lists(st.lists(st.tuples(st.integers(-3, 3), st.integers(0, 5)), max_size=30)))
def test_a_row_index_behaves_like_a_dict(batches):
    index, expected = RowIndex(2, np.int32), {}
    for batch in batches:
        rows = np.array(batch, np.int32).reshape(-1, 2)
        assert index.find(rows).tolist() == [expected.get(row, -1) for row in batch]
        assert index.add(rows).tolist() == [
            expected.setdefault(row, len(expected)) for row in batch
        ]
    assert list(map(tuple, index.rows.tolist())) == list(expected)


def test_no_two_seeds_or_purposes_share_an_episode():
    drawn = [
        episode_seeds(stream(seed, purpose), 1000, purpose)
        for seed in range(20)
        for purpose in Purpose
    ]
    assert len(np.unique(drawn)) == 80_000
