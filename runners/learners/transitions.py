"""One agent's experience, as transitions from each of its decisions to its next."""

from typing import NamedTuple

import numpy as np

from ...envs.contract import State, Step
from ...kernels import kernel
from ..rows import RowIndex


class Transitions(NamedTuple):
    """M transitions, in the order they were completed. None spans two episodes."""

    observations: np.ndarray
    """The distinct observations. `obs` and `next_obs` are row numbers in it."""
    env: np.ndarray
    """Which environment of the batch each came from."""
    obs: np.ndarray
    mask: np.ndarray
    action: np.ndarray
    """As it was drawn, before any clipping or rounding."""
    probability: np.ndarray
    """Of the action, under the policy that really took it."""
    reward: np.ndarray
    """All that was paid to the agent between the two decisions."""
    next_obs: np.ndarray
    next_mask: np.ndarray
    terminated: np.ndarray
    """Nothing follows, and `next_obs` means nothing."""
    truncated: np.ndarray
    """A time limit ended the episode at `next_obs`, whose value still counts."""
    following: np.ndarray
    """The later transition that starts where this one stops, or -1."""
    reply: np.ndarray
    """The number of the others' joint action at the decision, if the algorithm asks for it."""
    effect: np.ndarray
    """(M, K): where it takes the agent's automaton from each state. K is 0 without `cer`."""


class Timeline:
    """What one agent saw, did and was paid at each moment of a rollout, in each environment.

    Moment 0 holds the decisions that the previous rollout left open, moments 1 to `length` are
    the steps, and the last moment is the situation that they lead to.
    """

    def __init__(
        self,
        envs: int,
        length: int,
        obs_size: int,
        mask_width: int,
        blank_action: np.ndarray,
        automaton_size: int,
    ) -> None:
        shape = length + 2, envs
        self._seen = RowIndex(obs_size, np.float32)
        # The second plane holds what was seen where a time limit ended the episode.
        self._obs = np.zeros((2, *shape), np.int32)
        self._mask = np.zeros((2, *shape, mask_width), np.bool_)
        self._acting = np.zeros(shape, np.bool_)
        self._action = np.zeros((*shape, *blank_action.shape), blank_action.dtype)
        self._probability = np.zeros(shape)
        self._reward = np.zeros(shape)
        self._reply = np.zeros(shape, np.int64)
        self._effect = np.zeros((*shape, automaton_size), np.uint8)
        self._terminated = np.zeros(shape, np.bool_)
        self._truncated = np.zeros(shape, np.bool_)

    def saw(self, moment: int, obs: np.ndarray, mask: np.ndarray, acting: np.ndarray) -> None:
        self._obs[0, moment] = self._seen.add(obs)
        self._mask[0, moment] = mask[:, : self._mask.shape[-1]]
        self._acting[moment] = acting

    def chose(
        self, moment: int, rows: slice | np.ndarray, action: np.ndarray, probability: np.ndarray
    ) -> None:
        self._action[moment, rows] = action
        self._probability[moment, rows] = probability

    def met(self, moment: int, reply: np.ndarray) -> None:
        self._reply[moment] = reply

    def advanced(self, moment: int, effect: np.ndarray) -> None:
        self._effect[moment] = effect

    def got(self, moment: int, step: Step, agent: int) -> None:
        self._reward[moment] = step.reward[:, agent]
        self._terminated[moment] = step.terminated[:, agent]
        self._truncated[moment] = step.truncated[:, agent]

    def timed_out(self, moment: int, obs: np.ndarray, mask: np.ndarray) -> None:
        rows = self._truncated[moment]
        self._obs[1, moment, rows] = self._seen.add(obs[rows])
        self._mask[1, moment] = mask[:, : self._mask.shape[-1]]

    def close(self) -> Transitions:
        """The transitions completed so far. Open decisions go to moment 0 of the next rollout."""
        start, stop, reward, terminated, still_open, owed = _link(
            self._acting, self._reward, self._terminated, self._truncated
        )
        obs, mask = self._obs.ravel(), self._mask.reshape(self._obs.size, self._mask.shape[-1])
        action = self._action.reshape(self._acting.size, *self._action.shape[2:])
        probability = self._probability.ravel()
        reply, envs = self._reply.ravel(), self._acting.shape[1]
        truncated = stop >= self._acting.size
        last = np.where(terminated | truncated, stop % self._acting.size, stop - envs)
        transitions = Transitions(
            observations=self._seen.rows.copy(),
            env=start % envs,
            obs=obs[start],
            mask=mask[start],
            action=action[start],
            probability=probability[start],
            reward=reward,
            next_obs=obs[stop],
            next_mask=mask[stop],
            terminated=terminated,
            truncated=truncated,
            following=successors(start % envs, terminated | truncated),
            reply=reply[start],
            effect=_compose(self._effect, start, last),
        )
        rows = np.flatnonzero(still_open >= 0)
        start = still_open[rows]
        self.restore(
            {
                "rows": rows,
                "obs": self._seen.rows[obs[start]],
                "mask": mask[start],
                "action": action[start],
                "probability": probability[start],
                "reward": owed[rows],
                "reply": reply[start],
                "effect": _compose(self._effect, start, self._acting.size - 2 * envs + rows),
            }
        )
        return transitions

    def state(self) -> State:
        """The open decisions, between two rollouts."""
        rows = np.flatnonzero(self._acting[0])
        return {
            "rows": rows,
            "obs": self._seen.rows[self._obs[0, 0, rows]],
            "mask": self._mask[0, 0, rows],
            "action": self._action[0, rows],
            "probability": self._probability[0, rows],
            "reward": self._reward[0, rows],
            "reply": self._reply[0, rows],
            "effect": self._effect[0, rows],
        }

    def restore(self, state: State) -> None:
        rows = state["rows"]
        self._seen.clear()
        self._acting[0] = False
        self._acting[0, rows] = True
        self._obs[0, 0, rows] = self._seen.add(state["obs"])
        self._mask[0, 0, rows] = state["mask"]
        self.chose(0, rows, state["action"], state["probability"])
        self._reward[0, rows] = state["reward"]
        self._reply[0, rows] = state["reply"]
        self._effect[0, rows] = state["effect"]


