"""Every hand-written slope, against PyTorch's autograd on the textbook formula."""

import math

import numpy as np
import pytest
import torch
from gymnasium import spaces
from helpers import benchmark
from torch.distributions import Categorical as Choice
from torch.distributions import Normal

from rlbench.runners.config.named import built_in_algorithm
from rlbench.runners.learners.actors import losses
from rlbench.runners.learners.actors.heads import Categorical, Factored, Gaussian
from rlbench.runners.learners.ippo.pr2 import played_values
from rlbench.runners.learners.iql import gru
from rlbench.runners.learners.neural import autograd, mlp
from rlbench.runners.learners.neural.inputs import Dense, Sparse, inputs_of
from rlbench.runners.learners.neural.minibatch import Minibatch
from rlbench.runners.learners.neural.tanh import activate


@pytest.fixture
def normal():
    rng = np.random.default_rng(0)
    return lambda *shape: rng.normal(size=shape).astype(np.float32)


def leaves(*arrays):
    return [torch.tensor(array, requires_grad=True) for array in arrays]


def assert_slopes(ours, loss, theirs):
    for mine, expected in zip(ours, torch.autograd.grad(loss, theirs), strict=True):
        assert mine.dtype == np.float32
        assert mine.reshape(expected.shape) == pytest.approx(expected.numpy(), rel=1e-3, abs=2e-5)


def test_tanh():
    inputs = np.float32([*np.linspace(-12, 12, 200_001), 1e-20, 1e30, -np.inf, np.nan])
    found = inputs[None].copy()
    activate(found, np.zeros_like(inputs))
    np.testing.assert_allclose(found[0], np.tanh(inputs.astype(float)), rtol=5e-7)


@pytest.mark.parametrize("sizes", [(30, 3), (30, 8, 1), (30, 70, 1, 9, 5)])
@pytest.mark.parametrize(("share", "form"), [(0, Sparse), (0.1, Sparse), (1, Dense)])
def test_the_compiled_passes(sizes, share, form, normal):
    rng = np.random.default_rng(0)
    rows = normal(30) + np.abs(normal(20, 30)) * (rng.random((20, 30)) < share)
    layers = [0.3 * normal(*layer.shape) for layer in mlp.initial_layers(sizes, 1, rng)]
    obs, slopes = rng.integers(15, size=40), normal(40, sizes[-1])
    inputs = inputs_of(rows)
    assert isinstance(inputs, form)
    assert (inputs.array() == rows).all()
    outputs, backward = Minibatch(mlp.passes, inputs, obs).through(layers)
    expected, their_backward = autograd.passes("cpu", layers, Dense(rows[obs]))
    assert outputs == pytest.approx(expected, abs=1e-5)
    for ours, theirs in zip(backward(slopes), their_backward(slopes), strict=True):
        assert ours == pytest.approx(theirs, abs=1e-4)


def test_ppo_losses_by_hand():
    ratio, advantage = np.float32([2, 2, 0.5, 0.5]), np.float32([1, -1, 1, -1])
    loss, _ = losses.policy_loss(np.log(ratio), 0 * ratio, advantage, 0.2, math.inf)
    assert loss == pytest.approx(-(1.2 - 2 + 0.5 - 0.8) / 4)
    error, _ = losses.value_loss(*np.float32([[1, -1], [0, 0], [1, 1]]), 0.2)
    assert error == pytest.approx((0.8**2 + 2**2) / 4)
    assert losses.standardised(np.float32([1, 5])).tolist() == [-1, 1]


@pytest.mark.parametrize("dual_clip", [math.inf, 3.0])
def test_the_slopes_of_the_losses(dual_clip, normal):
    new, old, other = normal(3, 200)
    now, before, third = leaves(new, old, other)
    ratio = (now - before).exp().clamp(max=dual_clip)
    surrogate = -torch.minimum(ratio * third, ratio.clamp(0.8, 1.2) * third).mean()
    loss, slopes = losses.policy_loss(new, old, other, 0.2, dual_clip)
    assert loss == pytest.approx(surrogate.item(), rel=1e-5)
    assert_slopes([slopes], surrogate, [now])
    held = before + (now - before).clamp(-0.5, 0.5)
    error = 0.5 * torch.maximum((now - third) ** 2, (held - third) ** 2).mean()
    loss, slopes = losses.value_loss(new, old, other, 0.5)
    assert loss == pytest.approx(error.item(), rel=1e-5)
    assert_slopes([slopes], error, [now])


