"""Q-learning's targets."""

import numpy as np


def td_targets(
    reward: np.ndarray,
    terminated: np.ndarray,
    choosing: np.ndarray,
    judging: np.ndarray,
    next_mask: np.ndarray,
    gamma: float,
) -> np.ndarray:
    """The reward, plus the value in `judging` of the legal action that is best in `choosing`.

    Both are (..., A) values of the next observation. They are the online and the target
    network's in double Q-learning (van Hasselt et al., 2016), and both the latter's in plain.
    """
    best = np.where(next_mask, choosing, -np.inf).argmax(axis=-1)
    value = np.take_along_axis(judging, best[..., None], axis=-1)[..., 0]
    return reward + gamma * np.where(terminated | ~next_mask.any(axis=-1), 0, value)
