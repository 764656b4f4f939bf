"""Training the adapter: collect a rollout, then pass over it once."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ....envs.contract import Benchmark, Episodes, Learner, Policy, State
from ....envs.seeds import Purpose, episode_seeds
from ..actors.losses import policy_loss
from ..device import pytorch_training
from .local import AdaptedPolicy, decoder_for
from .model import Model
from .recipe import Recipe
from .rollouts import Decision, Rollout, demonstrated, grouped_by_decision, grouped_by_episode

_DUAL_CLIP, _GRADIENT_NORM = 3.0, 1.0

Losses = dict[str, Tensor]
"""`loss`, which is minimised, and figures to report beside it."""


class AdapterLearner(Learner):
    def __init__(
        self, settings: Recipe, benchmark: Benchmark, budget: int, rng: np.random.Generator
    ) -> None:
        self._settings, self._benchmark, self._budget, self._rng = settings, benchmark, budget, rng
        self._model = model = Model(settings)
        model.add_adapter(settings.adapter_config(), seed=int(rng.integers(2**63)))
        self._weights = [weight for weight in model.network.parameters() if weight.requires_grad]
        self._optimiser = torch.optim.AdamW(self._weights, weight_decay=0.0, foreach=True)
        self._decoder = decoder_for(settings, model, benchmark, 0, settings.rollout_tokens)
        self._policy = AdaptedPolicy(settings, model, benchmark, 0)
        self._rollouts = 0
        """Of GRPO."""
        if settings.warm_start.teacher:
            self._teacher = settings.warm_start.baseline().learner(benchmark, 0, rng).policies()[0]

    def update(self) -> dict[str, float]:
        with pytorch_training():
            if self.steps < self._settings.warm_start.steps:
                return self._imitate()
            return self._reinforce()

    def policies(self) -> Sequence[Policy]:
        return [self._policy]

    def state(self) -> State:
        moments = {
            str(index): {name: value.cpu().numpy().copy() for name, value in entry.items()}
            for index, entry in self._optimiser.state_dict()["state"].items()
        }
        return {
            "learned": self._policy.state(),
            "moments": moments,
            "steps": self.steps,
            "rollouts": self._rollouts,
            "rng": self._rng.bit_generator.state,
        }

    def restore(self, state: State) -> None:
        self.inherit(state["learned"])
        moments = {
            int(index): {name: torch.tensor(value) for name, value in entry.items()}
            for index, entry in state["moments"].items()
        }
        self._optimiser.load_state_dict(self._optimiser.state_dict() | {"state": moments})
        self.steps, self._rollouts = state["steps"], state["rollouts"]
        self._rng.bit_generator.state = state["rng"]

    def inherit(self, learned: Any) -> None:
        self._model.set_adapter_weights(learned["adapter"])

    def _imitate(self) -> dict[str, float]:
        warm = self._settings.warm_start
        episodes = self._new_episodes(warm.episodes)
        rollout = demonstrated(self._teacher, warm.noise, self._decoder, episodes, self._rng)
        rate = self._rate(warm.lr, 0, min(warm.steps, self._budget))
        return self._learn(rollout, self._imitation_loss, rate)

    def _reinforce(self) -> dict[str, float]:
        settings = self._settings
        if not self._rollouts:
            self._optimiser.state.clear()  # The warm start's gradients are on another scale.
        collect = grouped_by_episode if settings.grouping == "episode" else grouped_by_decision
        self._decoder.forget()
        rollout = collect(settings, self._decoder, self._scenarios(), self._rng)
        self._rollouts += 1
        rate = self._rate(settings.lr, settings.warm_start.steps, self._budget)
        return self._learn(rollout, self._grpo_loss, rate)

    def _learn(
        self, rollout: Rollout, losses_of: Callable[[list[Decision]], Losses], rate: float
    ) -> dict[str, float]:
        order, size = self._rng.permutation(len(rollout.decisions)), self._settings.minibatch_size
        self._optimiser.param_groups[0]["lr"], seen = rate, []
        for first in range(0, len(order), size):
            losses = losses_of([rollout.decisions[index] for index in order[first : first + size]])
            losses["loss"].backward()
            losses["gradient_norm"] = torch.nn.utils.clip_grad_norm_(self._weights, _GRADIENT_NORM)
            self._optimiser.step()
            self._optimiser.zero_grad()
            seen.append({name: value.item() for name, value in losses.items()})
        self.steps += rollout.steps
        means = {name: float(np.mean([each[name] for each in seen])) for name in seen[0]}
        return rollout.figures | means

    def _imitation_loss(self, decisions: list[Decision]) -> Losses:
        log_prob, _ = self._decoder.log_probs([each.replies[0] for each in decisions], 1.0)
        return {"loss": -log_prob.mean()}

    def _grpo_loss(self, decisions: list[Decision]) -> Losses:
        settings, tensor = self._settings, self._model.tensor
        replies = [reply for each in decisions for reply in each.replies]
        advantage = np.concatenate([each.advantages for each in decisions], dtype=np.float32)
        log_prob, entropy = self._decoder.log_probs(replies, settings.rollout_temperature)
        drawn = np.array([reply.log_prob for reply in replies], np.float32)
        now = log_prob.detach().float().cpu().numpy()
        value, slopes = policy_loss(now, drawn, advantage, settings.clip, _DUAL_CLIP)
        # A tensor with that value, whose gradient is those slopes.
        loss = value + ((log_prob - log_prob.detach()) * tensor(slopes)).sum()
        return {"loss": loss - settings.entropy_weight * entropy.mean(), "entropy": entropy.mean()}

    def _rate(self, peak: float, start: int, stop: int) -> float:
        return peak * (stop - self.steps) / (stop - start) if self._settings.anneal else peak

    def _scenarios(self) -> Episodes:
        names, groups = self._settings.scenarios, self._settings.groups
        if not names:
            return self._new_episodes(groups)
        turns = range(self._rollouts * groups, (self._rollouts + 1) * groups)
        each = [self._benchmark.named_episode(names[turn % len(names)]) for turn in turns]
        states = [episode.state() for episode in each]
        each[0].restore({key: np.concatenate([s[key] for s in states]) for key in states[0]})
        return each[0]

    def _new_episodes(self, count: int) -> Episodes:
        return self._benchmark.episodes(episode_seeds(self._rng, count, Purpose.TRAINING))
