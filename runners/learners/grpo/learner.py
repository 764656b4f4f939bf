"""GRPO's update: play whole episodes in groups, share out the credit, and descend."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ....envs.contract import Benchmark, Learner, Policy, State
from ....envs.seeds import Purpose, episode_seeds
from ..actors.surrogate import surrogate
from ..neural.inputs import inputs_of
from ..neural.minibatch import Minibatch
from ..neural.parameters import Parameters
from ..rollouts import require_finite
from .averaging import with_averages
from .credit import group_advantages, window_sums
from .settings import GRPOSettings


class Decisions(NamedTuple):
    episode: np.ndarray
    moment: np.ndarray
    obs: np.ndarray
    mask: np.ndarray
    draw: np.ndarray
    probability: np.ndarray


class GroupLearner(Learner):
    def __init__(
        self, settings: GRPOSettings, benchmark: Benchmark, budget: int, rng: np.random.Generator
    ) -> None:
        self._settings, self._benchmark, self._budget, self._rng = settings, benchmark, budget, rng
        spec = benchmark.spec
        self._averaged = settings.averaged(spec)
        inputs = spec.obs_sizes[0] + len(self._averaged)
        weights = settings.first_weights(settings.head(spec), inputs, rng)
        self._parameters = Parameters(weights)
        self._actor = settings.actor(spec, self._parameters.arrays)

    def update(self) -> dict[str, float]:
        settings, progress = self._settings, self.steps / self._budget
        decisions, rewards = self._play()
        require_finite(self._benchmark.spec.agents[0], rewards, decisions.obs)
        figures = {"return": rewards.sum(axis=1).mean()}
        if len(decisions.obs):
            present = np.zeros(rewards.shape, np.bool_)
            present[decisions.episode, decisions.moment] = True
            shape = settings.groups, settings.group_size, -1
            returns = window_sums(rewards.reshape(shape), settings.window, settings.delay)
            # Where episodes differ in length, one that is over still sets the group's standard.
            everyone = np.ones(returns.shape, np.bool_)
            advantages = group_advantages(returns, everyone, settings.spread).reshape(rewards.shape)
            rate = settings.lr * (1 - progress if settings.anneal_lr else 1)
            figures |= self._learn(decisions, advantages[decisions.episode, decisions.moment], rate)
        return figures

    def _play(self) -> tuple[Decisions, np.ndarray]:
        """Also returns the rewards, (episodes, steps), which are zero once an episode is over."""
        settings, actor = self._settings, self._actor
        seeds = episode_seeds(self._rng, settings.groups, Purpose.TRAINING)
        episodes = self._benchmark.episodes(seeds.repeat(settings.group_size), cut_short=True)
        live = np.arange(size := len(episodes.acting))
        memory = np.zeros((size, 1 + len(self._averaged)))
        made: list[Decisions] = []
        rewards: list[np.ndarray] = []
        while len(live):
            obs, mask, actions = (
                episodes.observe(0),
                episodes.legal(0),
                episodes.spec.blank_actions(len(live)),
            )
            rows = episodes.acting[:, 0]
            obs, mask = obs[rows], mask[rows, : actor.head.mask_width]
            deciding = live[rows]
            if self._averaged:
                obs, memory[deciding] = with_averages(obs, memory[deciding], self._averaged)
            draw, probability = actor.draw(obs, mask, self._rng)
            actions[rows, 0] = actor.head.action(draw)
            moment = np.full(len(obs), len(rewards))
            made.append(Decisions(deciding, moment, obs, mask, draw, probability))
            step = episodes.step(actions)
            self.steps += len(live)
            rewards.append(np.bincount(live, step.reward[:, 0], size))
            if step.ended.any() and len(live := live[~step.ended]):
                episodes.keep(np.flatnonzero(~step.ended))
        return Decisions(*map(np.concatenate, zip(*made, strict=True))), np.column_stack(rewards)

    def _learn(self, decisions: Decisions, advantages: np.ndarray, rate: float) -> dict[str, float]:
        settings, actor, count = self._settings, self._actor, len(advantages)
        if actor.scaler:
            actor.scaler.follow_inputs(decisions.obs, [actor.layers])
        observations = inputs_of(actor.inputs(decisions.obs))
        fixed = np.array([np.log(decisions.probability), advantages], np.float32)
        for _ in range(settings.epochs):
            order = self._rng.permutation(count)
            for rows in np.array_split(order, min(settings.minibatches, count)):
                batch = Minibatch(settings.passes, observations, rows)
                drawn = decisions.mask.take(rows, 0), decisions.draw.take(rows, 0)
                old_log_prob, advantage = fixed.take(rows, 1)
                found = surrogate(settings, actor, batch, *drawn, old_log_prob, advantage)
                self._parameters.descend(found.loss, found.slopes, rate, settings.max_grad_norm)
        return found.figures

    def policies(self) -> Sequence[Policy]:
        return [self._settings.load_policy(self._benchmark, 0, self._actor.state())]

    def state(self) -> State:
        scaler = self._actor.scaler
        learned = {"weights": self._parameters.state(), "scaler": scaler and scaler.state()}
        return {"learned": learned, "steps": self.steps, "rng": self._rng.bit_generator.state}

    def restore(self, state: State) -> None:
        self.inherit(state["learned"])
        self.steps, self._rng.bit_generator.state = state["steps"], state["rng"]

    def inherit(self, learned: Any) -> None:
        self._parameters.restore(learned["weights"])
        if self._actor.scaler:
            self._actor.scaler.restore(learned["scaler"])
