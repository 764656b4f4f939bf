"""One agent's PPO: an actor, a critic and their optimiser."""

import math

import numpy as np

from ....envs.contract import Spec, State
from ..actors.losses import standardised, value_loss
from ..actors.policy import Actor
from ..actors.scaling import Scaler
from ..actors.surrogate import surrogate
from ..independent import Student
from ..neural.inputs import Inputs, inputs_of
from ..neural.minibatch import Minibatch
from ..neural.mlp import initial_layers
from ..neural.parameters import Parameters
from ..softmax import softmax
from ..transitions import Transitions
from . import pr2
from .advantages import gae, pr2_estimates
from .settings import PPOSettings


class PPOStudent(Student):
    def __init__(
        self, settings: PPOSettings, spec: Spec, agent: int, rng: np.random.Generator
    ) -> None:
        self._settings, self._replies = settings, settings.replies(spec)
        head, inputs = settings.head(spec), spec.obs_sizes[agent]
        actor = settings.first_weights(head, inputs, rng)
        # PR2 favours high values, so it must not start with some that are high by chance.
        values, gain = (head.outputs * self._replies, 0.01) if settings.pr2 else (1, 1.0)
        critic = initial_layers([inputs, *settings.hidden, values], gain, rng)
        self._parameters = Parameters(actor + critic)
        arrays, split = self._parameters.arrays, len(actor)
        self._policy, self._critic = settings.actor(spec, arrays[:split]), arrays[split:]
        # PR2's temperature is in units of reward.
        self._value_scaler = Scaler(1) if self._policy.scaler and not settings.pr2 else None

    def explore(
        self, obs: np.ndarray, mask: np.ndarray, progress: float, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        return self._policy.draw(obs, mask, rng)

    def learn(
        self, transitions: Transitions, progress: float, rng: np.random.Generator
    ) -> dict[str, float]:
        settings, data = self._settings, transitions
        if scaler := self._policy.scaler:
            scaler.follow_inputs(data.observations, [self._policy.layers, self._critic])
            data = data._replace(observations=scaler.standardised(data.observations))
        observations = inputs_of(data.observations)
        fixed, count = self._estimates(data, observations), len(data.action)
        figures = [
            self._descend(data, observations, rows, fixed.take(rows, 1), settings.rate(progress))
            for _ in range(settings.epochs)
            for rows in np.array_split(rng.permutation(count), min(settings.minibatches, count))
        ]
        return {key: sum(parts[key] for parts in figures) / len(figures) for key in figures[0]}

    def _descend(
        self,
        data: Transitions,
        observations: Inputs,
        rows: np.ndarray,
        fixed: np.ndarray,
        rate: float,
    ) -> dict[str, float]:
        settings, (old_log_prob, weight, advantage, old_value, target) = self._settings, fixed
        batch = Minibatch(settings.passes, observations, data.obs.take(rows))
        mask, draw = data.mask.take(rows, 0), data.action.take(rows, 0)
        advantage = weight * standardised(advantage)
        actor = surrogate(settings, self._policy, batch, mask, draw, old_log_prob, advantage)
        if settings.pr2:
            played = draw * self._replies + data.reply[rows]
            values, backward = pr2.played_values(self._critic, batch, played)
        else:
            values, backward = batch.through(self._critic)
        clip = math.inf if settings.pr2 else settings.clip
        error, slopes = value_loss(values.ravel(), old_value, target, clip)
        self._parameters.descend(
            actor.loss + settings.value_weight * error,
            actor.slopes + backward((settings.value_weight * slopes).reshape(-1, 1)),
            rate,
            settings.max_grad_norm,
        )
        return actor.figures | {"value_loss": error}

    def _estimates(self, data: Transitions, observations: Inputs) -> np.ndarray:
        """(5, M): what stays fixed over the epochs, in the order that `_descend` takes it."""
        settings, actor = self._settings, self._policy
        log_prob, weight = np.log(data.probability), np.ones(len(data.action))
        if settings.cer or settings.pr2:
            logits = settings.passes(actor.layers, observations)[0]
        if settings.cer:
            # The action was drawn in the real automaton state, not in the one now shown.
            drawn = actor.head.likelihood(logits[data.obs], actor.log_std, data.mask, data.action)
            log_prob, weight = drawn.log_prob, np.exp(drawn.log_prob) / data.probability
        if settings.pr2:
            values = pr2.action_values(
                self._critic, data.observations, data.mask.shape[1], settings.pr2_temperature
            )
            odds = softmax(logits[data.obs], data.mask)
            next_odds = softmax(logits[data.next_obs], data.next_mask)
            advantage, target = pr2_estimates(data, values, odds, next_odds, settings.gamma)
            # PR2's value loss is not clipped, so it never reads an old value.
            return np.array([log_prob, weight, advantage, target, target], np.float32)
        values = settings.passes(self._critic, observations)[0].ravel()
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
            scaler.follow_outputs(target[:, None], self._critic)
            old_value, target = scaler.standardised(old_value), scaler.standardised(target)
        return np.array([log_prob, weight, advantage, old_value, target], np.float32)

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
