"""`rlbench serve`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from .. import api
from .options import ConfigDirs, Exports
from .output import say

if TYPE_CHECKING:
    from ..envs.web.server import Listening


def serve(
    name: Annotated[str, Argument(help="A benchmark that has a site, or advisor.", metavar="NAME")],
    overrides: Annotated[
        list[str] | None,
        Argument(
            help="The benchmark's settings and a tag for runs, or the advisor's run.",
            metavar="[KEY=VALUE]... | RUN",
        ),
    ] = None,
    port: Annotated[int, Option("--port", help="0 takes any free one.", metavar="N")] = 8000,
    host: Annotated[
        str, Option("--host", help="Where to listen. There is no login.", metavar="ADDRESS")
    ] = "127.0.0.1",
    against: Annotated[
        list[Path] | None,
        Option("--against", help="A run to compare players with. Repeatable.", metavar="RUN"),
    ] = None,
    budget: Annotated[
        int | None, Option("--budget", help="The most questions an advisor answers.", metavar="N")
    ] = None,
    learn: Annotated[
        int, Option("--learn", help="Steps that an advisor goes on learning for.", metavar="N")
    ] = 0,
    peers: Annotated[
        list[str] | None,
        Option(
            "--peer",
            help="Whom an advisor may contact. Repeatable. Default: this machine's loopback.",
            metavar="HOST|URL",
        ),
    ] = None,
    exports: Exports = api.EXPORTS,
    config_dir: ConfigDirs = None,
) -> None:
    """Offer a benchmark to people or agents over HTTP, or a finished run's advice.

    \b
    Example:
      rlbench serve beer --against exports/beer/forecast_rule
      rlbench serve tictactoe
      rlbench serve advisor exports/tictactoe_bot/q_learning --port 8001
    """

    def announce(server: "Listening") -> None:
        if server.public:
            say("Anyone who can reach this port can use it, and games are saved.", "yellow")
        for note in server.notes:
            say(note)
        say(f"Serving {name}. Ctrl-C stops it.")
        print(server.url, flush=True)

    api.serve(
        name,
        *overrides or (),
        exports=exports,
        config_dir=config_dir or (),
        host=host,
        port=port,
        against=against or (),
        budget=budget,
        learn=learn,
        peers=peers or (),
        ready=announce,
    )
