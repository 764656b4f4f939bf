"""PPO's losses over a minibatch of M decisions, each with the slopes of its first argument."""

import math

import numpy as np

from ....kernels import kernel


@kernel
def policy_loss(
    log_prob: np.ndarray,
    old_log_prob: np.ndarray,
    advantage: np.ndarray,
    clip: float,
    dual_clip: float,
) -> tuple[float, np.ndarray]:
    """The clipped surrogate (Schulman et al., 2017, equation 7), negated.

    No ratio counts for more than `dual_clip` (Ye et al., 2020), which may be infinite.
    """
    total, slopes, share = 0.0, np.empty(len(log_prob), np.float32), 1 / len(log_prob)
    for row in range(len(log_prob)):
        ratio = math.exp(log_prob[row] - old_log_prob[row])
        plain = min(ratio, dual_clip) * advantage[row]
        clipped = min(max(ratio, 1 - clip), 1 + clip) * advantage[row]
        total += min(plain, clipped)
        slopes[row] = -plain * share * ((plain <= clipped) & (ratio <= dual_clip))
    return -total * share, slopes


@kernel
def value_loss(
    value: np.ndarray, old_value: np.ndarray, target: np.ndarray, clip: float
) -> tuple[float, np.ndarray]:
    """Half the larger of the plain and the clipped squared error."""
    total, slopes, share = 0.0, np.empty(len(value), np.float32), 1 / len(value)
    for row in range(len(value)):
        own = float(value[row])
        plain = own - np.float64(target[row])
        held = min(max(own, old_value[row] - clip), old_value[row] + clip)
        clipped = held - np.float64(target[row])
        total += max(plain * plain, clipped * clipped)
        slopes[row] = plain * share * (abs(plain) >= abs(clipped))
    return 0.5 * total * share, slopes


@kernel
def standardised(advantage: np.ndarray) -> np.ndarray:
    mean, variance = 0.0, 0.0
    for value in advantage:
        mean += value / len(advantage)
    for value in advantage:
        variance += (value - mean) ** 2 / len(advantage)
    scaled, scale = np.empty_like(advantage), 1 / (math.sqrt(variance) + 1e-8)
    for row in range(len(advantage)):
        scaled[row] = (advantage[row] - mean) * scale
    return scaled
