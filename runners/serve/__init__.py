"""`serve`: a benchmark's site, until a signal arrives."""

import signal
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...errors import RlbenchError, UsageError, require_extra
from ..config.catalogue import Catalogue
from ..config.named import load_benchmark
from ..config.overrides import parse_overrides
from ..config.schema import Placement
from ..launch.signals import Stop
from ..store.run import require_runs
from .host import ResultsHost

if TYPE_CHECKING:
    from ...envs.web.server import Listening


def serve(
    name: str,
    arguments: Sequence[str],
    catalogue: Catalogue,
    exports: Path,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    against: str | Path | Sequence[str | Path] = (),
    ready: Callable[["Listening"], None] = lambda server: print(server.url, flush=True),
    stop: Stop | None = None,
) -> None:
    """`ready` is called once requests are answered. A given `stop` stands in for signals."""
    require_extra("web", "fastapi", "uvicorn")
    from ...envs.web.server import serving

    settings, tag = _settings(arguments)
    benchmark = load_benchmark(name, settings, catalogue)
    paths = [against] if isinstance(against, str | Path) else against
    named = [run for path in paths for run in require_runs([Path(path).expanduser()])]
    results = ResultsHost(name, benchmark, catalogue, exports, named, tag)
    site = benchmark.site(results)

    replaced = {}
    if stop is None:
        stop = Stop()
        replaced = stop.catch_signals()
    try:
        with serving(site, host, port) as server:
            ready(server)
            results.rivals()  # The first listing takes seconds, which no visitor should wait for.
            while not stop.requested:
                if not server.thread.is_alive():
                    raise RlbenchError("the server stopped by itself")
                server.thread.join(0.1)
    finally:
        for number, handler in replaced.items():
            signal.signal(number, handler or signal.SIG_DFL)


def _settings(arguments: Sequence[str]) -> tuple[dict[str, Any], str | None]:
    """The benchmark's, and the tag for saved runs."""
    given = {}
    for key, values in parse_overrides(arguments).items():
        if key != "tag" and not key.startswith("benchmark."):
            raise UsageError(f"serve takes only benchmark.KEY=VALUE and tag=TAG, not {key}")
        if len(values) > 1:
            raise UsageError(f"{key}: serve takes one value, not a sweep")
        given[key] = values[0]
    tag = Placement.parse({"tag": given.pop("tag", None)}).tag
    return {key.removeprefix("benchmark."): value for key, value in given.items()}, tag
