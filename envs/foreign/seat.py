"""One agent's spaces, translated to the contract's flat observations and padded actions."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from ...errors import UsageError
from ..contract import ActionSpace, action_count

MASK = "action_mask"


class Seat:
    """Observations come out as the bytes of float32 values, and masks as those of booleans."""

    def __init__(
        self,
        key: Hashable,
        obs_space: spaces.Space,
        action_space: spaces.Space,
        masked: bool = True,
    ) -> None:
        self.key = key
        """What the environment calls the agent, which need not be text."""
        self.action_space = action_space
        self._mask_in_obs = (
            masked and isinstance(obs_space, spaces.Dict) and MASK in obs_space.spaces
        )
        if isinstance(obs_space, spaces.Dict) and self._mask_in_obs and len(obs_space) > 1:
            obs_space = spaces.Dict([pair for pair in obs_space.items() if pair[0] != MASK])
        if not obs_space.is_np_flattenable:
            raise UsageError(f"{key}'s observations have no fixed size: {obs_space}")
        self._seen = obs_space
        self._flatten = spaces.flatten.dispatch(type(obs_space))
        self._is_box = isinstance(obs_space, spaces.Box)
        flat: Any = spaces.flatten_space(obs_space)
        with np.errstate(over="ignore"):
            self.obs_space = spaces.Box(flat.low.astype(np.float32), flat.high.astype(np.float32))
        self.blank = np.zeros(self.obs_space.shape, np.float32).tobytes()
        discrete = isinstance(action_space, spaces.Discrete)
        self._first = int(action_space.start) if discrete else None  # type: ignore[attr-defined]
        self._count = action_count(action_space)  # type: ignore[arg-type]
        self._masked = masked and discrete
        self.every_action = bytes([True] * self._count)

    def flat(self, obs: Any) -> bytes:
        try:
            values: Any = obs if self._is_box else self._flatten(self._seen, obs)
            flat = np.asarray(values, np.float32).tobytes()
            if len(flat) != len(self.blank):
                raise ValueError(f"it has {np.size(values)} numbers")
            return flat
        except (ValueError, TypeError, LookupError) as error:
            raise UsageError(
                f"{self.key}'s observation {obs!r:.80} does not fit {self._seen} ({error})"
            ) from None

    def mask(self, obs: Any, info: Mapping[str, Any], acting: bool) -> bytes:
        """A mask may be in the observation or in the info."""
        if not self._masked:
            return self.every_action
        given = obs[MASK] if self._mask_in_obs else info.get(MASK)
        if given is None:
            return self.every_action
        mask = np.array(given, np.bool_)
        if mask.shape != (self._count,):
            raise UsageError(f"{self.key}'s {MASK} has shape {mask.shape}, for {self.action_space}")
        if True in (allowed := mask.tobytes()):
            return allowed
        if acting:
            raise UsageError(f"{self.key} must act, but its {MASK} allows nothing")
        return self.every_action  # A learner still values the last observation.

    def action(self, chosen: Any) -> Any:
        if self._first is None:
            return np.array(chosen, self.action_space.dtype)
        if not 0 <= chosen < self._count:
            raise UsageError(f"{self.key} has {self._count} actions, and no {chosen}")
        return self._first + chosen


def shared_action_space(seats: Sequence[Seat]) -> ActionSpace:
    first = seats[0].action_space
    if all(isinstance(seat.action_space, spaces.Discrete) for seat in seats):
        return spaces.Discrete(max(len(seat.every_action) for seat in seats))
    if all(seat.action_space == first for seat in seats) and (
        isinstance(first, spaces.MultiDiscrete)
        or (isinstance(first, spaces.Box) and first.is_bounded())
    ):
        return first
    found = ", ".join(f"{seat.key}: {seat.action_space}" for seat in seats)
    raise UsageError(
        "actions must be Discrete, or the same MultiDiscrete or bounded Box for all agents, "
        f"not {found:.300}"
    )
