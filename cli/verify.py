"""`rlbench verify`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from .. import api
from ..errors import ExitCode
from .options import ConfigDirs, DryRun, Exports, Jobs, Json, Paths, Tag
from .output import number, print_json, print_table, results_only, say, short

if TYPE_CHECKING:
    from ..runners.verify.nashconv import NashConvReport

app = typer.Typer(help="Check runs: nashconv, integrity.", no_args_is_help=True)


@app.command()
def nashconv(
    paths: Paths = None,
    max_nashconv: Annotated[
        float | None, typer.Option(help="Exit with 3 if any run's NashConv is above this.")
    ] = None,
    best: Annotated[
        bool, typer.Option("--best", help="Use the policy that was best on validation episodes.")
    ] = False,
    tag: Tag = None,
    exports: Exports = api.EXPORTS,
    config_dir: ConfigDirs = None,
    jobs: Jobs = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Compute exactly what each agent could gain by deviating alone.

    \b
    Example:
      rlbench verify nashconv exports/stag_hunt --max-nashconv 0.05
    """
    with results_only():
        reports = api.verify(
            "nashconv",
            *paths or (),
            max_nashconv=max_nashconv,
            best=best,
            tag=tag,
            exports=exports,
            config_dir=config_dir or (),
            jobs=jobs,
            dry_run=dry_run,
        )
    if as_json:
        print_json({"runs": reports})
    elif dry_run:
        print_table(["to verify"], ([short(run.path)] for run in reports if not run.error))
    elif rows := [row for report in reports for row in _rows(report)]:
        headings = ["run", "play", "NashConv", "agent", "value", "best response", "gain"]
        print_table(headings, rows)
    for report in reports:
        if report.error:
            say(f"{short(report.path)}: {report.error}", "red" if report.damaged else "yellow")
    if over := sum(report.passed is False for report in reports):
        say(f"NashConv is above {max_nashconv} in {over} of {len(reports)} runs.", "red")
    if over or any(report.damaged for report in reports):
        raise typer.Exit(ExitCode.CHECK_FAILED)
    # A run that could not be checked has not passed.
    if any(report.error and report.nashconv is None for report in reports):
        raise typer.Exit(ExitCode.INCONCLUSIVE)


def _rows(report: "NashConvReport") -> Iterator[list[str]]:
    run = [short(report.path), str(report.play), number(report.nashconv, 4)]
    for agent, found in report.agents.items():
        figures = found.value, found.best_response_value, found.gain
        yield [*run, agent, *(number(figure, 4) for figure in figures)]
        run = [""] * len(run)


@app.command()
def integrity(
    paths: Paths = None,
    tag: Tag = None,
    exports: Exports = api.EXPORTS,
    config_dir: ConfigDirs = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Check every file of each run against its recorded hash.

    \b
    Example:
      rlbench verify integrity exports
    """
    reports = api.verify("integrity", *paths or (), tag=tag, exports=exports, jobs=jobs)
    intact = sum(report.intact for report in reports)
    if as_json:
        print_json({"runs": reports})
    else:
        for report in reports:
            for problem in report.problems:
                print(f"{short(report.path)}: {problem}")
        print(f"{intact} of {len(reports)} runs are intact.")
    raise typer.Exit(ExitCode.DONE if intact == len(reports) else ExitCode.CHECK_FAILED)
