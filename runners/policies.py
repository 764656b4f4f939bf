"""Loading a finished run's policies."""

from .config.configuration import Configuration
from .learners.contract import Policy
from .store import tensors
from .store.run import Run


def load_policies(run: Run, artifact: str, configuration: Configuration) -> dict[str, Policy]:
    """Each agent's policy, from the file `artifact`."""
    states = tensors.decode(run.artifact(artifact))
    spec, algorithm = configuration.benchmark.spec, configuration.algorithm
    return {agent: algorithm.load_policy(spec, states[agent]) for agent in spec.agents}
