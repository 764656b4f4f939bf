"""One agent's PPO: an actor, a critic and their optimiser."""

import contextlib
import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

from ....errors import RlbenchError
from ..adam import adam_step
from ..contract import State
from ..independent import Student
from ..mlp import NetworkPolicy, initial_layers
from ..observations import Observations
from ..transitions import Transitions
from . import losses
from .advantages import gae

if TYPE_CHECKING:
    from . import IPPO


@contextlib.contextmanager
def _one_thread() -> Iterator[None]:
    """Sums depend on the thread count, and results must not."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


class PPOStudent(Student):
    def __init__(
        self, settings: "IPPO", obs_size: int, action_count: int, rng: np.random.Generator
    ) -> None:
        self._settings = settings
        actor = initial_layers([obs_size, *settings.hidden, action_count], 0.01, rng)
        critic = initial_layers([obs_size, *settings.hidden, 1], 1.0, rng)
        # Every layer is a view of one vector, which Adam and the playing policy share.
        self._params = torch.cat([torch.from_numpy(layer).ravel() for layer in actor + critic])
        pieces = self._params.split([layer.size for layer in actor + critic])
        self._layers = [
            piece.view(layer.shape).detach().requires_grad_()
            for piece, layer in zip(pieces, actor + critic, strict=True)
        ]
        self._actor, self._critic = self._layers[: len(actor)], self._layers[len(actor) :]
        self._policy = NetworkPolicy([layer.detach().numpy() for layer in self._actor])
        self._moments = np.zeros((2, len(self._params)), np.float32)
        self._descents = 0

    def explore(self, obs: np.ndarray, mask: np.ndarray, progress: float) -> np.ndarray:
        return self._policy.probabilities(obs, mask)

    @_one_thread()
    @torch.enable_grad()
    def learn(
        self, transitions: Transitions, progress: float, rng: np.random.Generator
    ) -> dict[str, float]:
        settings, data = self._settings, transitions
        observations = Observations(data.observations)
        with torch.no_grad():
            everything = np.arange(len(data.observations))
            values = observations.outputs([self._critic], everything)[0][0].numpy()
        old_value = values[data.obs]
        advantage = gae(
            data.env,
            data.reward,
            old_value,
            values[data.next_obs],
            data.terminated,
            data.truncated,
            settings.gamma,
            settings.gae_lambda,
        )
        fixed = np.array([np.log(data.probability), old_value, advantage], np.float32)
        count, mask = len(advantage), data.mask.T.copy()
        figures = []
        for _ in range(settings.epochs):
            for batch in np.array_split(rng.permutation(count), min(settings.minibatches, count)):
                logits, value = observations.outputs([self._actor, self._critic], data.obs[batch])
                arrays = mask.take(batch, 1), data.action[batch], *fixed.take(batch, 1)
                loss, parts = self._loss(logits, value[0], *map(torch.from_numpy, arrays))
                self._descend(loss, settings.rate(progress))
                figures.append(parts)
        return {key: sum(parts[key] for parts in figures) / len(figures) for key in figures[0]}

    def _loss(
        self,
        logits: Tensor,
        value: Tensor,
        mask: Tensor,
        action: Tensor,
        old_log_prob: Tensor,
        old_value: Tensor,
        advantage: Tensor,
    ) -> tuple[Tensor, dict[str, float]]:
        settings = self._settings
        log_probs = losses.log_probabilities(logits, mask)
        log_prob = log_probs.gather(0, action[None])[0]
        policy_loss = losses.policy_loss(
            log_prob, old_log_prob, losses.standardised(advantage), settings.clip
        )
        value_loss = losses.value_loss(value, old_value, old_value + advantage, settings.clip)
        entropy = losses.entropy(log_probs)
        loss = policy_loss + settings.value_weight * value_loss - settings.entropy_weight * entropy
        parts = {"policy_loss": policy_loss, "value_loss": value_loss, "entropy": entropy}
        return loss, {name: part.item() for name, part in parts.items()}

    def _descend(self, loss: Tensor, rate: float) -> None:
        gradient = torch.cat([part.ravel() for part in torch.autograd.grad(loss, self._layers)])
        norm = torch.linalg.vector_norm(gradient).item()
        if not math.isfinite(loss.item() + norm):
            raise RlbenchError(
                f"the loss turned NaN or infinite (loss {loss.item():g}, gradient norm {norm:g}); "
                "lower algorithm.lr or scale the rewards down"
            )
        gradient *= min(1.0, self._settings.max_grad_norm / (norm + 1e-6))
        self._descents += 1
        adam_step(self._params.numpy(), self._moments, gradient.numpy(), self._descents, rate)

    def policy(self) -> NetworkPolicy:
        return self._policy

    def state(self) -> State:
        return {
            "params": self._params.numpy().copy(),
            "moments": self._moments.copy(),
            "descents": self._descents,
        }

    def restore(self, state: State) -> None:
        self._params.numpy()[:] = state["params"]
        self._moments[:] = state["moments"]
        self._descents = state["descents"]
