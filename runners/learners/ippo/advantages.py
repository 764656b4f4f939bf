"""Generalised advantage estimation (Schulman et al., 2016), for actions that another policy
may have drawn (V-trace; Espeholt et al., 2018).
"""

import numpy as np

from ....kernels import kernel
from ..transitions import Transitions


@kernel
def gae(
    following: np.ndarray,
    reward: np.ndarray,
    value: np.ndarray,
    next_value: np.ndarray,
    terminated: np.ndarray,
    weight: np.ndarray,
    gamma: float,
    gae_lambda: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Each of M transitions' advantage, and how far its value is from its target.

    `weight` is the action's probability over that under which it was drawn. Where all are 1,
    both results are plain GAE. Only traces are capped, which leaves the true values a fixed point.
    """
    advantage, correction = np.empty(len(reward)), np.empty(len(reward))
    for index in range(len(reward) - 1, -1, -1):
        error = reward[index] - value[index]
        if not terminated[index]:
            error += gamma * next_value[index]
        later = gamma * gae_lambda * correction[following[index]] if following[index] >= 0 else 0.0
        advantage[index] = error + later
        correction[index] = weight[index] * error + min(1.0, weight[index]) * later
    return advantage, correction


def pr2_estimates(
    data: Transitions, values: np.ndarray, odds: np.ndarray, next_odds: np.ndarray, gamma: float
) -> tuple[np.ndarray, np.ndarray]:
    """PR2's advantages, and the targets of the joint actions that were played.

    `values` is (distinct observations, A). The policy's `odds` and `next_odds` are (M, A).
    """
    value = (odds * values[data.obs]).sum(axis=1)
    next_value = (next_odds * values[data.next_obs]).sum(axis=1)
    target = data.reward + gamma * np.where(data.terminated, 0, next_value)
    return values[data.obs, data.action] - value, target
