"""An actor's part of a minibatch's loss, which PPO and GRPO share."""

import math
from typing import NamedTuple

import numpy as np

from ..neural.minibatch import Minibatch
from .losses import policy_loss
from .policy import Actor
from .settings import ActorAlgorithm


class Surrogate(NamedTuple):
    loss: float
    slopes: list[np.ndarray]
    """Of the actor's layers, and then of its `log_std`."""
    figures: dict[str, float]


def surrogate(
    settings: ActorAlgorithm,
    actor: Actor,
    batch: Minibatch,
    mask: np.ndarray,
    draw: np.ndarray,
    old_log_prob: np.ndarray,
    advantage: np.ndarray,
) -> Surrogate:
    outputs, backward = batch.through(actor.layers)
    drawn = actor.head.likelihood(outputs, actor.log_std, mask, draw)
    loss, slopes = policy_loss(drawn.log_prob, old_log_prob, advantage, settings.clip, math.inf)
    weight = settings.entropy_weight_for(actor.head)
    of_outputs, of_log_std = drawn.slopes(slopes, -weight)
    figures = {"policy_loss": loss, "entropy": drawn.entropy}
    return Surrogate(loss - weight * drawn.entropy, [*backward(of_outputs), of_log_std], figures)
