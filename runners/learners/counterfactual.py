"""Counterfactual experience (Toro Icarte et al., 2022).

The world does not depend on an agent's automaton, so a step also shows what the same action
would have led to in every other automaton state.
"""

import numpy as np

from ...envs.contract import Spec
from .transitions import Transitions


class Relabeller:
    """Rewrites one agent's experience for other states of its automaton, which has K of them.

    With `settle`, a counterfactual is paid and ends as soon as its verdict is final.
    """

    def __init__(self, spec: Spec, agent: int, *, settle: bool) -> None:
        assert spec.objectives is not None
        self._automaton = automaton = spec.objectives.compiled[agent]
        self._column = spec.automaton_columns[agent]
        self._bits = np.zeros(len(spec.propositions), np.int64)
        for bit, name in enumerate(automaton.propositions):
            self._bits[spec.propositions.index(name)] = 1 << bit
        self.size = len(automaton.accepting)
        self._settled = automaton.decided & settle
        self.states = np.union1d([0], np.flatnonzero(~self._settled))
        """Those to learn in."""

    def effect(self, labels: np.ndarray) -> np.ndarray:
        """(B, K): the state that each row of `labels` leads to, from each state."""
        return self._automaton.successor.T[labels @ self._bits]

    def show(self, obs: np.ndarray, state: np.ndarray) -> np.ndarray:
        """Make each row of `obs` show its `state`, in place."""
        obs[..., self._column : self._column + self.size] = state[..., None] == np.arange(self.size)
        return obs

    def outcome(self, reached: np.ndarray, terminated: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The reward and termination of steps that leave the automaton in `reached`."""
        terminated = terminated | self._settled[reached]
        return (terminated & self._automaton.accepting[reached]).astype(np.float64), terminated

    def expand(self, real: Transitions) -> Transitions:
        """Each transition once from each of `states`. `probability` stays what really acted."""
        count, copies = len(real.action), len(self.states)
        data = Transitions(real.observations, *(field.repeat(copies, 0) for field in real[1:]))
        state, reached = np.tile(self.states, count), real.effect[:, self.states].ravel()
        reward, terminated = self.outcome(reached, data.terminated)
        before = data.obs * np.int64(self.size) + state
        after = np.where(terminated, before, data.next_obs * np.int64(self.size) + reached)
        pairs, numbers = np.unique(np.concatenate([before, after]), return_inverse=True)
        following = data.following * copies + np.searchsorted(self.states, reached)
        return data._replace(
            observations=self.show(real.observations[pairs // self.size], pairs % self.size),
            obs=numbers[: len(state)],
            next_obs=numbers[len(state) :],
            reward=reward,
            terminated=terminated,
            truncated=data.truncated & ~terminated,
            following=np.where(terminated | (data.following < 0), -1, following),
        )
