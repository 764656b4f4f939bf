"""`rlbench replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import api
from .options import Best, ConfigDirs, Json
from .output import number, print_json, print_table, results_only, short


def replay(
    run: Annotated[Path, Argument(help="The folder of one finished run.", metavar="RUN")],
    out: Annotated[
        Path | None,
        Option(help="The GIF, or PNG of the end. Default: in the run's reports/.", metavar="FILE"),
    ] = None,
    episode: Annotated[int, Option(help="Which test episode, from 0.", metavar="N")] = 0,
    scenario: Annotated[
        str | None, Option(help="A named scenario, in place of a test episode.", metavar="NAME")
    ] = None,
    best: Best = False,
    config_dir: ConfigDirs = None,
    as_json: Json = False,
) -> None:
    """Draw one test episode: a GIF of a board game, or the charts of a supply chain.

    \b
    Example:
      rlbench replay exports/classic_2/ippo --episode 3 --out chase.gif
    """
    with results_only():
        played = api.replay(
            run, out=out, episode=episode, scenario=scenario, best=best, config_dir=config_dir or ()
        )
    if as_json:
        print_json({"runs": [played]})
        return
    print_table(
        ("agent", "payoff"), ((name, number(paid)) for name, paid in played.payoffs.items())
    )
    which = f"Scenario {scenario}" if scenario else f"Test episode {episode}"
    print(f"{which}: {played.steps} steps of {played.play} play.")
    print(f"Replay: {short(played.picture)}")
