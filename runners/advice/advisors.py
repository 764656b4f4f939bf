"""Advisors as an advisee sees them, and those that live in its own process."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from ...envs.contract import Episodes, Learner, Policy, Spec, State
from ...errors import DamagedRunError, UsageError
from ...settings import Settings
from ..config.catalogue import Catalogue
from ..config.configuration import Configuration
from ..policies import load_policies
from ..store import tensors
from ..store.run import FINAL_STATE, POLICY, Run, require_runs
from .confidence import Advice, advice_of, can_advise


class Credentials(Settings):
    """What an advisor is, wherever it is."""

    policy_sha256: str
    shape: tuple[int, ...] | None = None
    """A run's observation sizes and number of actions. A served advisor has none."""
    learning: bool = False
    """Whether a served advisor's policy goes on changing."""


class Question(NamedTuple):
    """One agent's decisions in some `rows` of the episodes."""

    episodes: Episodes
    agent: int
    rows: np.ndarray
    obs: np.ndarray
    mask: np.ndarray


class Advisor(ABC):
    @abstractmethod
    def answer(self, question: Question, most: int) -> Advice:
        """For at most `most` of the decisions. Each one that it returns is charged."""

    def update(self) -> None:  # noqa: B027
        """Called after each of the advisee's updates, while questions are left."""

    def state(self) -> State:
        return {}

    def restore(self, state: State) -> None:  # noqa: B027
        """By default there is no state."""


class LocalAdvisor(Advisor):
    """With a `learner`, it goes on learning until that has taken `steps`."""

    def __init__(
        self, policies: Sequence[Policy], learner: Learner | None = None, steps: int = 0
    ) -> None:
        self.policies: Sequence[Policy] = [can_advise(policy) for policy in policies]
        self._learner, self._steps = learner, steps

    @classmethod
    def of_run(cls, run: Run, stored: Configuration, steps: int, rng: np.random.Generator) -> Self:
        """It learns on its own benchmark, in process, and changes nothing in the run's folder."""
        policies, learner = list(load_policies(run, POLICY, stored).values()), None
        if steps and stored.algorithm.needs_steps:
            learner = stored.algorithm.learner(stored.benchmark.scored_on, steps, rng)
            learner.inherit(tensors.decode(run.artifact(FINAL_STATE))["learned"])
        return cls(policies, learner, steps)

    @property
    def learning(self) -> bool:
        learner = self._learner
        return learner is not None and learner.steps < self._steps and not learner.finished

    def answer(self, question: Question, most: int) -> Advice:
        return advice_of(self.policies[question.agent], question.obs[:most], question.mask[:most])

    def update(self) -> None:
        if self._learner and self.learning:
            self._learner.update()
            self.policies = self._learner.policies()

    def state(self) -> State:
        return self._learner.state() if self._learner else {}

    def restore(self, state: State) -> None:
        if self._learner:
            self._learner.restore(state)
            self.policies = self._learner.policies()


def open_run(path: str | Path) -> Run:
    """The one finished run at or below `path`."""
    first, *others = require_runs([Path(path).expanduser()])
    if others:
        raise UsageError(f"{path} holds {len(others) + 1} runs; name one, such as {first}")
    try:
        run = Run.open(first.resolve())
        run.artifact(POLICY)
    except DamagedRunError as error:
        raise DamagedRunError(f"the advisor {first} is damaged: {error}") from None
    return run


def configuration_of(run: Run) -> Configuration:
    return Configuration.playable_from(run.manifest, Catalogue())


def credentials_of(run: Run) -> Credentials:
    stored = configuration_of(run)
    for policy in load_policies(run, POLICY, stored).values():
        can_advise(policy)
    digest = run.manifest.artifacts[POLICY].sha256
    return Credentials(policy_sha256=digest, shape=shape_of(stored.benchmark.spec))


def shape_of(spec: Spec) -> tuple[int, ...]:
    return *spec.obs_sizes, spec.action_count
