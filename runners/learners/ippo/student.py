"""One agent's PPO: an actor, a critic and their optimiser."""

from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

from ....envs.agents.contract import State
from ....envs.contract import Spec
from ..actors.likelihoods import likelihood, log_probabilities
from ..actors.policy import Actor
from ..actors.scaling import Scaler
from ..independent import Student
from ..mlp import forward, initial_layers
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
    def __init__(self, settings: "IPPO", spec: Spec, agent: int, rng: np.random.Generator) -> None:
        self._settings, self._replies = settings, settings.replies(spec)
        head, inputs = settings.head(spec), spec.obs_sizes[agent]
        actor = settings.first_weights(head, inputs, rng)
        # PR2 favours high values, so it must not start with some that are high by chance.
        values, gain = (head.outputs * self._replies, 0.01) if settings.pr2 else (1, 1.0)
        critic = initial_layers([inputs, *settings.hidden, values], gain, rng)
        self._parameters = Parameters(actor + critic)
        tensors, arrays, split = self._parameters.tensors, self._parameters.arrays, len(actor)
        (*self._actor, self._log_std), self._critic = tensors[:split], tensors[split:]
        self._policy, self._critic_arrays = settings.actor(spec, arrays[:split]), arrays[split:]
        # PR2's temperature is in units of reward.
        self._value_scaler = Scaler(1) if self._policy.scaler and not settings.pr2 else None

    def explore(
        self, obs: np.ndarray, mask: np.ndarray, progress: float, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        return self._policy.draw(obs, mask, rng)

    @training()
    def learn(
        self, transitions: Transitions, progress: float, rng: np.random.Generator
    ) -> dict[str, float]:
        settings, data = self._settings, transitions
        if scaler := self._policy.scaler:
            scaler.follow_inputs(data.observations, [self._policy.layers, self._critic_arrays])
            data = data._replace(observations=scaler.standardised(data.observations))
        observations = Observations(data.observations)
        with torch.no_grad():
            fixed = self._estimates(data, observations)
        count, figures = len(data.action), []
        for _ in range(settings.epochs):
            for batch in np.array_split(rng.permutation(count), min(settings.minibatches, count)):
                if settings.pr2:
                    *body, weights, biases = self._critic
                    played = data.action[batch] * self._replies + data.reply[batch]
                    obs, entry = data.obs[batch], torch.from_numpy(played)
                    logits, features = observations.outputs([self._actor, body], obs)
                    # Of what may be thousands of joint actions, only the played one is needed.
                    value = (features.tanh() * weights.index_select(1, entry)).sum(0)
                    value = value + biases.index_select(0, entry)
                else:
                    networks = [self._actor, self._critic]
                    logits, values = observations.outputs(networks, data.obs[batch])
                    value = values[0]
                drawn = data.mask.take(batch, 0), data.action.take(batch, 0)
                log_prob, entropy = likelihood(self._policy.head, logits, self._log_std, *drawn)
                known = map(torch.from_numpy, fixed.take(batch, 1))
                loss, parts = self._loss(log_prob, entropy, value, *known)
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
        if scaler := self._value_scaler:
            values = scaler.original(values)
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
        if scaler:
            scaler.follow_outputs(target[:, None], self._critic_arrays)
            old_value, target = scaler.standardised(old_value), scaler.standardised(target)
        return np.array([log_prob, weight, advantage, old_value, target], np.float32)

    def _anticipated(self, obs: np.ndarray, action_count: int) -> np.ndarray:
        """(len(obs), A), a block at a time, since there may be thousands of joint actions."""
        temperature = self._settings.pr2_temperature
        blocks = (obs[first : first + _BLOCK] for first in range(0, len(obs), _BLOCK))
        joint = (forward(self._critic_arrays, block, np.tanh) for block in blocks)
        return np.concatenate([anticipated(values, action_count, temperature) for values in joint])

    def _loss(
        self,
        log_prob: Tensor,
        entropy: Tensor,
        value: Tensor,
        old_log_prob: Tensor,
        weight: Tensor,
        advantage: Tensor,
        old_value: Tensor,
        target: Tensor,
    ) -> tuple[Tensor, dict[str, float]]:
        settings = self._settings
        policy_loss = losses.policy_loss(
            log_prob, old_log_prob, weight * losses.standardised(advantage), settings.clip
        )
        if settings.pr2:
            value_loss = 0.5 * (value - target).square().mean()
        else:
            value_loss = losses.value_loss(value, old_value, target, settings.clip)
        bonus = settings.entropy_weight_for(self._policy.head) * entropy
        loss = policy_loss + settings.value_weight * value_loss - bonus
        parts = {"policy_loss": policy_loss, "value_loss": value_loss, "entropy": entropy}
        return loss, {name: part.item() for name, part in parts.items()}

    def policy(self) -> Actor:
        return self._policy

    def state(self) -> State:
        scalers = [scaler.state() for scaler in self._scalers()]
        return self._parameters.state() | {"scalers": scalers}

    def restore(self, state: State) -> None:
        self._parameters.restore(state)
        for scaler, saved in zip(self._scalers(), state["scalers"], strict=True):
            scaler.restore(saved)

    def _scalers(self) -> list[Scaler]:
        return [scaler for scaler in (self._policy.scaler, self._value_scaler) if scaler]


def _log_probabilities(logits: Tensor, obs: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """(M, A), from the (A, distinct observations) `logits`."""
    return log_probabilities(logits[:, obs], torch.tensor(mask.T)).T.numpy()
