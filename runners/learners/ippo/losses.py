"""PPO's losses, over a minibatch of M decisions."""

import torch
from torch import Tensor


def policy_loss(
    log_prob: Tensor,
    old_log_prob: Tensor,
    advantage: Tensor,
    clip: float,
    dual_clip: float | None = None,
) -> Tensor:
    """The clipped surrogate (Schulman et al., 2017, equation 7), negated.

    Under `dual_clip` (Ye et al., 2020), no ratio counts for more than that.
    """
    ratio = (log_prob - old_log_prob).exp()
    if dual_clip:
        ratio = ratio.clamp(max=dual_clip)
    return -torch.minimum(ratio * advantage, ratio.clamp(1 - clip, 1 + clip) * advantage).mean()


def value_loss(value: Tensor, old_value: Tensor, target: Tensor, clip: float) -> Tensor:
    """Half the larger of the plain and the clipped squared error."""
    clipped = value.clamp(old_value - clip, old_value + clip)
    return 0.5 * torch.maximum((value - target).square(), (clipped - target).square()).mean()


def standardised(advantage: Tensor) -> Tensor:
    return (advantage - advantage.mean()) / (advantage.std(correction=0) + 1e-8)