@kernel
def successors(env: np.ndarray, ended: np.ndarray) -> np.ndarray:
    """For transitions in time order within each `env`: the next one of its episode, or -1."""
    following = np.empty(len(env), np.int64)
    upcoming = np.full(env.max() + 1 if len(env) else 0, -1, np.int64)
    for index in range(len(env) - 1, -1, -1):
        following[index] = -1 if ended[index] else upcoming[env[index]]
        upcoming[env[index]] = index
    return following


@kernel
def _compose(effect: np.ndarray, first: np.ndarray, last: np.ndarray) -> np.ndarray:
    """The joint effect of the moments from each `first` to its `last`, both flat indices."""
    _, envs, size = effect.shape
    composed = np.empty((len(first), size), np.uint8)
    for index in range(len(first)):
        for state in range(size):
            reached = state
            for moment in range(first[index] // envs, last[index] // envs + 1):
                reached = effect[moment, first[index] % envs, reached]
            composed[index, state] = reached
    return composed


@kernel
def _link(
    acting: np.ndarray, paid: np.ndarray, terminated: np.ndarray, truncated: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Pair each decision with what closes it, both as flat indices into the timeline.

    Returns each transition's start, stop, reward and termination, then for each environment
    the decision left open (or -1) and what it has been paid so far.
    """
    moments, envs = acting.shape
    start, stop = np.empty(acting.size, np.int64), np.empty(acting.size, np.int64)
    reward, final = np.empty(acting.size), np.empty(acting.size, np.bool_)
    opened, owed = np.full(envs, -1, np.int64), np.zeros(envs)
    count = 0
    for moment in range(moments - 1):
        for env in range(envs):
            here = moment * envs + env
            if acting[moment, env]:
                opened[env], owed[env] = here, 0.0
            if opened[env] < 0:
                continue
            owed[env] += paid[moment, env]
            if terminated[moment, env]:
                stop[count] = here
            elif truncated[moment, env]:
                stop[count] = here + acting.size
            elif acting[moment + 1, env]:
                stop[count] = here + envs
            else:
                continue
            start[count], reward[count] = opened[env], owed[env]
            final[count] = terminated[moment, env]
            opened[env] = -1
            count += 1
    return start[:count], stop[:count], reward[:count], final[:count], opened, owed
