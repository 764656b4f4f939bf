"""A trial is one point of the space, trained on every tuning seed and scored on validation.

Scores come from `metrics.jsonl` alone. No record here has room for a test score.
"""

from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Literal, Self

from ..config.configuration import Plan
from ..store.run import Run
from .space import Point

Status = Literal["complete", "failed", "pending"]
Rank = tuple[bool, int, float, float]


@dataclass(frozen=True)
class Outcome:
    """How one run ended."""

    score: float | None = None
    """Of the last policy. None if every episode was forfeited."""
    forfeited: int = 0
    curve: float | None = None
    """The mean score of all validation rounds."""
    error: str | None = None

    @classmethod
    def read(cls, folder: Path) -> Self:
        rows = Run.open(folder).metrics()
        curve = _mean([row["score"] for row in rows])
        return cls(rows[-1]["score"], rows[-1].get("forfeited", 0), curve)


@dataclass(frozen=True)
class TrialRun:
    path: str
    benchmark: str
    algorithm: str
    seed: int
    fingerprint: str
    trial: int
    status: Status
    validation_score: float | None


@dataclass(frozen=True)
class TrialResult:
    number: int
    settings: Point
    status: Status
    fingerprint: str | None
    """None if the settings do not go together."""
    validation_score: float | None
    """The mean over the seeds, once all are complete."""
    forfeited: int
    error: str | None


@dataclass
class Trial:
    number: int
    point: Point
    plans: list[Plan]
    error: str | None = None
    outcomes: dict[Path, Outcome] = field(default_factory=dict)

    @property
    def status(self) -> Status:
        if self.error:
            return "failed"
        return "complete" if len(self.outcomes) == len(self.plans) else "pending"

    @property
    def score(self) -> float | None:
        scores = [outcome.score for outcome in self.outcomes.values()]
        return _mean(scores) if self.status == "complete" else None

    @property
    def forfeited(self) -> int:
        return sum(outcome.forfeited for outcome in self.outcomes.values())

    @property
    def rank(self) -> Rank:
        """Lower is better. Among equal scores, the trial that got there sooner leads."""
        if (score := self.score) is None:
            return True, 0, 0.0, 0.0
        sign = 1 if self.plans[0].configuration.benchmark.cost else -1
        curve = _mean([outcome.curve for outcome in self.outcomes.values()]) or 0.0
        # Forfeits come first, since a score over fewer episodes may only have lost the hard ones.
        return False, self.forfeited, sign * score, sign * curve

    def note(self, plan: Plan, outcome: Outcome) -> None:
        self.outcomes[plan.path] = outcome
        if outcome.error and not self.error:
            self.error = f"seed {plan.seed}: {outcome.error}"

    def reopen(self) -> set[Path]:
        """Forget the runs that failed, and return their folders."""
        failed = {path for path, outcome in self.outcomes.items() if outcome.error}
        for path in failed:
            del self.outcomes[path]
            self.error = None
        return failed

    def result(self) -> TrialResult:
        fingerprint = self.plans[0].configuration.fingerprint if self.plans else None
        forfeited = self.forfeited if self.status == "complete" else 0
        return TrialResult(
            self.number, self.point, self.status, fingerprint, self.score, forfeited, self.error
        )

    def runs(self) -> list[TrialRun]:
        return [self._run(plan, self.outcomes.get(plan.path)) for plan in self.plans]

    def _run(self, plan: Plan, outcome: Outcome | None) -> TrialRun:
        configuration = plan.configuration
        return TrialRun(
            path=str(plan.path),
            benchmark=configuration.benchmark_name,
            algorithm=configuration.algorithm_name,
            seed=plan.seed,
            fingerprint=configuration.fingerprint,
            trial=self.number,
            status="pending" if not outcome else "failed" if outcome.error else "complete",
            validation_score=outcome.score if outcome else None,
        )


def _mean(values: list[float | None]) -> float | None:
    """`fmean` sums exactly, so the order in which seeds finish changes nothing."""
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
