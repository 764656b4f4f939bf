"""What the five algorithms do. Only training and exporting import SB3 and PyTorch."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ....envs.contract import Benchmark, Learner, Policy, State
from .actions import Actions
from .policy import Actor, DiscreteActor
from .settings import SB3Settings


class SB3Algorithm(SB3Settings):
    def learner(self, benchmark: Benchmark, steps: int, rng: np.random.Generator) -> Learner:
        from .learner import SB3Learner

        return SB3Learner(self, benchmark, steps, rng)

    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> Policy:
        kind = DiscreteActor if benchmark.spec.action_count else Actor
        return kind(self, Actions(benchmark.spec, self.takes), state)

    def export(self, benchmark: Benchmark, states: Sequence[State], out: Path) -> Path:
        from .archive import write_archive

        return write_archive(self.model_copy(update={"device": "cpu"}), benchmark, states[0], out)
