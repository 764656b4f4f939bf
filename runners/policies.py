"""Loading a finished run's policies."""

from ..envs.contract import Policy
from .config.configuration import Configuration
from .store import tensors
from .store.run import Run


def load_policies(run: Run, artifact: str, configuration: Configuration) -> dict[str, Policy]:
    """Each agent's policy, from the file `artifact`."""
    states = tensors.decode(run.artifact(artifact))
    benchmark, algorithm = configuration.benchmark, configuration.algorithm
    return {
        name: algorithm.load_policy(benchmark, agent, states[name])
        for agent, name in enumerate(benchmark.spec.agents)
    }
