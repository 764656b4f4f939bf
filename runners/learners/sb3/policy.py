"""What SB3's `predict(deterministic=True)` does, in NumPy, so that playing needs no PyTorch."""

from typing import Any

import numpy as np
from gymnasium import spaces

from ....envs.contract import MemorylessPolicy, Policy, State
from ....envs.contract.portable import Network
from ....errors import UsageError
from ..actors.heads import head_for
from .actions import Actions, nearest_legal
from .settings import SB3Settings

CLIP_OBS, EPSILON = 10.0, 1e-8
"""VecNormalize's defaults."""


class Actor(Policy):
    """Its state has the critics too, so that an export can go on training."""

    greedy = True

    def __init__(self, settings: SB3Settings, actions: Actions, state: State) -> None:
        self._settings, self._actions, self._state = settings, actions, state
        weights = state["weights"]
        self._layers = [
            (weights[name].T, weights[name.removesuffix("weight") + "bias"])
            for start in settings.actor
            for name in weights
            if name.startswith(start) and name.endswith("weight")
        ]

    def act(
        self, obs: np.ndarray, mask: np.ndarray, memory: Any, rng: np.random.Generator
    ) -> tuple[np.ndarray, Any]:
        return self._choose(obs, mask), memory

    def portable(self) -> Network:
        space, layers = self._actions.space, list(self._layers)
        if self._settings.largest_output:
            raise UsageError("a policy with use_sde=true can be exported only with --model-only")
        network = {"activation": np.array(self._settings.activation)}
        if moments := self._state["moments"].get("obs_rms"):
            std = np.sqrt(moments["var"] + EPSILON)
            network |= {"mean": moments["mean"], "std": std, "clip": np.array(CLIP_OBS)}
        head = head_for(self._actions.own, amounts=isinstance(space, spaces.Box))
        network |= head.portable()
        if isinstance(space, spaces.Box) and self._settings.squashed:
            network["squash"] = np.array(True)
        elif isinstance(space, spaces.Box):  # Its outputs are in the action's own units.
            low, high, (weight, bias) = network["low"], network["high"], layers[-1]
            layers[-1] = 2 * weight / (high - low), (2 * bias - high - low) / (high - low)
        for index, (weight, bias) in enumerate(layers):
            network |= {f"weights_{index}": weight, f"biases_{index}": bias}
        return network

    def state(self) -> State:
        return self._state

    def _choose(self, obs: np.ndarray, mask: np.ndarray) -> np.ndarray:
        output, space = self._forward(obs), self._actions.space
        if isinstance(space, spaces.Discrete):
            chosen = output.argmax(axis=1)
        elif isinstance(space, spaces.MultiDiscrete):
            parts = np.split(output, np.cumsum(space.nvec)[:-1], axis=1)
            chosen = np.stack([part.argmax(axis=1) for part in parts], axis=1)
        else:
            chosen = output.reshape(-1, *space.shape)
            if limit := self._settings.largest_output:
                chosen = chosen.clip(-limit, limit)
            if self._settings.squashed:
                chosen = space.low + 0.5 * (np.tanh(chosen) + 1.0) * (space.high - space.low)
            chosen = chosen.clip(space.low, space.high)
        return nearest_legal(self._actions.translate(chosen), mask)

    def _forward(self, obs: np.ndarray) -> np.ndarray:
        if moments := self._state["moments"].get("obs_rms"):
            obs = (obs - moments["mean"]) / np.sqrt(moments["var"] + EPSILON)
            obs = obs.clip(-CLIP_OBS, CLIP_OBS)
        values = obs.astype(np.float32, copy=False)
        for weight, bias in self._layers[:-1]:
            values = values @ weight + bias
            values = np.tanh(values) if self._settings.activation == "tanh" else values.clip(0)
        weight, bias = self._layers[-1]
        return values @ weight + bias


class DiscreteActor(Actor, MemorylessPolicy):
    def probabilities(self, obs: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return (np.arange(mask.shape[1]) == self._choose(obs, mask)[:, None]).astype(np.float64)
