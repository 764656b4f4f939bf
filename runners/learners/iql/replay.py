"""One agent's latest transitions, sampled as windows of consecutive ones."""

from typing import NamedTuple

import numpy as np

from ....envs.contract import State
from ..counterfactual import Relabeller
from ..neural.inputs import Inputs, inputs_from, inputs_of
from ..neural.packing import PackedRows
from ..transitions import Transitions, successors

_KEPT = ("env", "action", "reply", "reward", "next_mask", "terminated", "truncated", "effect")


class Windows(NamedTuple):
    """B windows of up to T transitions of one episode, after up to P that led to them."""

    obs: Inputs
    """(P + T + 1) x B rows. Transition t runs from time P + t to the next."""
    known: np.ndarray
    """(P + T, B): whether the episode has a transition from that time. The rest is padding."""
    action: np.ndarray
    """(T, B), as are the others."""
    reply: np.ndarray
    reward: np.ndarray
    next_mask: np.ndarray
    terminated: np.ndarray


class Replay:
    """It holds real transitions only. With a `relabeller`, each window that it gives starts in
    an automaton state drawn at random.
    """

    def __init__(
        self, obs_size: int, capacity: int, megabytes: float, relabeller: Relabeller | None = None
    ) -> None:
        self._capacity, self._bytes, self._relabeller = capacity, megabytes * 1e6, relabeller
        self._rows = PackedRows(obs_size)
        self._fields: dict[str, np.ndarray] = {}

    def __len__(self) -> int:
        return len(self._fields.get("env", ()))

    def add(self, data: Transitions) -> None:
        first_row = np.int64(len(self._rows))
        self._rows.extend(data.observations)
        fields = {name: getattr(data, name) for name in _KEPT} | {
            "obs": data.obs + first_row,
            "next_obs": data.next_obs + first_row,
            "first_row": np.full(len(data.env), first_row),
        }
        if self._fields:
            fields = {name: np.concatenate([self._fields[name], fields[name]]) for name in fields}
        # A rollout's transitions share its rows, which go when the last of them does.
        affordable = min(int(first_row), self._rows.first_within(self._bytes))
        oldest = max(
            len(fields["env"]) - self._capacity,
            int(np.searchsorted(fields["first_row"], affordable)),
        )
        unused = int(fields["first_row"][oldest])
        self._rows.drop(unused)
        self._fields = {name: field[oldest:] for name, field in fields.items()}
        for name in ("obs", "next_obs", "first_row"):
            self._fields[name] -= unused
        self._link()

    def _link(self) -> None:
        fields = self._fields
        following = successors(fields["env"], fields["terminated"] | fields["truncated"])
        # One more entry each, so that "none", which is -1, leads to itself.
        self._following, self._preceding = np.append(following, -1), np.full(len(self) + 1, -1)
        self._preceding[following] = np.arange(len(self))
        self._preceding[-1] = -1

    def sample(self, count: int, length: int, burn_in: int, rng: np.random.Generator) -> Windows:
        # Windows are placed by their start, so how a step turns out cannot change its weight.
        index = np.empty((burn_in + length, count), np.int64)
        index[burn_in] = rng.integers(len(self), size=count)
        for row in range(burn_in, 0, -1):
            index[row - 1] = self._preceding[index[row]]
        for row in range(burn_in + 1, len(index)):
            index[row] = self._following[index[row - 1]]
        fields, window = self._fields, index[burn_in:]
        rows = np.concatenate([fields["obs"][index[: burn_in + 1]], fields["next_obs"][window]])
        rest = (fields[name].take(window, axis=0) for name in Windows._fields[2:])
        windows = Windows(inputs_from(self._rows, rows.ravel()), index >= 0, *rest)
        if relabeller := self._relabeller:
            state = relabeller.states[rng.integers(len(relabeller.states), size=count)]
            return relabel(windows, fields["effect"].take(window, axis=0), state, relabeller)
        return windows

    def state(self) -> State:
        fields = {name: field.copy() for name, field in self._fields.items()}
        return {"rows": self._rows.state(), "fields": fields}

    def restore(self, state: State) -> None:
        self._rows.restore(state["rows"])
        self._fields = {name: field.copy() for name, field in state["fields"].items()}
        if self._fields:
            self._link()


def relabel(
    windows: Windows, effect: np.ndarray, state: np.ndarray, relabeller: Relabeller
) -> Windows:
    """Rerun each window's automaton from its `state`. `effect` is (T, B, K)."""
    burn_in, each = len(windows.known) - len(effect), np.arange(len(state))
    obs = windows.obs.array().reshape(len(windows.known) + 1, len(state), -1)
    relabeller.show(obs[burn_in], state)
    for step in range(len(effect)):
        state = effect[step, each, state].astype(np.int64)
        relabeller.show(obs[burn_in + step + 1], state)
        windows.reward[step], over = relabeller.outcome(state, windows.terminated[step])
        windows.terminated[step] = over
        windows.known[burn_in + step + 1 :] &= ~over
    return windows._replace(obs=inputs_of(obs.reshape(-1, obs.shape[2])))
