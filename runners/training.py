"""The one training loop: it owns progress, validation, checkpoints and stopping."""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..envs.agents.contract import Learner, Policy, State, manner
from ..envs.seeds import Purpose, stream
from ..errors import DamagedRunError, RlbenchError
from .config.configuration import Configuration
from .evaluation import assess
from .store import tensors
from .store.manifest import Result, Timings
from .store.run import FINAL_STATE, Run
from .store.writer import RunWriter


class Training:
    def __init__(self, configuration: Configuration, seed: int, writer: RunWriter) -> None:
        self._configuration, self._settings = configuration, configuration.settings
        self._seed, self._writer = seed, writer
        checkpoint = writer.begin()
        self._learner = _start_learner(configuration, seed, checkpoint)
        self._rows: list[dict[str, Any]] = checkpoint["rows"] if checkpoint else []
        self._best: dict[str, Any] = checkpoint["best"] if checkpoint else {}
        timings = Timings(**checkpoint["timings"]) if checkpoint else Timings()
        self._row_seconds = timings.metric_seconds
        self._began = time.monotonic() - timings.seconds

    def run(self, should_stop: Callable[[], bool], report: Callable[[int, float], None]) -> None:
        """Train to the end of the budget, or save and return once `should_stop` says so."""
        learner, budget = self._learner, self._settings.steps
        if not self._rows:
            self._validate({})
            if self._configuration.parent:
                self._save()  # From here on the run no longer needs its parent's folder.
        saved_at = time.monotonic()
        while learner.steps < budget and not learner.finished:
            report(learner.steps, self._rows[-1]["score"])
            stopping = should_stop()
            if stopping or time.monotonic() - saved_at >= self._settings.checkpoint.every_seconds:
                self._save()
                saved_at = time.monotonic()
            if stopping:
                return
            figures = self._update()
            if learner.finished or self._point(learner.steps) > self._point(self._rows[-1]["step"]):
                self._validate(figures)
        self._finish()

    def _update(self) -> dict[str, float]:
        before = self._learner.steps
        try:
            figures = self._learner.update()
            for name, value in figures.items():
                if not math.isfinite(value):
                    raise RlbenchError(f"{name} turned NaN or infinite")
        except RlbenchError as error:
            raise RlbenchError(f"in the update from step {before:,}: {error}") from None
        return {name: float(value) for name, value in figures.items()}

    def _point(self, step: int) -> int:
        """How many of the evenly spaced validation points lie at or before `step`."""
        return step * self._settings.evaluation.points // self._settings.steps

    def _validate(self, figures: dict[str, float]) -> None:
        step, policies = self._learner.steps, self._learner.policies()
        scores = self._assess(Purpose.VALIDATION, self._settings.evaluation.validation_episodes)
        if not self._best or scores["score"] >= self._best["score"]:
            self._best = {"score": scores["score"], "step": step, "policy": self._named(policies)}
        self._rows.append({"step": step, **scores, "learner": figures})
        self._row_seconds.append(self._timings().seconds)
        self._writer.log(self._rows[-1])

    def _save(self) -> None:
        state = {"learner": self._learner.state(), "best": self._best}
        self._writer.checkpoint(self._learner.steps, self._rows, self._timings(), state)

    def _finish(self) -> None:
        spec, policies = self._configuration.benchmark.spec, self._learner.policies()
        low, high = (bound if math.isfinite(bound) else None for bound in spec.payoff_range)
        result = Result(
            **self._assess(Purpose.TEST, self._settings.evaluation.test_episodes),
            payoff=spec.payoff,
            payoff_range=(low, high),
            play=manner(policies),
            best_step=self._best["step"],
        )
        self._writer.finish(
            self._learner.steps,
            self._rows,
            self._timings(),
            result,
            policy=self._named(policies),
            best_policy=self._best["policy"],
            learned=self._learner.state()["learned"],
        )

    def _assess(self, purpose: Purpose, episodes: int) -> dict[str, Any]:
        benchmark, policies = self._configuration.benchmark, self._learner.policies()
        scores = assess(
            benchmark,
            policies,
            purpose,
            episodes,
            eval_seed=self._settings.eval_seed,
            seed=self._seed,
        )
        return dict(scores)

    def _named(self, policies: Sequence[Policy]) -> dict[str, State]:
        agents = self._configuration.benchmark.spec.agents
        return {agent: policy.state() for agent, policy in zip(agents, policies, strict=True)}

    def _timings(self) -> Timings:
        seconds = round(time.monotonic() - self._began, 3)
        return Timings(seconds=seconds, metric_seconds=self._row_seconds)


def _start_learner(configuration: Configuration, seed: int, checkpoint: State | None) -> Learner:
    parent = configuration.parent
    # A child has streams of its own, or it would replay its parent's episodes.
    lineage = [int(parent.fingerprint, 16)] if parent else []
    rng = stream(seed, Purpose.TRAINING, *lineage)
    learner = configuration.algorithm.learner(
        configuration.benchmark, configuration.settings.steps, rng
    )
    if checkpoint:
        learner.restore(checkpoint["learner"])
    elif parent:
        try:
            run = Run.open(Path(parent.path))
            state = run.artifact(FINAL_STATE)
            if run.manifest.artifacts[FINAL_STATE].sha256 != parent.state_sha256:
                raise DamagedRunError("another run is there now")
        except DamagedRunError as error:
            raise RlbenchError(f"cannot start from {parent.path}: {error}") from None
        learner.inherit(tensors.decode(state)["learned"])
    return learner
