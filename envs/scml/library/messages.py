"""What passes between rlbench and the library's process."""

from typing import NamedTuple

import numpy as np


class Order(NamedTuple):
    """One world to play."""

    standard: bool
    seed: int
    days: int
    sizes: tuple[int, ...]
    classes: list[str | None]
    """Each factory's `module:Class`, or None where a policy decides."""
    seats: tuple[int, ...]
    observation_manager: str | None = None
    action_manager: str | None = None
    reward_function: str | None = None


class Turn(NamedTuple):
    """A world that waits for a decision, or has ended."""

    seat: int | None
    """None at the end."""
    obs: np.ndarray
    """Flat, and empty at the end."""
    scores: np.ndarray
    """(days so far + 1, seats): each balance over the first."""
    shaped: np.ndarray
    """(seats,): all shaped rewards so far."""
    bankrupt: np.ndarray
    """(factories,)."""
    errors: int
    """Exceptions in agents' code. As in the league, each only ends a negotiation or a call."""
