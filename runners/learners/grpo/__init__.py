"""Group relative policy optimisation (Shao et al., 2024): a policy gradient with no critic.

The episodes of a group share a seed, so what differs between them is the policy's own doing.
"""

import numpy as np

from ....envs.contract import Benchmark, Learner
from .learner import GroupLearner
from .settings import GRPOSettings


class GRPO(GRPOSettings):
    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        return GroupLearner(self, benchmark, steps, rng)
