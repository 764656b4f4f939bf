"""What `verify integrity --rerun` shows."""

from collections.abc import Callable
from typing import Any

from ..errors import ExitCode
from ..runners.launch.events import Listener, TrainResult
from ..runners.launch.signals import Stop
from ..runners.verify.integrity import IntegrityReport, Rerun
from .abandoning import exit_stopped
from .output import results_only, say, short


class _Counter(Listener):
    def planned(self, runs: list[TrainResult]) -> None:
        self._done, self._total = 0, len(runs)
        if runs:
            say(f"Training {len(runs)} run{'s' * (len(runs) > 1)} again, in a temporary folder.")

    def finished(self, result: TrainResult) -> None:
        if result.status == "complete":
            self._done += 1
            name = f"{result.benchmark} {result.algorithm} seed {result.seed}"
            say(f"{name}: trained again ({self._done}/{self._total})")


def carry_out(check: Callable[..., Any]) -> list[IntegrityReport]:
    stop = Stop()
    stop.catch_signals()
    with results_only():
        reports = check(rerun=True, stop=stop, listener=_Counter())
    if stop.requested:
        exit_stopped()
    return reports


def print_reruns(reports: list[IntegrityReport]) -> None:
    reruns = {report.path: report.rerun for report in reports if report.rerun}
    for path, rerun in reruns.items():
        print(f"{short(path)}: {_verdict(rerun)}")
        if rerun.reproduced is False:
            unexplained = "Nothing that is recorded differs. Does some code draw unseeded chance?"
            for difference in rerun.differences or [unexplained]:
                print(f"  {difference}")
    reproduced = sum(bool(rerun.reproduced) for rerun in reruns.values())
    print(f"{reproduced} of {len(reports)} runs were reproduced.")


def exit_code(reports: list[IntegrityReport]) -> ExitCode:
    reruns = [report.rerun for report in reports if report.rerun]
    if any(rerun.reproduced is False for rerun in reruns):
        return ExitCode.CHECK_FAILED
    if any(rerun.failed for rerun in reruns):
        return ExitCode.RUN_FAILED
    return ExitCode.INCONCLUSIVE if any(rerun.error for rerun in reruns) else ExitCode.DONE


def _verdict(rerun: Rerun) -> str:
    if rerun.error:
        return f"not trained again, since {rerun.error}"
    if rerun.reproduced:
        return f"the policy hash matches ({rerun.policy_sha256!s:.12})"
    scores = f"the test score was {rerun.stored_score} and is now {rerun.score}"
    if rerun.policy_matches:
        return f"the policy hash matches, but {scores}"
    hashes = f"{rerun.stored_policy_sha256!s:.12}, now {rerun.policy_sha256!s:.12}"
    return f"the policy hash differs ({hashes}); {scores}"
