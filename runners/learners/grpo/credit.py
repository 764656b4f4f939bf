"""Credit without a critic (GRPO; Shao et al., 2024). Arrays are (groups, group size, steps)."""

import numpy as np

ADVANTAGE_LIMIT = 10.0


def window_sums(values: np.ndarray, window: int | None, delay: int = 0) -> np.ndarray:
    """For each step t, the sum over steps t + delay .. t + window - 1. None reaches the end.

    The last step counts in every window that reaches it, since it may pay for what follows.
    """
    steps = values.shape[-1]
    before = np.concatenate([np.zeros_like(values[..., :1], float), values.cumsum(axis=-1)], -1)
    stop = np.minimum(np.arange(steps) + (window or steps), steps)
    return before[..., stop] - before[..., np.minimum(np.arange(steps) + delay, steps - 1)]


def group_advantages(returns: np.ndarray, present: np.ndarray, over: str = "group") -> np.ndarray:
    """Each return standardised among those `present` in its group at its step.

    It is 0 where they have no spread, and where the episode made no decision. With `over` set
    to `batch`, the spread is pooled over all groups at that step (Liu et al., 2025): a group's own
    makes a small gain weigh as much as a large loss, so play drifts from the mean to the median.
    """
    count = np.maximum(present.sum(axis=1, keepdims=True), 1)
    centred = (returns - (returns * present).sum(axis=1, keepdims=True) / count) * present
    spread = np.sqrt((centred**2).sum(axis=1, keepdims=True) / count)
    if over == "batch":
        spread = np.sqrt(np.square(spread).mean(axis=0, keepdims=True))
    rounding = 1e-9 * np.abs(returns * present).max(axis=1, keepdims=True)
    advantages = np.divide(centred, spread, out=np.zeros_like(centred), where=spread > rounding)
    return advantages.clip(-ADVANTAGE_LIMIT, ADVANTAGE_LIMIT)
