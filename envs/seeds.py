"""Every random stream, derived so that no two purposes or seeds share one."""

from enum import IntEnum

import numpy as np


class Purpose(IntEnum):
    TRAINING = 0
    VALIDATION = 1
    TEST = 2
    VERIFICATION = 3


def stream(seed: int, purpose: Purpose, *branch: int) -> np.random.Generator:
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=(purpose, *branch)))


def episode_seeds(rng: np.random.Generator, count: int, purpose: Purpose) -> np.ndarray:
    """The top two bits name the purpose, so a held-out episode can never be trained on."""
    return rng.integers(purpose << 62, (purpose + 1) << 62, count, dtype=np.uint64)
