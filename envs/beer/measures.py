"""Measures of one node's play, from its (B, H, ENTRIES) ledger of the ordering weeks."""

import numpy as np

from ..contract.suites import Metric, ratio_of_sums
from .chain import BACKLOG, INCOMING, ORDER

_AROUND_EVENT, _EARLY_OR_LATE, _CALM = 6, 12, 3


def fill_rate(ledger: np.ndarray) -> Metric:
    """The share of the units ordered from it that it shipped in that week. Backlog goes first."""
    incoming = ledger[..., INCOMING]
    at_once = np.maximum(incoming - ledger[..., BACKLOG], 0)
    return Metric(np.array([at_once.sum(axis=1), incoming.sum(axis=1)], float), ratio_of_sums)


def bullwhip_ratio(ledger: np.ndarray) -> Metric:
    """The variance of its orders over that of the orders it received, each within an episode."""
    return Metric(ledger[..., [ORDER, INCOMING]].var(axis=1).T, ratio_of_sums)


def adaptation(charges: np.ndarray, informed: np.ndarray, event: np.ndarray) -> dict[str, Metric]:
    """Weekly `charges` (B, H) beside the informed rule's, around each episode's `event` week."""
    regret, weeks = charges - informed, np.arange(1, charges.shape[1] + 1)
    since = weeks - event[:, None]
    periods = {"early": weeks <= _EARLY_OR_LATE, "late": weeks > weeks[-1] - _EARLY_OR_LATE}
    if event.any():
        periods = {
            "before": (since >= -_AROUND_EVENT) & (since < 0),
            "after": (since >= 0) & (since < _AROUND_EVENT),
        }
    found = {"regret": regret.mean(axis=1)}
    for name, period in periods.items():
        found[f"charge_{name}"] = charges.mean(axis=1, where=period)
        found[f"regret_{name}"] = regret.mean(axis=1, where=period)
    if event.any():
        found["positive_regret"] = regret.clip(min=0).sum(axis=1, where=since >= 0)
        found["recovery_time"] = _recovery_time(regret, found["regret_before"], since)
        found["recovered"] = 1.0 - np.isnan(found["recovery_time"])
    return {name: Metric(samples) for name, samples in found.items()}


def _recovery_time(regret: np.ndarray, before: np.ndarray, since: np.ndarray) -> np.ndarray:
    """Weeks from the event to three whose mean regret is about what it was; NaN if none are."""
    means = np.lib.stride_tricks.sliding_window_view(regret, _CALM, axis=1).mean(axis=2)
    limit = before + np.maximum(1, 0.1 * np.abs(before))
    since = since[:, : means.shape[1]]
    calm = (since >= 0) & (means <= limit[:, None] + 1e-9)  # Sixths and thirds can tie exactly.
    first = since[np.arange(len(calm)), calm.argmax(axis=1)] + 1
    return np.where(calm.any(axis=1), first, np.nan)
