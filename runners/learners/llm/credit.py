"""How good each reply was, beside the others in its group."""

import numpy as np

from ....envs.contract import Episodes
from ..grpo.credit import group_advantages, window_sums

INVALID_CHARGE, INVALID_ADVANTAGE = 100_000.0, -5.0


def episode_advantages(rewards: np.ndarray, invalid: np.ndarray, window: int) -> np.ndarray:
    """All are (groups, group size, steps). An invalid reply ends its episode."""
    present = invalid.cumsum(axis=-1) - invalid == 0
    returns = window_sums(np.where(invalid, -INVALID_CHARGE, rewards) * present, window)
    doomed = window_sums(invalid, window) > 0
    return np.where(doomed, INVALID_ADVANTAGE, group_advantages(returns, present)) * present


def decision_advantages(
    episodes: Episodes, states: list[dict[str, np.ndarray]], actions: np.ndarray, window: int
) -> np.ndarray:
    """`actions` and the result are (groups, group size, steps). Each group's first was played.

    Every action is tried from its step's state, and followed by those that were played.
    """
    groups, size, steps = actions.shape
    played, returns = actions[:, 0].repeat(size, axis=0), np.zeros(actions.shape)
    for step, state in enumerate(states):
        episodes.restore({name: array.repeat(size, axis=0) for name, array in state.items()})
        for later in range(step, min(step + window, steps)):
            taken = actions[..., step].ravel() if later == step else played[:, later]
            returns[..., step] += episodes.step(taken[:, None].copy()).reward.reshape(groups, size)
    return group_advantages(returns, np.ones(actions.shape, np.bool_))
