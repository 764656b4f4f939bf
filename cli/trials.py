"""Showing a search: a line for each trial as it ends, and a table of them all."""

import time
from pathlib import Path

from ..runners.tune.search import TuneListener
from ..runners.tune.space import written
from ..runners.tune.study import TuneResult
from ..runners.tune.trials import TrialResult
from .output import number, print_table, say, short

_LINE_SECONDS = 10.0


class TrialLines(TuneListener):
    def __init__(self) -> None:
        self._done = self._budget = 0
        self._shown = time.monotonic()

    def began(self, study: TuneResult) -> None:
        self._done = sum(trial.status != "pending" for trial in study.trials)
        self._budget = study.budget
        say(f"{_heading(study)}; {self._done} done. Repeat the command to resume.")

    def progress(self, path: str, step: int, score: float | None) -> None:
        if time.monotonic() - self._shown >= _LINE_SECONDS:
            run = Path(path)
            name = f"{run.parent.name[:6]} {run.name.replace('_', ' ')}"
            self._say(f"{name}: step {step:,}, validation score {number(score) or 'none'}")

    def concluded(self, trial: TrialResult) -> None:
        self._done += 1
        settings = " ".join(f"{key}={written(value)}" for key, value in trial.settings.items())
        name = f"trial {trial.number} ({self._done}/{self._budget}) {settings}"
        if trial.error:
            self._say(f"{name}: failed: {trial.error}", "red")
        else:
            self._say(f"{name}: validation score {_score(trial)}")

    def waiting(self) -> None:
        self._say("Waiting for runs that other processes are training.")

    def notice(self, path: str, text: str) -> None:
        self._say(f"{short(path)}: {text}", "yellow")

    def _say(self, text: str, style: str | None = None) -> None:
        self._shown = time.monotonic()
        say(text, style)


def print_study(study: TuneResult) -> None:
    print(_heading(study))
    for key, values in study.space.items():
        print(f"  {key}: {values}")
    print()
    best = "best" if study.status == "complete" else "best so far"
    measure = "validation cost" if study.lower_is_better else "validation score"
    names = [key.removeprefix("algorithm.") for key in study.space]
    print_table(
        ["trial", *names, "fingerprint", measure, "status"],
        (
            [
                str(trial.number),
                *(written(trial.settings[key]) for key in study.space),
                (trial.fingerprint or "")[:12],
                _score(trial) if trial.status == "complete" else "",
                best if trial == study.best else trial.status,
            ]
            for trial in study.trials
        ),
    )
    for trial in study.trials:
        if trial.error:
            print(f"trial {trial.number}: {trial.error}")


def _heading(study: TuneResult) -> str:
    seeds = ", ".join(map(str, study.seeds))
    return f"{short(study.path)}: {study.budget} trials on seeds {seeds}"


def _score(trial: TrialResult) -> str:
    forfeits = f", {trial.forfeited} forfeited" if trial.forfeited else ""
    return (number(trial.validation_score) or "none") + forfeits
