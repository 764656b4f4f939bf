"""Generalised advantage estimation (Schulman et al., 2016)."""

import numpy as np

from ....kernels import kernel


@kernel
def gae(
    env: np.ndarray,
    reward: np.ndarray,
    value: np.ndarray,
    next_value: np.ndarray,
    terminated: np.ndarray,
    truncated: np.ndarray,
    gamma: float,
    gae_lambda: float,
) -> np.ndarray:
    """The advantage of each of M transitions, which are in time order within each `env`."""
    advantage = np.empty(len(env), np.float32)
    following = np.zeros(env.max() + 1)
    for index in range(len(env) - 1, -1, -1):
        estimate = reward[index] - value[index]
        if not terminated[index]:
            estimate += gamma * next_value[index]
            if not truncated[index]:
                estimate += gamma * gae_lambda * following[env[index]]
        advantage[index] = following[env[index]] = estimate
    return advantage
