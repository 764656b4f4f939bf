"""One agent's PPO: an actor, a critic and their optimiser."""

from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

from ....envs.agents.contract import State
from ..independent import Student
from ..mlp import NetworkPolicy, forward, initial_layers
from ..networks import anticipated
from ..observations import Observations
from ..parameters import Parameters, training
from ..transitions import Transitions
from . import losses
from .advantages import gae, pr2_estimates

if TYPE_CHECKING:
    from . import IPPO

_BLOCK = 512


class PPOStudent(Student):
    def __init__(
        self,
        settings: "IPPO",
        obs_size: int,
        action_count: int,
        replies: int,
        rng: np.random.Generator,
    ) -> None:
        self._settings, self._replies = settings, replies
        actor = initial_layers([obs_size, *settings.hidden, action_count], 0.01, rng)
        # PR2 favours high values, so it must not start with some that are high by chance.
        values, gain = (action_count * replies, 0.01) if settings.pr2 else (1, 1.0)
        critic = initial_layers([obs_size, *settings.hidden, values], gain, rng)
        self._parameters = Parameters(actor + critic)
        tensors = self._parameters.tensors
        self._actor, self._critic = tensors[: len(actor)], tensors[len(actor) :]
        self._policy = NetworkPolicy(self._parameters.arrays[: len(actor)])

    def explore(self, obs: np.ndarray, mask: np.ndarray, progress: float) -> np.ndarray:
        return self._policy.probabilities(obs, mask)

    @training()
    def learn(
        self, transitions: Transitions, progress: float, rng: np.random.Generator
    ) -> dict[str, float]:
        settings, data = self._settings, transitions
        observations = Observations(data.observations)
        with torch.no_grad():
            fixed = self._estimates(data, observations)
        count, mask = len(data.action), data.mask.T.copy()
        played = data.action * self._replies + data.reply
        figures = []
        for _ in range(settings.epochs):
            for batch in np.array_split(rng.permutation(count), min(settings.minibatches, count)):
                if settings.pr2:
                    *body, weights, biases = self._critic
                    obs, entry = data.obs[batch], torch.from_numpy(played[batch])
                    logits, features = observations.outputs([self._actor, body], obs)
                    # Of what may be thousands of joint actions, only the played one is needed.
                    value = (features.tanh() * weights.index_select(1, entry)).sum(0)
                    value = value + biases.index_select(0, entry)
                else:
                    networks = [self._actor, self._critic]
                    logits, values = observations.outputs(networks, data.obs[batch])
                    value = values[0]
                arrays = mask.take(batch, 1), data.action[batch], *fixed.take(batch, 1)
                loss, parts = self._loss(logits, value, *map(torch.from_numpy, arrays))
                self._parameters.descend(loss, settings.rate(progress), settings.max_grad_norm)
                figures.append(parts)
        return {key: sum(parts[key] for parts in figures) / len(figures) for key in figures[0]}

    def _estimates(self, data: Transitions, observations: Observations) -> np.ndarray:
        """(5, M): what stays fixed over the epochs, in the order that `_loss` takes it."""
        settings, everything = self._settings, np.arange(len(data.observations))
        log_prob, weight = np.log(data.probability), np.ones(len(data.action))
        if settings.cer or settings.pr2:
            logits = observations.outputs([self._actor], everything)[0]
            log_probs = _log_probabilities(logits, data.obs, data.mask)
        if settings.cer:
            # The action was drawn in the real automaton state, not in the one now shown.
            log_prob = log_probs[np.arange(len(weight)), data.action]
            weight = np.exp(log_prob) / data.probability
        if settings.pr2:
            values = self._anticipated(data.observations, data.mask.shape[1])
            next_odds = np.exp(_log_probabilities(logits, data.next_obs, data.next_mask))
            advantage, target = pr2_estimates(
                data, values, np.exp(log_probs), next_odds, settings.gamma
            )
            # PR2's value loss is not clipped, so it never reads an old value.
            return np.array([log_prob, weight, advantage, target, target], np.float32)
        values = observations.outputs([self._critic], everything)[0][0].numpy()
        old_value = values[data.obs]
        advantage, correction = gae(
            data.following,
            data.reward,
            old_value,
            values[data.next_obs],
            data.terminated,
            weight,
            settings.gamma,
            settings.gae_lambda,
        )
        target = old_value + correction.astype(np.float32)
        return np.array([log_prob, weight, advantage, old_value, target], np.float32)

    def _anticipated(self, obs: np.ndarray, action_count: int) -> np.ndarray:
        """(len(obs), A), a block at a time, since there may be thousands of joint actions."""
        critic = self._parameters.arrays[len(self._actor) :]
        temperature = self._settings.pr2_temperature
        blocks = (obs[first : first + _BLOCK] for first in range(0, len(obs), _BLOCK))
        joint = (forward(critic, block, np.tanh) for block in blocks)
        return np.concatenate([anticipated(values, action_count, temperature) for values in joint])

    def _loss(
        self,
        logits: Tensor,
        value: Tensor,
        mask: Tensor,
        action: Tensor,
        old_log_prob: Tensor,
        weight: Tensor,
        advantage: Tensor,
        old_value: Tensor,
        target: Tensor,
    ) -> tuple[Tensor, dict[str, float]]:
        settings = self._settings
        log_probs = losses.log_probabilities(logits, mask)
        log_prob = log_probs.gather(0, action[None])[0]
        policy_loss = losses.policy_loss(
            log_prob, old_log_prob, weight * losses.standardised(advantage), settings.clip
        )
        if settings.pr2:
            value_loss = 0.5 * (value - target).square().mean()
        else:
            value_loss = losses.value_loss(value, old_value, target, settings.clip)
        entropy = losses.entropy(log_probs)
        loss = policy_loss + settings.value_weight * value_loss - settings.entropy_weight * entropy
        parts = {"policy_loss": policy_loss, "value_loss": value_loss, "entropy": entropy}
        return loss, {name: part.item() for name, part in parts.items()}

    def policy(self) -> NetworkPolicy:
        return self._policy

    def state(self) -> State:
        return self._parameters.state()

    def restore(self, state: State) -> None:
        self._parameters.restore(state)


def _log_probabilities(logits: Tensor, obs: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """(M, A), from the (A, distinct observations) `logits`."""
    return losses.log_probabilities(logits[:, obs], torch.tensor(mask.T)).T.numpy()
