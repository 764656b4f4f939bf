"""From the actions that SB3 can give to those that a benchmark takes."""

import math
from copy import deepcopy

import numpy as np
from gymnasium import spaces

from ....envs.contract import ActionSpace, Spec
from ....errors import RlbenchError, UsageError


class Actions:
    """Training and play translate alike, so a policy does what it learned to do."""

    def __init__(self, spec: Spec, takes: tuple[type, ...]) -> None:
        self.own = own = spec.action_space
        self._rounded = spec.ordered_actions and spec.action_count > 1 and takes == (spaces.Box,)
        self._as_it_is = bool(spec.action_count) and not self._rounded
        self.space: ActionSpace
        """What SB3 sees. It is a copy, since SB3 draws from its generator."""
        if self._rounded:
            self.space = spaces.Box(0, spec.action_count - 1, (1,))
        elif not isinstance(own, takes):
            also = ", or Discrete ones that are amounts" * (takes == (spaces.Box,))
            kinds = " or ".join(kind.__name__ for kind in takes)
            raise UsageError(f"it needs {kinds} actions{also}, not {own}")
        elif isinstance(own, spaces.MultiDiscrete):
            self.space = spaces.MultiDiscrete(own.nvec.ravel())
        else:
            self.space = deepcopy(own)
        if isinstance(own, spaces.Box) and not (
            own.is_bounded() and (own.low < own.high).all() and own.low.dtype.kind == "f"
        ):
            raise UsageError(f"it needs a Box of real numbers with finite ranges, not {own}")

    def translate(self, chosen: np.ndarray) -> np.ndarray:
        own = self.own
        if self._as_it_is:
            return chosen
        if isinstance(self.space, spaces.Box) and math.isnan(np.vdot(chosen, chosen)):
            raise RlbenchError("an action turned NaN; a lower learning_rate may help")
        if self._rounded:
            chosen = np.rint(chosen)
        actions = chosen.reshape(-1, *own.shape or ()).astype(own.dtype, copy=False)
        return actions + own.start if isinstance(own, spaces.MultiDiscrete) else actions


def nearest_legal(actions: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """SB3 knows no masks, so an illegal action stands for the nearest legal one, or the lower."""
    if False not in mask.tobytes():  # Far quicker than `all`, and asked at every step.
        return actions
    distance = np.abs(np.arange(mask.shape[1]) - actions[:, None])
    return np.where(mask, distance, mask.shape[1]).argmin(axis=1)
