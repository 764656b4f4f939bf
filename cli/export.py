"""`rlbench export`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import api
from .options import Best, ConfigDirs, Json
from .output import print_json, results_only, short


def export(
    run: Annotated[Path, Argument(help="The folder of one finished run.", metavar="RUN")],
    out: Annotated[
        Path | None,
        Option(help="A new file, or a folder that exists. Default: this folder.", metavar="PATH"),
    ] = None,
    best: Best = False,
    model_only: Annotated[
        bool,
        Option("--model-only", help="The algorithm's format, even if the benchmark has its own."),
    ] = False,
    config_dir: ConfigDirs = None,
    as_json: Json = False,
) -> None:
    """Write a run's policy in its library's own format, for use without rlbench.

    \b
    Example:
      rlbench export exports/gymnasium/sb3_ppo --out cartpole.zip
    """
    with results_only():
        written = api.export(
            run, out=out, best=best, model_only=model_only, config_dir=config_dir or ()
        )
    if as_json:
        print_json({"runs": [written]})
        return
    for file in written.files:
        print(f"Wrote {short(file)}")
