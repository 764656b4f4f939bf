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
    name: Annotated[str, Argument(help="A benchmark that has a site.", metavar="NAME")],
    overrides: Annotated[
        list[str] | None,
        Argument(help="The benchmark's settings, or a tag for runs.", metavar="[KEY=VALUE]..."),
    ] = None,
    port: Annotated[int, Option("--port", help="0 takes any free one.", metavar="N")] = 8000,
    host: Annotated[
        str, Option("--host", help="Where to listen. There is no login.", metavar="ADDRESS")
    ] = "127.0.0.1",
    against: Annotated[
        list[Path] | None,
        Option("--against", help="A run to compare players with. Repeatable.", metavar="RUN"),
    ] = None,
    exports: Exports = api.EXPORTS,
    config_dir: ConfigDirs = None,
) -> None:
    """Play a benchmark in the browser. A finished game is saved as a run.

    \b
    Example:
      rlbench serve beer --against exports/beer/forecast_rule
    """

    def announce(server: "Listening") -> None:
        if server.public:
            say("Anyone who can reach this port can play, and so add runs.", "yellow")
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
        ready=announce,
    )
