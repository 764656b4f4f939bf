"""The `random` baseline."""

from ...envs.agents.baseline import Baseline
from ...envs.agents.uniform import UniformPolicy
from ...envs.contract import Benchmark, State


class Uniform(Baseline):
    def load_policy(self, benchmark: Benchmark, agent: int, state: State) -> UniformPolicy:
        return UniformPolicy(benchmark.spec.action_space)
