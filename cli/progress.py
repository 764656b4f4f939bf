"""Training progress: live bars on a terminal, and plain lines in a log."""

import time
from dataclasses import dataclass
from datetime import timedelta

from rich.progress import BarColumn, Progress, TaskID, TextColumn
from rich.table import Column

from ..runners.launch.events import Listener, TrainResult
from .output import messages, number, say, short

_LINE_SECONDS = 10.0


@dataclass
class _Active:
    bar: TaskID
    first_step: int
    began: float
    shown: float


class Display(Listener):
    def __init__(self) -> None:
        self._bars = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(bar_width=None),
            TextColumn("{task.fields[detail]}", markup=False, table_column=Column(no_wrap=True)),
            console=messages,
            transient=True,
            refresh_per_second=4,
        )
        self._runs: dict[str, TrainResult] = {}
        self._active: dict[str, _Active] = {}
        self._done = 0
        self.advanced = False
        """Whether any run has been finished, or saved further on than it was."""

    def planned(self, runs: list[TrainResult]) -> None:
        self._runs = {run.path: run for run in runs}
        self._done = 0
        if runs:
            say(f"Training {len(runs)} run{'s' * (len(runs) > 1)}. Repeat the command to resume.")
            if messages.is_terminal:
                self._bars.start()

    def progress(self, path: str, step: int, score: float | None) -> None:
        run, now = self._runs[path], time.monotonic()
        if path not in self._active:
            bar = self._bars.add_task(_name(run), total=run.budget, detail="")
            self._active[path] = _Active(bar, step, now, now - _LINE_SECONDS + 1)
            if step:
                say(f"{_name(run)}: resuming from step {step:,}")
        active = self._active[path]
        if step == active.first_step:
            return
        rate = (step - active.first_step) / (now - active.began)
        left = timedelta(seconds=round(min((run.budget - step) / rate, 1e9)))
        detail = f"{step / run.budget:4.0%}  {rate:,.0f} steps/s  {left} left"
        detail += f"  score {number(score) or 'none'}"
        self._bars.update(active.bar, completed=step, detail=detail)
        if not messages.is_terminal and now - active.shown >= _LINE_SECONDS:
            active.shown = now
            say(f"{_name(run)}: {detail}")

    def verifying(self, check: str, runs: int) -> None:
        say(f"Verifying {check} of {runs} run{'s' * (runs > 1)}.")

    def notice(self, path: str, text: str) -> None:
        say(f"{short(path)}: {text}", "yellow")

    def finished(self, result: TrainResult) -> None:
        if active := self._active.pop(result.path, None):
            self._bars.remove_task(active.bar)
        self._done += result.path in self._runs
        saved_more = result.status == "partial" and result.steps_trained_now > 0
        self.advanced |= saved_more or result.status == "complete"
        if result.error:
            say(f"{short(result.path)}: {result.error}", "red")
        elif result.status == "complete":
            count = f"{self._done}/{len(self._runs)}"
            score = number(result.score) or "none"
            if result.forfeited:
                score += f", with {result.forfeited} forfeited by invalid replies and left out"
            say(f"{_name(result)}: complete, test score {score} ({count})")
        else:
            say(f"{_name(result)}: stopped and saved at step {result.steps:,}", "yellow")

    def close(self) -> None:
        if self._bars.live.is_started:
            self._bars.stop()


def _name(run: TrainResult) -> str:
    return f"{run.benchmark} {run.algorithm} {str(run.fingerprint)[:6]} seed {run.seed}"
