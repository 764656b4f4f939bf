"""`submit`: job arrays for what a sweep has left, then jobs that verify and compare it."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import TypeVar

from ..config.catalogue import Catalogue
from ..config.configuration import Plan
from ..cores import job_count
from ..launch.events import TrainResult
from ..store.claim import ClaimedError, is_claimed
from ..store.status import RunStatus
from . import freezing, ledger, slurm
from .script import Array, Scripts
from .settings import LauncherSettings

_TRAIN, _COMPARE = "train", "compare"

Item = TypeVar("Item")


@dataclass(frozen=True, kw_only=True)
class SubmittedRun(RunStatus):
    task: str | None = None
    """The Slurm task that will finish it, such as `12_3`, from this submission or an earlier."""
    submitted_now: bool = False
    """In a dry run, whether it would be."""


@dataclass(frozen=True, kw_only=True)
class Job:
    stage: str
    """`train`, the name of a check, or `compare`."""
    id: str | None
    """None in a dry run."""
    tasks: int
    after: list[str]
    """The jobs that must end first. In a dry run, new ones go by their script's name."""
    path: str
    script: str


@dataclass(frozen=True)
class Submission:
    runs: list[SubmittedRun]
    jobs: list[Job]


def submit_sweep(
    plans: Sequence[Plan],
    launcher: LauncherSettings,
    catalogue: Catalogue,
    exports: Path,
    *,
    jobs: int | None,
    dry_run: bool,
) -> Submission:
    scripts = Scripts(launcher, exports, ledger.new_folder(exports), freezing.code_to_trust(plans))
    shared = [f"--jobs={job_count(launcher.cpus if jobs is None else jobs)}"]
    shared += [f"--config-dir={folder}" for folder in catalogue.folders]
    if not dry_run:
        slurm.require_sbatch()

    # The queue comes first: a task that has left it by then has also left its result.
    queued = ledger.in_queue(exports)
    found = zip(plans, freezing.survey(plans, launcher.verify, catalogue), strict=True)
    runs = {plan.path: _standing(plan, result, queued) for plan, result in found}
    due = [plan for plan in plans if runs[plan.path].submitted_now]
    arrays = _arrays(plans, due, scripts, shared, queued)
    texts = [scripts.text(array) for array in arrays]
    if not dry_run:
        finished = [plan for plan in plans if runs[plan.path].status == "complete"]
        for plan, result in zip(finished, freezing.tidy(finished, catalogue), strict=True):
            runs[plan.path] = replace(runs[plan.path], tags=result.tags)
        for plan in due:
            with contextlib.suppress(ClaimedError):  # It has just got a writer; its task will see.
                freezing.freeze(plan)

    folders = {folder for plan in plans for folder in (plan.path, plan.path.parent)}
    ahead = [(key[0], task.partition("_")[0]) for key, task in queued.items() if key[1] in folders]
    ahead = list(dict.fromkeys(ahead))
    sent: list[Job] = []
    for array, text in zip(arrays, texts, strict=True):
        after = [job for stage, job in ahead if _waits_for(array.stage, stage, launcher)]
        path = scripts.folder / f"{array.name}.sbatch"
        job = None if dry_run else _send(array, scripts, path, text, after, sent)
        ahead.append((array.stage, job or array.name))
        tasks = len(array.tasks)
        sent.append(
            Job(stage=array.stage, id=job, tasks=tasks, after=after, path=str(path), script=text)
        )
        for index, task in enumerate(array.tasks if job and array.stage == _TRAIN else ()):
            runs |= {folder: replace(runs[folder], task=f"{job}_{index}") for folder in task}
    return Submission(list(runs.values()), sent)


def _standing(plan: Plan, found: TrainResult, queued: ledger.Queued) -> SubmittedRun:
    task = queued.get((_TRAIN, plan.path))
    busy = not found.damaged and is_claimed(plan.path)
    due = not (task or busy) and freezing.has_work(plan, found)
    if busy and found.status != "complete":
        found = replace(found, status="running", error=None)
    shared = {field.name: getattr(found, field.name) for field in fields(RunStatus)}
    return SubmittedRun(**shared, task=task, submitted_now=due)


def _arrays(
    plans: Sequence[Plan],
    due: Sequence[Plan],
    scripts: Scripts,
    shared: list[str],
    queued: ledger.Queued,
) -> list[Array]:
    launcher = scripts.launcher
    training = _batched([plan.path for plan in due], launcher.runs_per_task)
    stages = {_TRAIN: (["resume", "--requeue", *shared], training)}

    # A check or comparison that is already queued will do, unless it would miss new runs.
    homes = list(dict.fromkeys(plan.path.parent for plan in plans))
    growing = {plan.path.parent for plan in due}
    for check in launcher.verify:
        tasks: list[Sequence[Path]] = [
            [home] for home in homes if home in growing or (check, home) not in queued
        ]
        stages[check] = ["verify", check, *shared], tasks
    work = [len(tasks) for _, tasks in stages.values()]
    if launcher.compare and (any(work) or any((_COMPARE, home) not in queued for home in homes)):
        stages[_COMPARE] = ["compare", f"--exports={scripts.exports}"], [homes]

    limit = launcher.array_limit or (slurm.array_limit() if max(work) > 1 else 1)
    return [
        Array(stage, number, arguments, part)
        for stage, (arguments, tasks) in stages.items()
        for number, part in enumerate(_batched(tasks, limit))
    ]


def _waits_for(stage: str, earlier: str, launcher: LauncherSettings) -> bool:
    if stage == earlier:
        return launcher.max_running is not None  # Slurm caps each array by itself.
    return stage == _COMPARE or earlier == _TRAIN


def _send(
    array: Array, scripts: Scripts, path: Path, text: str, after: list[str], sent: list[Job]
) -> str:
    ledger.record(array, scripts, path, text)
    # Repeated on the command line, since SBATCH_* variables would beat the script's own lines.
    options = scripts.options(array)
    if after:  # With afterok, one failed run would hold back the report on all the others.
        options.append(f"--dependency=afterany:{':'.join(after)}")
    try:
        return slurm.sbatch(path, options)
    except slurm.SlurmError as error:
        kept = f" Already queued: job {', '.join(str(job.id) for job in sent)}." if sent else ""
        raise slurm.SlurmError(
            f"{error}\n{path} was not queued.{kept} Nothing is lost: put the cause right and "
            "repeat the command, which submits only what is missing."
        ) from None


def _batched(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
