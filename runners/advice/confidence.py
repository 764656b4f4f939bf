"""What a policy would advise, and how sure it is."""

from typing import NamedTuple, Protocol, runtime_checkable

import numpy as np

from ...envs.contract import MemorylessPolicy, Policy
from ...errors import UsageError


class Advice(NamedTuple):
    """For the first of a batch of decisions: as many as were asked about."""

    action: np.ndarray
    confidence: np.ndarray
    """From 0 to 1, or NaN where there is no advice."""


@runtime_checkable
class Confident(Protocol):
    """A policy with a measure of confidence of its own."""

    def advise(self, obs: np.ndarray, mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]: ...


def can_advise(policy: Policy) -> MemorylessPolicy:
    if not isinstance(policy, MemorylessPolicy):
        raise UsageError("an advisor needs a policy over Discrete actions that has no memory")
    return policy


def advice_of(policy: Policy, obs: np.ndarray, mask: np.ndarray) -> Advice:
    """Without a measure of its own, a policy is as confident as its likeliest action is likely."""
    if isinstance(policy, Confident):
        return Advice(*policy.advise(obs, mask))
    odds = can_advise(policy).probabilities(obs, mask)
    return Advice(odds.argmax(axis=1), odds.max(axis=1))
