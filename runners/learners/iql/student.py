"""One agent's deep Q-learning: a network, its target copy and a replay buffer."""

from typing import ClassVar

import numpy as np

from ....envs.contract import Policy, Spec, State
from ..actors.heads import sample_with_odds
from ..independent import Student
from ..networks import anticipated
from ..neural.mlp import Backward, Layers, initial_layers
from ..neural.parameters import Parameters
from ..transitions import Transitions
from . import gru
from .policies import GreedyPolicy
from .replay import Replay, Windows
from .settings import IQLSettings
from .targets import td_targets


class DeepQStudent(Student):
    relabels: ClassVar[bool] = True

    def __init__(
        self, settings: IQLSettings, spec: Spec, agent: int, rng: np.random.Generator
    ) -> None:
        self._settings, self._replies = settings, settings.replies(spec)
        obs_size, recurrent = spec.obs_sizes[agent], settings.recurrent
        sizes = [obs_size, *settings.hidden, spec.action_count * self._replies]
        self._online = Parameters(
            (gru.initial_gru if recurrent else initial_layers)(sizes, 0.01, rng)
        )
        layers = self._online.arrays
        self._target = [layer.copy() for layer in layers]
        self._policy = settings.policy(layers)
        self._explorer = GreedyPolicy(
            layers[-2:] if recurrent else layers, settings.pr2_temperature
        )
        self._replay = Replay(
            obs_size,
            settings.replay_size,
            settings.replay_megabytes,
            settings.relabeller(spec, agent),
        )
        self._length, self._burn_in = (settings.window, settings.burn_in) if recurrent else (1, 0)
        self.memory_size = settings.hidden[-1] if recurrent else 0

    def perceive(self, obs: np.ndarray, memory: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        if self._settings.recurrent:
            obs = memory = gru.remember(self._online.arrays, obs, memory)
        return obs, memory

    def explore(
        self, obs: np.ndarray, mask: np.ndarray, progress: float, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        odds = self._explorer.probabilities(obs, mask, self._settings.epsilon(progress))
        return sample_with_odds(odds, rng)

    def learn(
        self, transitions: Transitions, progress: float, rng: np.random.Generator
    ) -> dict[str, float]:
        settings, total = self._settings, 0.0
        self._replay.add(transitions)
        for _ in range(settings.batches):
            count = settings.batch_size // self._length
            windows = self._replay.sample(count, self._length, self._burn_in, rng)
            total += self._descend(windows, settings.rate(progress))
            if self._online.descents % settings.target_every == 0:
                self._target = [layer.copy() for layer in self._online.arrays]
        return {"td_loss": total / settings.batches, "replay_size": len(self._replay)}

    def _descend(self, windows: Windows, rate: float) -> float:
        settings, (length, count) = self._settings, windows.action.shape
        values, backward = self._values(self._online.arrays, windows, 0)
        judging = anticipated(
            self._values(self._target, windows, 1)[0].reshape(length, count, -1),
            windows.next_mask.shape[-1],
            settings.pr2_temperature,
        )
        choosing = judging if settings.pr2 else values[count:].reshape(judging.shape)
        targets = td_targets(
            windows.reward, windows.terminated, choosing, judging, windows.next_mask, settings.gamma
        )
        played = np.arange(targets.size), (windows.action * self._replies + windows.reply).ravel()
        known = windows.known[self._burn_in :].ravel()
        error, share = (values[played] - targets.ravel()) * known, 1 / np.count_nonzero(known)
        slopes = np.zeros((len(error), values.shape[1]), np.float32)
        slopes[played] = 2 * share * error
        loss = share * float(np.vdot(error, error))
        self._online.descend(loss, backward(slopes), rate, settings.max_grad_norm)
        return loss

    def _values(self, layers: Layers, windows: Windows, skip: int) -> tuple[np.ndarray, Backward]:
        """A row for each time of each window, but for the first `skip` times."""
        passes, first = self._settings.passes, self._burn_in + skip
        split = first * windows.known.shape[1]
        if not self._settings.recurrent:
            return passes(layers, windows.obs[split:])
        memory = gru.recall(passes, layers, windows.obs[:split], windows.known[:first])
        return gru.unroll(passes, layers, windows.obs[split:], memory)

    def policy(self) -> Policy:
        return self._policy

    def state(self) -> State:
        return self._online.state() | {"target": [layer.copy() for layer in self._target]}

    def restore(self, state: State) -> None:
        self._online.restore(state)
        self._target = [layer.copy() for layer in state["target"]]

    def experience(self) -> State:
        return self._replay.state()

    def restore_experience(self, state: State) -> None:
        self._replay.restore(state)