@pytest.mark.parametrize(
    "head",
    [Categorical(5), Factored(spaces.MultiDiscrete([2, 3])), Gaussian(spaces.Box(-2, 6, (3,)))],
)
def test_likelihoods(head, normal):
    outputs, log_std, slopes = 3 * normal(50, head.outputs), normal(head.spreads), normal(50)
    mask = normal(50, head.mask_width) > 0
    mask[:, -1:] = True
    draw, odds = head.draw(outputs, log_std, mask, np.random.default_rng(1))
    (logits, spreads), drawn = leaves(outputs, log_std), torch.tensor(draw).reshape(50, -1)
    if head.spreads:
        parts = [Normal(logits[:, k], spreads[k].exp()) for k in range(3)]
    elif head.mask_width:
        parts = [Choice(logits=logits.masked_fill(torch.tensor(~mask), -math.inf))]
    else:
        parts = [Choice(logits=logits[:, part]) for part in head.parts]
    log_prob = sum(part.log_prob(drawn[:, k]) for k, part in enumerate(parts))
    entropy = sum(part.entropy() for part in parts).mean()
    constant = head.spreads * math.log(2 * math.pi) / 2
    found = head.likelihood(outputs, log_std, mask, draw)
    assert found.log_prob == pytest.approx(log_prob.detach().numpy() + constant, abs=1e-4)
    assert found.log_prob == pytest.approx(np.log(odds), abs=1e-4)
    assert found.entropy == pytest.approx(entropy.item() - constant - head.spreads / 2, abs=1e-5)
    loss = log_prob @ torch.tensor(slopes) + 7 * entropy + 0 * spreads.sum()
    assert_slopes(found.slopes(slopes, 7.0), loss, [logits, spreads])


def test_pr2s_critic_works_out_only_the_played_value(normal):
    layers, rows = [normal(4, 6), normal(6), normal(6, 9), normal(9)], normal(10, 4)
    played, obs, slopes = np.arange(30) % 7, np.arange(30) % 10, normal(30, 1)
    values, backward = played_values(layers, Minibatch(mlp.passes, Dense(rows), obs), played)
    a, b, c, d = theirs = leaves(*layers)
    expected = ((torch.tensor(rows[obs]) @ a + b).tanh() @ c + d)[range(30), played]
    assert values.ravel() == pytest.approx(expected.detach().numpy(), abs=1e-5)
    assert_slopes(backward(slopes), expected @ torch.tensor(slopes.ravel()), theirs)


@pytest.mark.parametrize("passes", [mlp.passes, lambda *given: autograd.passes("cpu", *given)])
def test_the_gru_agrees_with_pytorchs(passes, normal):
    layers = [normal(*x.shape) for x in gru.initial_gru([3, 4, 2], 1, np.random.default_rng(0))]
    obs, start, slopes = normal(5, 2, 3), normal(2, 4), normal(8, 2)
    *cell, head, offsets = theirs = leaves(*layers)
    names = ("weight_ih_l0", "bias_ih_l0", "weight_hh_l0", "bias_hh_l0")
    weights = {name: tensor.t() for name, tensor in zip(names, cell, strict=True)}

    def memories(first):
        given = torch.tensor(obs), torch.tensor(first[None])
        return torch.func.functional_call(torch.nn.GRU(3, 4), weights, given)[0]

    expected = (memories(start) @ head + offsets).reshape(10, 2)
    outputs, backward = gru.unroll(passes, layers, Dense(obs.reshape(10, 3)), start)
    assert outputs == pytest.approx(expected.detach().numpy(), abs=1e-5)
    assert_slopes(backward(slopes), (expected[:8] * torch.tensor(slopes)).sum(), theirs)
    first = memories(start)[0].detach().numpy()
    assert gru.remember(layers, obs[0], start) == pytest.approx(first, abs=1e-5)
    padded, known = np.concatenate([obs[:2], obs]), np.arange(7)[:, None] >= [2, 2]
    recalled = gru.recall(passes, layers, Dense(padded.reshape(14, 3)), known)
    assert recalled == pytest.approx(memories(0 * start)[-1].detach().numpy(), abs=1e-5)


@pytest.mark.parametrize(
    ("name", "task"), [("ippo", "coin_game"), ("iql", "coin_game"), ("grpo", "beer")]
)
def test_an_update_ends_at_the_same_weights_with_plain_pytorch(name, task):
    def weights(updates, **settings):
        algorithm = built_in_algorithm(name).model_copy(update=settings)
        learner = algorithm.learner(benchmark(task), 10**6, np.random.default_rng(0))
        for _ in range(updates):
            learner.update()
        return np.concatenate(learner.policies()[0].state()["layers"], axis=None)

    compiled = weights(1)
    assert np.abs(compiled - weights(0)).mean() > 1e-3
    assert np.abs(compiled - weights(1, compiled=False)).mean() < 1e-5
