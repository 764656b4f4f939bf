"""SupplyChainBench's evaluation seeds."""

import hashlib
from collections.abc import Sequence

import numpy as np

from .draws import Hashed
from .laws import Conditions, draw_conditions
from .settings import BeerSettings, Demand

_V1_BUCKETS: dict[str, Demand] = {
    "in_distribution": "random_rate",
    "canonical_held_out_step": "step",
    "shifted_mean_doubled_variance": "overdispersed",
    "burst_and_collapse": "burst",
}


def scenarios(settings: BeerSettings) -> dict[str, Demand]:
    """The 16 that go with these rules, each with its demand law. The serial chain has none."""
    if settings.topology != "y":
        return {}
    if settings.shift:
        stem = f"supplychainbench|beer-distribution|1.0.0|{settings.shift}|evaluation"
        return {_name(f"{stem}|{number:05}"): settings.demand for number in range(16)}
    if settings.retailer_rule == "demand":
        stem = "live-y-domain-randomized-grpo-v2|evaluation"
        return {_name(f"{stem}|{number:08}"): settings.demand for number in range(16)}
    stem, trained_law = "live-y-domain-randomized-grpo-v1|evaluation", "random_rate"
    return {
        _name(f"{stem}|{bucket}|{number:05}"): law
        if settings.demand == trained_law
        else settings.demand
        for bucket, law in _V1_BUCKETS.items()
        for number in range(4)
    }


def named_conditions(settings: BeerSettings, names: Sequence[str]) -> Conditions:
    """Any 16 hexadecimal digits name a scenario. A published one keeps its own demand law."""
    laws = scenarios(settings)
    each = [
        draw_conditions(settings, Hashed([name]), laws.get(name, settings.demand)) for name in names
    ]
    return Conditions(*map(np.concatenate, zip(*each, strict=True)))


def _name(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
