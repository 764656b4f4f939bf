"""One agent's deep Q-learning: a network, its target copy and a replay buffer."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

import numpy as np
import torch
from torch import Tensor

from ....envs.agents.contract import Policy, State
from ....envs.contract import Spec
from ..actors.heads import sample_with_odds
from ..independent import Student
from ..mlp import forward, initial_layers
from ..networks import anticipated
from ..parameters import Parameters, training
from ..transitions import Transitions
from . import gru
from .policies import GreedyPolicy
from .replay import Replay, Windows
from .targets import td_targets

if TYPE_CHECKING:
    from . import IQL


class DeepQStudent(Student):
    relabels: ClassVar[bool] = True

    def __init__(self, settings: "IQL", spec: Spec, agent: int, rng: np.random.Generator) -> None:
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
            obs = memory = gru.unroll(self._online.arrays, obs[None], memory, np)[0]
        return obs, memory

    def explore(
        self, obs: np.ndarray, mask: np.ndarray, progress: float, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        odds = self._explorer.probabilities(obs, mask, self._settings.epsilon(progress))
        return sample_with_odds(odds, rng)

    @training()
    def learn(
        self, transitions: Transitions, progress: float, rng: np.random.Generator
    ) -> dict[str, float]:
        settings, total = self._settings, 0.0
        self._replay.add(transitions)
        for _ in range(settings.batches):
            count = settings.batch_size // self._length
            windows = self._replay.sample(count, self._length, self._burn_in, rng)
            known = windows.known[self._burn_in :]
            error = self._played_values(windows) - torch.tensor(self._targets(windows))
            loss = (error.square() * torch.tensor(known)).sum() / known.sum()
            self._online.descend(loss, settings.rate(progress), settings.max_grad_norm)
            total += loss.item()
            if self._online.descents % settings.target_every == 0:
                self._target = [layer.copy() for layer in self._online.arrays]
        return {"td_loss": total / settings.batches, "replay_size": len(self._replay)}

    def _played_values(self, windows: Windows) -> Tensor:
        """(T, B), with gradients."""
        layers, first = self._online.tensors, self._burn_in
        # Copies in PyTorch's own memory, since its matrix products vary with alignment.
        obs = torch.tensor(windows.obs[first:-1])
        if self._settings.recurrent:
            memory = gru.recall(self._online.arrays, windows.obs[:first], windows.known[:first])
            values = gru.head(layers, gru.unroll(layers, obs, torch.tensor(memory), torch))
        else:
            values = forward(layers, obs[0], torch.tanh)[None]
        played = windows.action * self._replies + windows.reply
        return values.gather(2, torch.from_numpy(played[..., None]))[..., 0]

    def _targets(self, windows: Windows) -> np.ndarray:
        settings, judging = self._settings, self._next_values(self._target, windows)
        choosing = judging if settings.pr2 else self._next_values(self._online.arrays, windows)
        return td_targets(
            windows.reward, windows.terminated, choosing, judging, windows.next_mask, settings.gamma
        ).astype(np.float32)

    def _next_values(self, layers: Sequence[np.ndarray], windows: Windows) -> np.ndarray:
        """(T, B, A)."""
        first = self._burn_in + 1
        if self._settings.recurrent:
            memory = gru.recall(layers, windows.obs[:first], windows.known[:first])
            values = gru.head(layers, gru.unroll(layers, windows.obs[first:], memory, np))
        else:
            values = forward(layers, windows.obs[first:], np.tanh)
        return anticipated(values, windows.next_mask.shape[-1], self._settings.pr2_temperature)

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
