"""How soon a learner's own policy became good enough. Advice and exploration play no part in it."""

import contextlib
from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from ..envs.contract import Benchmark, MemorylessPolicy, Policy
from ..errors import UsageError
from .store.manifest import Figure


@runtime_checkable
class Recorder(Protocol):
    """A learner with more to report than its policies."""

    threshold: float | None
    aided: bool
    """Whether it had help, so that `compare` measures it against learners that had none."""

    @property
    def episodes(self) -> int:
        """Finished in training."""

    def figures(self) -> dict[str, Figure]: ...

    def files(self) -> dict[str, bytes]: ...


class Milestones:
    """Judged on the exact value where the game can be solved, and else on the validation score."""

    def __init__(self, benchmark: Benchmark, learner: Recorder, threshold: float) -> None:
        from .exact.enumeration import table_of  # Most runs need no solver.

        self._benchmark, self._learner, self._threshold = benchmark, learner, threshold
        self._table = None
        with contextlib.suppress(UsageError):
            self._table = table_of(benchmark)

    def columns(self, policies: Sequence[Policy]) -> dict[str, float]:
        """For a row of the metrics file."""
        from .exact.score import exact_score

        columns: dict[str, float] = {"episodes": self._learner.episodes}
        solvable = [policy for policy in policies if isinstance(policy, MemorylessPolicy)]
        if self._table and len(solvable) == len(policies):
            columns["exact_value"] = exact_score(self._benchmark, self._table, solvable)
        return columns

    def figures(
        self, rows: Sequence[dict[str, Any]], seconds: Sequence[float]
    ) -> dict[str, Figure]:
        """A run that never got there has the figures of its end, marked as censored."""
        exact, sign = "exact_value" in rows[-1], -1 if self._benchmark.cost else 1
        judged = [row["exact_value" if exact else "score"] for row in rows]
        reached = [i for i, value in enumerate(judged) if sign * value >= sign * self._threshold]
        first = reached[0] if reached else -1
        goal = f"{'exact value' if exact else 'validation score'} {self._threshold:g}"
        spent = {"episodes": rows[first]["episodes"], "seconds": seconds[first] - seconds[0]}
        figures = {
            f"{unit}_to_threshold": Figure(
                label=f"{unit} to {goal}", value=value, censored=not reached
            )
            for unit, value in spent.items()
        }
        if exact:
            label = "exact value of the last policy, unaided"
            figures["exact_value"] = Figure(label=label, value=judged[-1])
        return figures
