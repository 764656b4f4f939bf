"""`rlbench replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import api
from .options import ConfigDirs, Json
from .output import number, print_json, print_table, results_only, short


def replay(
    run: Annotated[Path, Argument(help="The folder of one finished run.", metavar="RUN")],
    out: Annotated[
        Path | None,
        Option(help="The GIF to write. Default: in the run's reports/.", metavar="FILE"),
    ] = None,
    episode: Annotated[int, Option(help="Which test episode, from 0.", metavar="N")] = 0,
    best: Annotated[
        bool, Option("--best", help="Play the best policy on validation, not the last.")
    ] = False,
    config_dir: ConfigDirs = None,
    as_json: Json = False,
) -> None:
    """Write a GIF of one test episode, with the state of each agent's automaton.

    \b
    Example:
      rlbench replay exports/classic_2/ippo --episode 3 --out chase.gif
    """
    with results_only():
        played = api.replay(run, out=out, episode=episode, best=best, config_dir=config_dir or ())
    if as_json:
        print_json({"runs": [played]})
        return
    print_table(
        ("agent", "payoff"), ((name, number(paid)) for name, paid in played.payoffs.items())
    )
    print(f"Test episode {played.episode}: {played.steps} steps of {played.play} play.")
    print(f"Replay: {short(played.gif)}")
