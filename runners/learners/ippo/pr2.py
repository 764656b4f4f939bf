"""PR2's critic, which has an output for each of what may be thousands of joint actions."""

import numpy as np

from ..networks import anticipated
from ..neural.minibatch import Minibatch, summed
from ..neural.mlp import Backward, Layers, forward

_BLOCK = 512


def played_values(
    critic: Layers, batch: Minibatch, played: np.ndarray
) -> tuple[np.ndarray, Backward]:
    """(M, 1): only the output for each `played` joint action is worked out."""
    *body, weights, biases = critic
    sums, through_body = batch.through(body)
    features, columns = np.tanh(sums), weights.T[played]

    def backward(slopes: np.ndarray) -> list[np.ndarray]:
        head = [summed(each, played, len(biases)).T for each in (slopes * features, slopes)]
        return [*through_body(slopes * columns * (1 - features**2)), *head]

    return (np.einsum("mw,mw->m", features, columns) + biases[played])[:, None], backward


def action_values(critic: Layers, obs: np.ndarray, count: int, temperature: float) -> np.ndarray:
    """(len(obs), count), a block at a time."""
    blocks = (obs[first : first + _BLOCK] for first in range(0, len(obs), _BLOCK))
    return np.concatenate([anticipated(forward(critic, b), count, temperature) for b in blocks])
